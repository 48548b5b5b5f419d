"""The ways in for a browser, each of which swaps a key for a cookie.

A key travels in a link's fragment, which no proxy logs, and is sent on by a POST: link
previews fetch links, so a GET never claims a seat. A link's page therefore promises nothing until
that is answered, with somewhere to `go`, the `html` of its next step, or a refusal.
"""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Values
from inglenook.messages import _
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies
from inglenook.web.access import let_in
from inglenook.web.bodies import Json
from inglenook.web.rendering import fragment, page
from inglenook.web.site import ThisSite

router = APIRouter()

POSTED_TO = {"/host": "host", "/join": "join/look", "/rejoin": "rejoin/look", "/screen": "screen"}


class LinkKey(Model):
    key: str


@router.get("/host")
@router.get("/join")
@router.get("/rejoin")
@router.get("/screen")
def link_page(request: Request) -> Response:
    return page(request, "entrance/link.html", posted_to=POSTED_TO[request.scope["path"]])


@router.post("/host")
def enter_as_host(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    key = LinkKey.read(body).key
    if not site.is_host_key(key):
        raise NoAccess(_("That is not the host key. `inglenook link` prints the host’s link."))
    cookies.remember(request, response, cookies.HOST, key)
    return {"go": "./"}


@router.post("/rejoin/look")
def look_at_code(site: ThisSite, body: Json) -> Values:
    """A code works once, so it waits for a tap: a scanner's preview must not use it up."""
    code = LinkKey.read(body).key
    return {"html": fragment("entrance/rejoin.html", key=code, seat=site.campaigns.awaited(code))}


@router.post("/rejoin")
def rejoin(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    return let_in(request, response, site.campaigns.rejoin(LinkKey.read(body).key))
