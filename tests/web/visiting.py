"""The web application, in this process, round an `Evening`."""

import html
import re

from starlette.testclient import TestClient

from inglenook.web.app import make_app
from inglenook.web.site import Site
from tests.serving import HOST_KEY


class Visitor(TestClient):
    """It can also ask in a person's name, at their table."""

    def page(self, person, **choices):
        answer = self.get(page_path(person), params=choices, headers=bearing(person.token))
        assert answer.status_code == 200, answer.text
        return answer.text

    def gets(self, person, path):
        return self.get(f"/api/tables/{person.table.id}/{path}", headers=bearing(person.token))

    def posts(self, person, path, content=None, key=None, **sent):
        headers = bearing(person.token) | ({"Idempotency-Key": key} if key else {})
        url = f"/api/tables/{person.table.id}/{path}"
        return self.post(url, content=content, headers=headers, **sent)


def visit(evening, **options):
    return Visitor(make_app(Site(evening.campaigns, HOST_KEY, **options)), "http://table.test")


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def page_path(person):
    return f"/t/{person.table.id}{'/screen' if person.seat.role == 'screen' else ''}"


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
