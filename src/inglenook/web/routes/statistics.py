"""What takes too long for a page's own request: the forecast, and the dice's fairness."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from fastapi.responses import HTMLResponse

from inglenook.engine.forecast import Forecast
from inglenook.engine.model import Values
from inglenook.table import fairness, forecasts
from inglenook.web.access import GmOnly, Seated
from inglenook.web.rendering import fragment
from inglenook.web.site import ThisSite
from inglenook.web.workers import in_turn

router = APIRouter()


def _line_up(member: Seated, flipped: str = "") -> forecasts.LineUp:
    return forecasts.line_up(member.table.view(member.seat), flipped)


async def _forecast(
    member: Seated, site: ThisSite, line_up: Annotated[forecasts.LineUp, Depends(_line_up)]
) -> Forecast | None:
    return await in_turn(member, lambda: site.forecaster.answer(line_up))


Foreseen = Annotated[Forecast | None, Depends(_forecast)]


@router.get("/api/tables/{id}/forecast", dependencies=[GmOnly])
def forecast(result: Foreseen) -> Values:
    """How a fight from here would go, or null without both sides. Only the GM may ask.

    `flipped` lists characters' ids, with commas: those to count or leave out against the default.
    """
    return {"forecast": result and result.as_view()}


@router.get("/t/{id}/forecast/{part}", dependencies=[GmOnly], include_in_schema=False)
def forecast_part(result: Foreseen, part: Literal["brief", "details"]) -> Response:
    return HTMLResponse(fragment(f"parts/forecast/{part}.html", forecast=result))


@router.get("/api/tables/{id}/fairness")
def dice(member: Seated) -> Values:
    """The faces that the table's dice have shown to this seat, for each kind of die."""
    return {"dice": fairness.seen_by(member.table, member.seat)}


@router.get("/t/{id}/fairness", include_in_schema=False)
def dice_part(member: Seated) -> Response:
    kinds = fairness.seen_by(member.table, member.seat)
    return HTMLResponse(fragment("parts/fairness.html", kinds=kinds))
