"""The web application, in this process, round an `Evening`."""

from starlette.testclient import TestClient

from inglenook.web.app import make_app
from inglenook.web.site import Site
from tests.serving import HOST_KEY


def visit(evening, **options):
    return TestClient(make_app(Site(evening.campaigns, HOST_KEY, **options)), "http://table.test")


def bearing(key):
    return {"Authorization": f"Bearer {key}"}
