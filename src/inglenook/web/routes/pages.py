"""A seat's page. Its query string holds what the seat has chosen to look at."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from inglenook.engine.refusals import NotYours
from inglenook.messages import _
from inglenook.table.campaigns import Member
from inglenook.table.looks import Looks
from inglenook.web import cookies, seat_pages
from inglenook.web.access import seat_cookie, seated
from inglenook.web.presenters.page import SeatPage
from inglenook.web.presenters.story import Paging
from inglenook.web.site import Site
from inglenook.web.turns import InTurn

router = APIRouter()


@router.get("/t/{id}", dependencies=[InTurn])
async def table_page(
    id: str, request: Request, before: int | None = None, after: int | None = None, q: str = ""
) -> Response:
    """Few pages are made at once: more threads only get in each other's way."""
    paging = Paging(before, after, q.strip(), "pinned" in request.query_params)
    site: Site = request.app.state.site
    return await site.page_threads.run(_table_page, id, request, paging)


def _table_page(id: str, request: Request, paging: Paging) -> Response:
    member = seated(id, request, request.app.state.site)
    if member.seat.role == "screen":
        raise NotYours(_("This screen only shows the game. Play from your own device."))
    return seats_page(request, member, paging)


def seats_page(request: Request, member: Member, paging: Paging) -> Response:
    """Cookies are tended when a page is opened, and not each time that it fetches itself."""
    choices = dict(request.query_params)
    request.app.state.site.statuses.hear([member])
    member.table.recall()
    with member.table.reading() as transaction:
        looks = Looks(transaction.snapshot, choices.values())
        page = SeatPage.read(transaction, looks, member, choices, paging)
    opened = "redrawn" not in choices
    answer = HTMLResponse(seat_pages.drawn(request, page, whole=opened))
    if opened:
        cookies.tend(request, answer, seat_cookie(member.table.id, request))
    return answer
