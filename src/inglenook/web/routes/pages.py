"""A seat's page. Its query string holds what the seat has chosen to look at."""

from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response

from inglenook.engine.model import View
from inglenook.engine.refusals import NotYours
from inglenook.table import claims, seating
from inglenook.table.archives.backups import Backups
from inglenook.table.house import Place
from inglenook.web import cookies, panels, story
from inglenook.web.access import is_host, seat_cookie, seated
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
    place = seated(id, request, request.app.state.site)
    if place.seat.role == "screen":
        raise NotYours("This screen only watches.")
    shown = context(request, place, before, after, q)
    if place.seat.is_gm:
        return seats_page(request, place, "gm.html", **shown, **_for_the_gm(request, place))
    return seats_page(request, place, "player.html", **shown)


def seats_page(request: Request, place: Place, template: str, **shown: Any) -> Response:
    """Cookies are tended when a page is opened, and not each time that it fetches itself."""
    answer = page(request, template, **shown)
    if "hidden-panes" not in request.headers:
        cookies.tend(request, answer, seat_cookie(place.table.id, request))
    return answer


def _for_the_gm(request: Request, place: Place) -> View:
    """What stands outside the table's state, and so is in no view."""
    backups: Backups | None = request.app.state.site.backups
    with place.table.reading() as sitting:
        waiting = [
            {"id": each.id, "seat": sitting.seats[each.seat], "number": claims.number(each.id)}
            for each in claims.waiting(sitting, place.seat)
        ]
        inviting = request.query_params.get("panel") == "invite"
        devices = seating.devices(sitting, place.seat) if inviting else {}
    backup_fault = backups.fault_of(place.table.id) if backups else ""
    return {
        "claims": waiting,
        "devices": devices,
        "backup_fault": backup_fault,
        "is_host": is_host(request, request.app.state.site),
    }


def context(
    request: Request, place: Place, before: int | None = None, after: int | None = None, q: str = ""
) -> View:
    choices = dict(request.query_params)
    with place.table.reading() as sitting:
        look, latest = sitting.looking(place.seat), story.latest(sitting, place.seat)
    view, told = look(), story.story_page(place, latest, before, after, q)
    home = "t/{}/screen" if place.seat.role == "screen" else "api/tables/{}"
    pictures = home.format(view["id"]) + "/pictures/"
    story.put_faces(view, told["story"] + told["latest"], pictures)
    cast = list(view["characters"].values())
    held = [each for each in cast if each["yours"]]
    return {
        "view": view,
        "choices": choices,
        "hidden_panes": request.headers.get("hidden-panes", "").split(),
        "party": [each for each in cast if not each["npc"]],
        "foes": [each for each in cast if each["npc"]],
        "held": held,
        "me": next((each for each in held if each["id"] == choices.get("me")), [*held, None][0]),
        **told,
        "last_roll": story.last_roll(told["latest"]),
        "pictures": pictures,
        "panel": panels.opened(request, place, view),
    }
