"""The shared screen: a seat that only watches, with a key and a cookie of its own."""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Values
from inglenook.messages import _
from inglenook.table import seating
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies, panels
from inglenook.web.access import Seated
from inglenook.web.bodies import Json
from inglenook.web.presenters.story import AT_THE_END
from inglenook.web.rendering import fragment
from inglenook.web.routes.entrance import LinkKey
from inglenook.web.routes.pages import seats_page
from inglenook.web.site import ThisSite
from inglenook.web.turns import InTurn

router = APIRouter()


@router.post("/api/tables/{id}/screen")
def screen_key(request: Request, member: Seated) -> Values:
    """A link for a shared screen. Removing the seat "screen" voids every such link."""
    with member.table.writing() as transaction:
        key = seating.screen_key(transaction, member.seat)
    link = f"{panels.chosen_link(request)}screen#{key}"
    return {"key": key, "link": link, "html": fragment("parts/screen_key.html", link=link, key=key)}


@router.post("/screen", include_in_schema=False)
def enter_as_screen(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    try:
        table, seat, key = site.campaigns.member(LinkKey.read(body).key)
    except NoAccess:
        seat = None
    if seat is None or seat.role != "screen":
        raise NoAccess(_("That link is no longer good. Make a new one under Shared screen."))
    cookies.give(request, response, cookies.SCREEN + table.id, key)
    return {"go": f"t/{table.id}/screen"}


@router.get("/t/{id}/screen", dependencies=[InTurn], include_in_schema=False)
def screen_page(request: Request, member: Seated) -> Response:
    return seats_page(request, member, AT_THE_END)
