"""Files that come to a table and leave it: characters, house rules, adventures, the chronicle."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from inglenook.engine import views
from inglenook.engine.model import View
from inglenook.table import chronicle, travel
from inglenook.web.access import GmOnly, Seated, Sending
from inglenook.web.bodies import IdempotencyKey, Toml, file_of
from inglenook.web.downloads import attachment, toml_file

router = APIRouter(prefix="/api/tables/{id}")

TOML = file_of("application/toml", "application/octet-stream")
MARKDOWN = file_of("text/markdown")


@router.post("/characters", openapi_extra={"requestBody": TOML})
def bring_character(
    place: Sending,
    document: Toml,
    foe: bool = False,
    insist: bool = False,
    idempotency_key: IdempotencyKey = None,
) -> View:
    """Bring the character in a file to the table, as the command `bring`."""
    table, seat, _ = place
    return travel.bring(table, seat, document, foe=foe, insist=insist, key=idempotency_key)


@router.get("/characters/{character}", response_class=Response, responses={200: TOML})
def save_character(place: Seated, character: str) -> Response:
    """A character whom this seat plays, as a file that holds the portrait too."""
    view = place.table.view(place.seat)
    seen = views.played(view, character)
    portrait = travel.portrait(place.table, place.seat, seen)
    return toml_file(seen["name"], travel.character_file(view, seen, portrait))


@router.post("/house-rules", dependencies=[GmOnly], openapi_extra={"requestBody": TOML})
def load_rules(
    place: Sending, document: Toml, insist: bool = False, idempotency_key: IdempotencyKey = None
) -> View:
    """Play by the house rules in a file, as the command `load_rules`. Only the GM may."""
    return travel.load_rules(place.table, place.seat, document, insist=insist, key=idempotency_key)


@router.get("/house-rules", response_class=Response, responses={200: TOML})
def save_rules(place: Seated) -> Response:
    """The table's house rules, as a file."""
    view = place.table.view(place.seat)
    return toml_file(f"{view['name']} house rules", travel.rules_file(view))


@router.post("/adventure", dependencies=[GmOnly], openapi_extra={"requestBody": TOML})
def load_adventure(place: Sending, document: Toml, idempotency_key: IdempotencyKey = None) -> View:
    """Add the scenes of an adventure file. Only the GM may."""
    command = {"type": "load_adventure", "adventure": document}
    return place.table.submit(place.seat, command, idempotency_key)


@router.get("/adventure", dependencies=[GmOnly], response_class=Response, responses={200: TOML})
def save_adventure(place: Seated) -> Response:
    """The table's scenes as an adventure file, without their pictures. Only the GM may ask."""
    view = place.table.view(place.seat)
    return toml_file(view["name"], travel.adventure_file(view))


@router.get("/chronicle", response_class=Response, responses={200: MARKDOWN})
def read_chronicle(place: Seated) -> Response:
    """The whole story, as far as this seat may see it, in Markdown."""
    headers = attachment(place.table.view(place.seat)["name"], ".md")
    pages = chronicle.markdown(place.table, place.seat)
    return StreamingResponse(pages, 200, headers, "text/markdown")
