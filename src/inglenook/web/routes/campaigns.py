"""Adventure files, and the chronicle."""

from typing import Annotated

import tomli_w
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from inglenook import limits
from inglenook.engine import adventure, files
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.table import chronicle, seating
from inglenook.web.access import Seated
from inglenook.web.bodies import chunks
from inglenook.web.downloads import attachment
from inglenook.web.routes.api import IdempotencyKey
from inglenook.web.site import ThisSite

router = APIRouter(prefix="/api/tables/{id}")

TOML = {"content": {"application/toml": {"schema": {"type": "string"}}}}
MARKDOWN = {"content": {"text/markdown": {"schema": {"type": "string"}}}}


async def _file(request: Request) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limits.FILE, "A file")])


@router.post("/adventure", openapi_extra={"requestBody": TOML})
def load_adventure(
    site: ThisSite,
    place: Seated,
    file: Annotated[bytes, Depends(_file)],
    idempotency_key: IdempotencyKey = None,
) -> View:
    """Add the scenes of an adventure file. Only the GM may."""
    site.commands.spend((place.table.id, place.seat.id))
    with place.table.reading() as sitting:
        seating.check_gm(sitting, place.seat)
    command = {"type": "load_adventure", "adventure": files.parse(file)}
    return place.table.submit(place.seat, command, idempotency_key)


@router.get("/adventure", response_class=Response, responses={200: TOML})
def save_adventure(place: Seated) -> Response:
    """The table's scenes as an adventure file, without their pictures. Only the GM may ask."""
    with place.table.reading() as sitting:
        seating.check_gm(sitting, place.seat)
        view = sitting.view(place.seat)
    if not (scenes := list(view["stage"]["scenes"].values())):
        raise Refusal("This table has no scenes yet.")
    written = adventure.written_out(view["game"], view["name"], scenes)
    text = tomli_w.dumps(written, multiline_strings=True)
    return Response(text, 200, attachment(view["name"], ".toml"), "application/toml")


@router.get("/chronicle", response_class=Response, responses={200: MARKDOWN})
def read_chronicle(place: Seated) -> Response:
    """The whole story, as far as this seat may see it, in Markdown."""
    headers = attachment(place.table.view(place.seat)["name"], ".md")
    pages = chronicle.markdown(place.table, place.seat)
    return StreamingResponse(pages, 200, headers, "text/markdown")
