"""Reading and searching the notebook. Pages are written by commands."""

from fastapi import APIRouter, HTTPException

from inglenook.engine.model import Values
from inglenook.engine.notebook.notebook import NoSuchPage
from inglenook.engine.notebook.views import Pages
from inglenook.table.notebook import searching
from inglenook.table.notebook.reading import Reader, title_of
from inglenook.table.recaps import drafting
from inglenook.web import openapi
from inglenook.web.access import Seated
from inglenook.web.turns import InTurn

router = APIRouter(prefix="/api/tables/{id}", dependencies=[InTurn])


@router.get("/notebook", responses=openapi.answers("Pages"))
def pages(member: Seated, q: str = "") -> Values:
    """All the pages that this seat knows, or those with every word of `q`. The GM's has scenes."""
    found = searching.pages_with(Reader(member.table, member.seat), q)
    return Pages(pages=list(map(title_of, found))).plain()


@router.get("/notebook/{page}", responses=openapi.answers("PageView"))
def page(member: Seated, page: str) -> Values:
    """One page or scene. A page that this seat does not know is as good as missing."""
    try:
        return Reader(member.table, member.seat).page(page).plain()
    except NoSuchPage:
        raise HTTPException(404) from None


@router.get("/search", responses=openapi.answers("Found"))
def search(member: Seated, q: str = "", start: int = 0) -> Values:
    """Pages, scenes, sheets and the story, as far as this seat may read them."""
    return searching.search(Reader(member.table, member.seat), q, start=start).plain()


@router.get("/suggestions", responses=openapi.answers("Suggestions"))
def suggestions(member: Seated, q: str = "", within: str = "") -> Values:
    """Pages for a link that begins with `q`, and is being written in the page `within`."""
    return Reader(member.table, member.seat).suggestions(q, within=within).plain()


@router.get("/recap", responses=openapi.answers("Recap"))
def recap(member: Seated) -> Values:
    """For the GM: a draft of this evening's recap, as the fields of `end_evening`."""
    return drafting.draft(member.table, member.seat).plain()
