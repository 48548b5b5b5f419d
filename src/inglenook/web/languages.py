"""Which language a device reads: the one that it has chosen, or else its browser's."""

import re

from starlette.requests import HTTPConnection

from inglenook.languages import Language
from inglenook.web.site import Site

COOKIE = "inglenook-language"

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?|\.\d+)\s*)?")
_LONGEST = 500  # characters of the header that are read


def language_of(connection: HTTPConnection, site: Site) -> Language:
    """A socket names that of its page, since not every browser sends one an Accept-Language."""
    is_socket = connection.scope["type"] == "websocket"
    page = connection.query_params.get("language") if is_socket else None
    chosen = site.languages.get(page or connection.cookies.get(COOKIE, ""))
    return chosen or browsers_language(connection, site)


def browsers_language(connection: HTTPConnection, site: Site) -> Language:
    header = connection.headers.get("accept-language", "")[:_LONGEST].lower()
    wishes = filter(None, map(_WISH.fullmatch, header.split(",")))
    weighed = [(each[1], float(each[2] or 1)) for each in wishes if each[1] in site.languages]
    code, weight = max(weighed, key=lambda each: each[1], default=("", 0))
    return site.languages[code] if weight else site.language
