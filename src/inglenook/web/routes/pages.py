"""A seat's page. Its query string holds what the seat has chosen to look at."""

from functools import partial
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from inglenook.engine.game import Choices
from inglenook.engine.model import Values
from inglenook.engine.refusals import NotYours
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games import GAMES
from inglenook.table import claims, seating
from inglenook.table.archives.backups import Backups
from inglenook.table.campaigns import Member
from inglenook.web import cookies, panels, story
from inglenook.web.access import is_host, seat_cookie, seated
from inglenook.web.now import now
from inglenook.web.rendering import page
from inglenook.web.turns import InTurn

router = APIRouter()


@router.get("/t/{id}", dependencies=[InTurn])
async def table_page(
    id: str, request: Request, before: int | None = None, after: int | None = None, q: str = ""
) -> Response:
    """Few pages are made at once: more threads only get in each other's way."""
    turns = request.app.state.site.page_turns
    return await to_thread.run_sync(_table_page, id, request, before, after, q, limiter=turns)


def _table_page(
    id: str, request: Request, before: int | None, after: int | None, q: str
) -> Response:
    member = seated(id, request, request.app.state.site)
    if member.seat.role == "screen":
        raise NotYours("This screen only watches.")
    shown = context(request, member, before, after, q)
    if member.seat.is_gm:
        return seats_page(request, member, "gm.html", **shown, **_for_the_gm(request, member))
    return seats_page(request, member, "player.html", **shown)


def seats_page(request: Request, member: Member, template: str, **shown: Any) -> Response:
    """Cookies are tended when a page is opened, and not each time that it fetches itself."""
    answer = page(request, template, **shown)
    if "hidden-panes" not in request.headers:
        cookies.tend(request, answer, seat_cookie(member.table.id, request))
    return answer


def _for_the_gm(request: Request, member: Member) -> Values:
    """What stands outside the table's state, and so is in no view."""
    backups: Backups | None = request.app.state.site.backups
    with member.table.reading() as transaction:
        waiting = [
            {"id": each.id, "seat": transaction.seats[each.seat], "number": claims.number(each.id)}
            for each in claims.waiting(transaction, member.seat)
        ]
        inviting = request.query_params.get("panel") == "invite"
        devices = seating.devices(transaction, member.seat) if inviting else {}
    backup_fault = backups.fault_of(member.table.id) if backups else ""
    return {
        "claims": waiting,
        "devices": devices,
        "backup_fault": backup_fault,
        "is_host": is_host(request, request.app.state.site),
    }


def _presented(view: AnyView, choices: Choices, name: str, **more: str) -> Values:
    """What the game works out for the template that asks for it by this name."""
    shown = GAMES[view.game].presenters[name](view, {**choices, **more})
    return shown.plain() if isinstance(shown, View) else shown


def context(
    request: Request,
    member: Member,
    before: int | None = None,
    after: int | None = None,
    q: str = "",
) -> Values:
    choices = dict(request.query_params)
    with member.table.reading() as transaction:
        look, latest = transaction.looking(member.seat), story.latest(transaction, member.seat)
    seen = look()
    view, told = seen.plain(), story.story_page(member, latest, before, after, q)
    home = "t/{}/screen" if member.seat.role == "screen" else "api/tables/{}"
    pictures = home.format(view["id"]) + "/pictures/"
    story.put_faces(view, told["story"] + told["latest"], pictures)
    cast = list(view["characters"].values())
    held = [each for each in cast if each["yours"]]
    return {
        "view": view,
        "choices": choices,
        "now": now(seen, choices).plain(),
        "presented": partial(_presented, seen, choices),
        "hidden_panes": request.headers.get("hidden-panes", "").split(),
        "party": [each for each in cast if not each["npc"]],
        "foes": [each for each in cast if each["npc"]],
        "held": held,
        "me": next((each for each in held if each["id"] == choices.get("me")), [*held, None][0]),
        **told,
        "last_roll": story.last_roll(told["latest"]),
        "pictures": pictures,
        "panel": panels.opened(request, member, view),
    }
