"""What takes too long for a page's own request: the forecast, and the dice's fairness."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import HTMLResponse
from markupsafe import escape
from starlette.concurrency import run_in_threadpool

from inglenook.engine.forecast import Forecast, tactics_of
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.games import GAMES
from inglenook.languages import ENGLISH
from inglenook.messages import _, reading_in
from inglenook.table import fairness, forecasts
from inglenook.web.access import GmOnly, Seated
from inglenook.web.presenters.fairness import tally
from inglenook.web.presenters.forecast import brief, details
from inglenook.web.rendering import fragment
from inglenook.web.site import ThisSite
from inglenook.web.workers import in_turn

router = APIRouter()


async def _forecast(member: Seated, site: ThisSite, flipped: str = "") -> Forecast | None:
    with reading_in(ENGLISH):  # the fights are played with the sheets as they are stored
        view = await run_in_threadpool(member.table.view, member.seat)
    if GAMES[view["game"]].tactics is None:
        raise Refusal(_("{game} has no fights to forecast.", game=view["title"]))
    found = await in_turn(member, lambda: site.forecaster.answer(forecasts.line_up(view, flipped)))
    return found and _as_read(found, view)


def _as_read(found: Forecast, view: Values) -> Forecast:
    """It is worked out from the English, and may be remembered from another language's reader."""
    game = GAMES[view["game"]]
    npcs = [each["sheet"] for each in view["characters"].values() if each["npc"]]
    names = {each["name"]: game.box.read_sheet(each)["name"] for each in npcs}
    fighters = [each._replace(name=names.get(each.name, each.name)) for each in found.fighters]
    return replace(found, fighters=fighters, tactics=str(tactics_of(game).stated))


Foreseen = Annotated[Forecast | None, Depends(_forecast)]


@router.get("/api/tables/{id}/forecast", dependencies=[GmOnly])
def forecast(result: Foreseen) -> Values:
    """How a fight from here would go, or null without both sides. Only the GM may ask.

    `flipped` lists characters' ids, with commas: those to count or leave out against the default.
    """
    return {"forecast": result and result.as_view()}


@router.get("/t/{id}/forecast/{part}", dependencies=[GmOnly], include_in_schema=False)
def forecast_part(result: Foreseen, part: Literal["brief", "details"]) -> Response:
    if part == "brief":
        return HTMLResponse(escape(brief(result)))
    return HTMLResponse(
        fragment("parts/forecast/details.html", forecast=result and details(result))
    )


@router.get("/api/tables/{id}/fairness")
def dice(member: Seated) -> Values:
    """The faces that the table's dice have shown to this seat, for each kind of die."""
    return {"dice": fairness.seen_by(member.table, member.seat)}


@router.get("/t/{id}/fairness", include_in_schema=False)
def dice_part(member: Seated) -> Response:
    tallies = [tally(kind) for kind in fairness.seen_by(member.table, member.seat)]
    return HTMLResponse(fragment("parts/fairness.html", tallies=tallies))
