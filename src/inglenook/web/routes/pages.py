"""A seat's page. Its query string holds what the seat has chosen to look at."""

from datetime import datetime, timedelta

from fastapi import APIRouter, Request, Response

from inglenook import limits
from inglenook.engine.model import View
from inglenook.table import story as stories
from inglenook.table.house import Place
from inglenook.web import panels
from inglenook.web.access import Seated
from inglenook.web.rendering import page

router = APIRouter()

SHOWN = 30  # entries of the story
TOGETHER = timedelta(seconds=15)


@router.get("/t/{id}")
def table_page(request: Request, place: Seated, before: int | None = None, q: str = "") -> Response:
    template = "gm.html" if place.seat.is_gm else "player.html"
    return page(request, template, **context(request, place, before, q))


def context(request: Request, place: Place, before: int | None = None, q: str = "") -> View:
    choices = dict(request.query_params)
    with place.table.reading() as sitting:
        view = sitting.view(place.seat)
        story = latest = stories.read(sitting, place.seat, SHOWN)
        if before is not None or q:
            story = stories.read(sitting, place.seat, SHOWN, before, q[: limits.NAME])
    cast = list(view["characters"].values())
    held = [each for each in cast if each["yours"]]
    return {
        "view": view,
        "choices": choices,
        "party": [each for each in cast if not each["npc"]],
        "foes": [each for each in cast if each["npc"]],
        "held": held,
        "me": next((each for each in held if each["id"] == choices.get("me")), [*held, None][0]),
        "story": story,
        "has_earlier": len(story) == SHOWN,
        "latest": latest,
        "last_roll": _last_roll(latest),
        "panel": panels.opened(request, place, view),
    }


def _last_roll(story: list[View]) -> View | None:
    """The newest roll; but when several roll together, each keeps their own in sight."""
    rolls = [
        entry
        for entry in story
        if not entry["undone"] and any(line["kind"] == "roll" for line in entry["lines"])
    ]
    if not rolls:
        return None
    since = (datetime.fromisoformat(rolls[-1]["time"]) - TOGETHER).isoformat()
    own = [entry for entry in rolls if entry["yours"] and entry["time"] >= since]
    return own[-1] if own and not own[-1].get("can_correct") else rolls[-1]
