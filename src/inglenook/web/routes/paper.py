"""Characters and house rules, on paper and in files."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from inglenook import sheets
from inglenook.engine.model import View
from inglenook.sheets.blocks import STAND_INS, SYMBOLS, Paper, Size
from inglenook.table import travel
from inglenook.web.access import Seated
from inglenook.web.bodies import TOML, Toml, file_of
from inglenook.web.downloads import attachment
from inglenook.web.rendering import page
from inglenook.web.routes.api import IdempotencyKey
from inglenook.web.site import ThisSite

router = APIRouter()

PDF = file_of("application/pdf")


def _view(place: Seated) -> View:
    return place.table.view(place.seat)


Seen = Annotated[View, Depends(_view)]


@router.post("/api/tables/{id}/characters", openapi_extra={"requestBody": TOML})
def bring_character(
    site: ThisSite,
    place: Seated,
    document: Toml,
    foe: bool = False,
    insist: bool = False,
    idempotency_key: IdempotencyKey = None,
) -> View:
    """Bring the character in a file to the table, as the command `bring`."""
    site.commands.spend((place.table.id, place.seat.id))
    table, seat, _ = place
    return travel.bring(table, seat, document, foe=foe, insist=insist, key=idempotency_key)


@router.get(
    "/api/tables/{id}/characters/{character}", response_class=Response, responses={200: TOML}
)
def save_character(place: Seated, view: Seen, character: str) -> Response:
    """A character whom this seat plays, as a file that holds the portrait too."""
    seen = travel.played(view, character)
    text = travel.character_file(view, seen, travel.portrait(place.table, place.seat, seen))
    return Response(text, 200, attachment(seen["name"], ".toml"), "application/toml")


@router.post("/api/tables/{id}/house-rules", openapi_extra={"requestBody": TOML})
def load_rules(
    site: ThisSite,
    place: Seated,
    document: Toml,
    insist: bool = False,
    idempotency_key: IdempotencyKey = None,
) -> View:
    """Play by the house rules in a file, as the command `load_rules`. Only the GM may."""
    site.commands.spend((place.table.id, place.seat.id))
    return travel.load_rules(place.table, place.seat, document, insist=insist, key=idempotency_key)


@router.get("/api/tables/{id}/house-rules", response_class=Response, responses={200: TOML})
def save_rules(view: Seen) -> Response:
    """The table's house rules, as a file."""
    headers = attachment(view["name"], " house rules.toml")
    return Response(travel.rules_file(view), 200, headers, "application/toml")


@router.get("/api/tables/{id}/sheet", response_class=Response, responses={200: PDF})
def sheet(place: Seated, view: Seen, character: str | None = None, paper: Size = "a4") -> Response:
    """The sheet of a character whom this seat plays, or else a blank one to fill in."""
    if character is None:
        return _pdf(sheets.paper_of(view), paper)
    seen = travel.played(view, character)
    return _pdf(sheets.paper_of(view, seen, travel.portrait(place.table, place.seat, seen)), paper)


def _pdf(paper: Paper, size: Size) -> Response:
    from inglenook.sheets.pdf import printed  # a server that prints nothing loads no ReportLab

    headers = attachment(paper.name or f"{paper.game} sheet", ".pdf")
    return Response(printed(paper, size), 200, headers, "application/pdf")


@router.get("/t/{id}/sheets/{character}", include_in_schema=False)
def print_view(request: Request, view: Seen, character: str) -> Response:
    seen = travel.played(view, character)
    paper = sheets.paper_of(view, seen)
    blocks = [(type(block).__name__.lower(), block) for block in paper.blocks]
    shown = {"view": view, "character": seen, "paper": paper, "blocks": blocks}
    return page(request, "print.html", 200, **shown, symbols=SYMBOLS, stand_ins=STAND_INS)
