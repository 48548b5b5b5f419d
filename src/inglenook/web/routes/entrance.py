"""The ways in for a browser, each of which swaps a key for a cookie.

A key travels in a link's fragment, which no proxy logs, and is sent on by a POST: link
previews fetch links, so a GET never claims a seat. A link's page therefore promises nothing until
that is answered, with somewhere to `go`, the `html` of its next step, or a refusal.
"""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Name, Values
from inglenook.engine.words import match
from inglenook.messages import _
from inglenook.table.seating import new_key
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies, languages
from inglenook.web.access import let_in
from inglenook.web.bodies import Json
from inglenook.web.rendering import fragment, page
from inglenook.web.site import ThisSite

router = APIRouter()

POSTED_TO = {"/host": "host", "/join": "join/look", "/rejoin": "rejoin/look", "/screen": "screen"}


class ChosenLanguage(Model):
    language: Name


class LinkKey(Model):
    key: str


@router.get("/host")
@router.get("/join")
@router.get("/rejoin")
@router.get("/screen")
def link_page(request: Request) -> Response:
    return page(request, "entrance/link.html", posted_to=POSTED_TO[request.scope["path"]])


@router.post("/language")
def choose_language(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    """Whoever chooses their browser's own language follows the browser again."""
    unknown = _("There is no language called “{name}”.")
    code = match(ChosenLanguage.read(body).language, site.languages, unknown)
    if code == languages.browsers_language(request, site).code:
        cookies.forget(request, response, languages.COOKIE)
    else:
        cookies.remember(request, response, languages.COOKIE, code)
    return {"language": code}


@router.post("/host")
def enter_as_host(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    key = LinkKey.read(body).key
    if not site.is_host_key(key):
        raise NoAccess(_("That is not the host key. `inglenook link` prints the host’s link."))
    cookies.remember(request, response, cookies.HOST, key)
    return {"go": "./"}


@router.post("/rejoin/look")
def look_at_code(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    """A code serves one browser, so it waits for a tap: a scanner's preview must not take it.

    The cookie tells that browser from any other, should the tap's answer be lost.
    """
    code, device = LinkKey.read(body).key, request.cookies.get(cookies.REJOINING) or new_key()
    seat = site.campaigns.awaited(code, device)
    cookies.remember(request, response, cookies.REJOINING, device, days=1)
    return {"html": fragment("entrance/rejoin.html", key=code, seat=seat)}


@router.post("/rejoin")
def rejoin(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    code, device = LinkKey.read(body).key, request.cookies.get(cookies.REJOINING)
    return let_in(request, response, site.campaigns.rejoin(code, device))
