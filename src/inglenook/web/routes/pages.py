"""A seat's page. Its query string holds what the seat has chosen to look at."""

from typing import NamedTuple

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from inglenook.engine.refusals import NotYours
from inglenook.messages import Message, _
from inglenook.table.campaigns import Member
from inglenook.web import cookies, panels, rendering
from inglenook.web.access import is_host, seat_cookie, seated
from inglenook.web.presenters.page import SeatPage
from inglenook.web.presenters.seats import ShownClaim, oldest_claim
from inglenook.web.presenters.story import Paging
from inglenook.web.site import Site
from inglenook.web.turns import InTurn

router = APIRouter()


class ForTheGm(NamedTuple):
    """What stands outside the table's state, and so is in no view."""

    claim: ShownClaim | None
    backup_fault: Message | str | None
    is_host: bool


@router.get("/t/{id}", dependencies=[InTurn])
async def table_page(
    id: str, request: Request, before: int | None = None, after: int | None = None, q: str = ""
) -> Response:
    """Few pages are made at once: more threads only get in each other's way."""
    paging = Paging(before, after, q.strip(), "pinned" in request.query_params)
    turns = request.app.state.site.page_turns
    return await to_thread.run_sync(_table_page, id, request, paging, limiter=turns)


def _table_page(id: str, request: Request, paging: Paging) -> Response:
    member = seated(id, request, request.app.state.site)
    if member.seat.role == "screen":
        raise NotYours(_("This screen only watches."))
    page = SeatPage.of(member, dict(request.query_params), paging)
    panel = panels.opened(request, page)
    if member.seat.is_gm:
        return drawn(request, page, "gm.html", panel=panel, gm=_for_the_gm(request, member))
    return drawn(request, page, "player.html", panel=panel)


def drawn(request: Request, page: SeatPage, template: str, **more: object) -> Response:
    """Cookies are tended when a page is opened, and not each time that it fetches itself."""
    hidden, has = request.headers.get("hidden-panes", "").split(), panels.features_of(page.game.key)
    answer = rendering.page(request, template, **page.names(), **more, has=has, hidden_panes=hidden)
    if "hidden-panes" not in request.headers:
        cookies.tend(request, answer, seat_cookie(page.seen.id, request))
    return answer


def _for_the_gm(request: Request, member: Member) -> ForTheGm:
    site: Site = request.app.state.site
    fault = site.backups.fault_of(member.table.id) if site.backups else None
    return ForTheGm(oldest_claim(member), fault, is_host(request, site))
