"""Adventure files, and the chronicle."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from inglenook.engine import adventure, files
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.table import chronicle, seating
from inglenook.web.access import Seated
from inglenook.web.bodies import TOML, Toml, file_of
from inglenook.web.downloads import attachment
from inglenook.web.routes.api import IdempotencyKey
from inglenook.web.site import ThisSite

router = APIRouter(prefix="/api/tables/{id}")

MARKDOWN = file_of("text/markdown")


@router.post("/adventure", openapi_extra={"requestBody": TOML})
def load_adventure(
    site: ThisSite,
    place: Seated,
    document: Toml,
    idempotency_key: IdempotencyKey = None,
) -> View:
    """Add the scenes of an adventure file. Only the GM may."""
    site.commands.spend((place.table.id, place.seat.id))
    with place.table.reading() as sitting:
        seating.check_gm(sitting, place.seat)
    command = {"type": "load_adventure", "adventure": document}
    return place.table.submit(place.seat, command, idempotency_key)


@router.get("/adventure", response_class=Response, responses={200: TOML})
def save_adventure(place: Seated) -> Response:
    """The table's scenes as an adventure file, without their pictures. Only the GM may ask."""
    with place.table.reading() as sitting:
        seating.check_gm(sitting, place.seat)
        view = sitting.view(place.seat)
    if not (scenes := list(view["stage"]["scenes"].values())):
        raise Refusal("This table has no scenes yet.")
    text = files.written(adventure.written_out(view["game"], view["name"], scenes))
    return Response(text, 200, attachment(view["name"], ".toml"), "application/toml")


@router.get("/chronicle", response_class=Response, responses={200: MARKDOWN})
def read_chronicle(place: Seated) -> Response:
    """The whole story, as far as this seat may see it, in Markdown."""
    headers = attachment(place.table.view(place.seat)["name"], ".md")
    pages = chronicle.markdown(place.table, place.seat)
    return StreamingResponse(pages, 200, headers, "text/markdown")
