"""Files that come to a table and leave it: characters, house rules, adventures, the chronicle."""

import io
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from inglenook import limits
from inglenook.engine import files, views
from inglenook.engine.model import Values
from inglenook.engine.objections import Insist
from inglenook.languages import ENGLISH
from inglenook.messages import _, reading_in
from inglenook.table import chronicle, travel
from inglenook.table.campaigns import Member
from inglenook.web.access import GmOnly, Seated, Sending
from inglenook.web.bodies import IdempotencyKey, Scratch, file_of, receive
from inglenook.web.downloads import attachment, toml_file
from inglenook.web.workers import in_turn

router = APIRouter(prefix="/api/tables/{id}")

TOML = file_of("application/toml", "application/octet-stream")
MARKDOWN = file_of("text/markdown")


async def _take_file(request: Request, member: Member, use: Callable[[Values], Values]) -> Values:
    """Read the body as a TOML file and use it, which is slow work at the largest size."""
    file = io.BytesIO()
    await receive(request, file, limits.FILE, _("A file may be at most {mb:,} MB."))
    return await in_turn(member, lambda: use(files.parse(file.getvalue())))


@router.post("/characters", openapi_extra={"requestBody": TOML})
async def bring_character(
    request: Request,
    member: Sending,
    foe: bool = False,
    insist: Insist = False,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    """Bring the character in a file to the table, as the command `bring`."""
    table, seat = member.table, member.seat
    bring = partial(travel.bring, table, seat, foe=foe, insist=insist, key=idempotency_key)
    return await _take_file(request, member, bring)


@router.get("/characters/{character}", response_class=Response, responses={200: TOML})
def save_character(member: Seated, character: str) -> Response:
    """A character whom this seat plays, as a file that holds the portrait too."""
    with reading_in(ENGLISH):  # a file keeps the English of a boxed sheet
        view = member.table.seen_by(member.seat)
    seen = views.played(view, character)
    portrait = travel.portrait(member.table, member.seat, seen)
    return toml_file(seen.name, travel.character_file(view, seen, portrait))


@router.post("/house-rules", dependencies=[GmOnly], openapi_extra={"requestBody": TOML})
async def load_rules(
    request: Request,
    member: Sending,
    insist: Insist = False,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    """Play by the house rules in a file, as the command `load_rules`. Only the GM may."""
    load = partial(travel.load_rules, member.table, member.seat, insist=insist, key=idempotency_key)
    return await _take_file(request, member, load)


@router.get("/house-rules", response_class=Response, responses={200: TOML})
def save_rules(member: Seated) -> Response:
    """The table's house rules, as a file."""
    view = member.table.seen_by(member.seat)
    return toml_file(str(_("{table} house rules", table=view.name)), travel.rules_file(view))


@router.post("/adventure", dependencies=[GmOnly], openapi_extra={"requestBody": TOML})
async def load_adventure(
    request: Request, member: Sending, file: Scratch, idempotency_key: IdempotencyKey = None
) -> Values:
    """Add the scenes of an adventure file. Only the GM may."""
    await receive(request, file, limits.ADVENTURE, _("A file may be at most {mb:,} MB."))
    file.seek(0)
    load = partial(travel.load_adventure, member.table, member.seat, key=idempotency_key)
    return await in_turn(member, lambda: load(file.read()))


@router.get("/adventure", dependencies=[GmOnly], response_class=Response, responses={200: TOML})
async def save_adventure(member: Seated) -> Response:
    """The scenes, pages and clocks as an adventure file, without pictures. Only the GM may ask."""
    return await in_turn(member, partial(_adventure_file, member))


def _adventure_file(member: Member) -> Response:
    view = member.table.seen_by(member.seat)
    return toml_file(view.name, travel.adventure_file(member.table, member.seat))


@router.get("/chronicle", response_class=Response, responses={200: MARKDOWN})
def read_chronicle(member: Seated) -> Response:
    """The whole story, as far as this seat may see it, in Markdown."""
    headers = attachment(member.table.seen_by(member.seat).name, ".md")
    pages = chronicle.markdown(member.table, member.seat)
    return StreamingResponse(pages, 200, headers, "text/markdown")
