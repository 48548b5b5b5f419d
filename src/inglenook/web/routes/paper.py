"""Sheets on paper: as a PDF, and as a page to print."""

from fastapi import APIRouter, Request, Response

from inglenook import sheets
from inglenook.engine import views
from inglenook.engine.paper import STAND_INS, Paper, Size
from inglenook.games import GAMES
from inglenook.messages import _
from inglenook.table import travel
from inglenook.table.campaigns import Member
from inglenook.web.access import Seated
from inglenook.web.bodies import file_of
from inglenook.web.downloads import attachment
from inglenook.web.presenters.paper import blocks_of
from inglenook.web.rendering import page
from inglenook.web.workers import in_turn

router = APIRouter()

PDF = file_of("application/pdf")


@router.get("/api/tables/{id}/sheet", response_class=Response, responses={200: PDF})
async def sheet(member: Seated, character: str | None = None, paper: Size = "a4") -> Response:
    """The sheet of a character whom this seat plays, or else a blank one to fill in."""
    return await in_turn(member, lambda: _sheet(member, character, paper))


def _sheet(member: Member, character: str | None, paper: Size) -> Response:
    view = member.table.seen_by(member.seat)
    if character is None:
        return _pdf(sheets.blank(GAMES[view.game], view.rules), paper)
    seen = views.played(view, character)
    return _pdf(
        sheets.filled(
            GAMES[view.game], view.rules, seen, travel.portrait(member.table, member.seat, seen)
        ),
        paper,
    )


def _pdf(paper: Paper, size: Size) -> Response:
    from inglenook.sheets.pdf import printed  # a server that prints nothing loads no ReportLab

    headers = attachment(paper.name or str(_("{game} sheet", game=paper.game)), ".pdf")
    return Response(printed(paper, size), 200, headers, "application/pdf")


@router.get("/t/{id}/sheets/{character}", include_in_schema=False)
def print_view(request: Request, member: Seated, character: str) -> Response:
    view = member.table.seen_by(member.seat)
    seen = views.played(view, character)
    paper = sheets.filled(GAMES[view.game], view.rules, seen, None)
    shown = {"view": view, "character": seen, "paper": paper, "blocks": blocks_of(paper)}
    return page(request, "print.html", 200, **shown, stand_ins=STAND_INS)
