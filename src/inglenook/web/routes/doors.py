"""The ways in for a browser, each of which swaps a key for a cookie.

A key travels in a link's fragment, which no proxy logs, and is sent on by a POST: link
previews fetch links, so a GET never claims a seat.
"""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Name, View
from inglenook.table.sitting import NoAccess
from inglenook.web import access
from inglenook.web.access import HOST_COOKIE, SEAT_COOKIE, let_in
from inglenook.web.bodies import IdempotencyKey, Json
from inglenook.web.rendering import fragment, page
from inglenook.web.site import ThisSite

router = APIRouter()


class Knock(Model):
    key: str


class Joining(Knock):
    name: Name


@router.get("/host")
@router.get("/join")
@router.get("/rejoin")
def door(request: Request) -> Response:
    return page(request, f"doors{request.scope['path']}.html")


@router.post("/host")
def enter_as_host(request: Request, response: Response, site: ThisSite, body: Json) -> View:
    key = Knock.read(body).key
    if not access.is_host_key(site, key):
        raise NoAccess("That is not the host key. `inglenook link` prints the host’s link.")
    access.remember(request, response, HOST_COOKIE, key)
    return {"go": "./"}


@router.post("/join/look")
def look_in(request: Request, site: ThisSite, body: Json) -> View:
    """Scanning the code again leads back to one's seat, and not to a second one."""
    table = site.house.invited_to(Knock.read(body).key)
    if has_seat(table.id, request, site):
        return {"go": f"t/{table.id}"}
    with table.reading() as sitting:
        return {"html": fragment("doors/invited.html", name=sitting.record.name, game=sitting.game)}


@router.post("/join")
def join(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> View:
    joining = Joining.read(body)
    return let_in(request, response, site.house.join(joining.key, joining.name, idempotency_key))


@router.post("/rejoin")
def rejoin(request: Request, response: Response, site: ThisSite, body: Json) -> View:
    return let_in(request, response, site.house.rejoin(Knock.read(body).key))


def has_seat(id: str, request: Request, site: ThisSite) -> bool:
    if SEAT_COOKIE + id in request.cookies:
        with suppress(NoAccess):
            return bool(access.seated(id, request, site))
    return False
