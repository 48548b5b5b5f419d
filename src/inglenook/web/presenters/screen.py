"""What fits on the shared screen."""

from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.web.presenters.entries import EntryRow
from inglenook.web.presenters.formats import opening_of
from inglenook.web.presenters.page import SeatPage

PARTY, FOES, ROWS, ARRIVALS = 8, 6, 10, 12
_LENGTHS = {"short": 300, "medium": 600, "long": 1200}  # the characters that each size holds


class Screen(NamedTuple):
    invite: str | None
    arrivals: list[str]
    cast: list[Values]
    others: int
    """How many of the cast find no room."""
    crowded: bool
    rows: list[EntryRow]
    """The newest first, without the roll that is shown large."""
    text_length: str


def screen(page: SeatPage, invite: str | None) -> Screen:
    view, story = page.seen, page.story
    standing_first = sorted(page.foes, key=lambda each: each.get("out", False))
    cast = page.party[:PARTY] + standing_first[:FOES]
    told = [each for each in story.latest if not each.undone and each is not story.last_roll]
    length = len(view.scene.read_aloud) if view.scene else 0
    length = len(page.previously.text) if page.previously else length
    return Screen(
        invite=invite,
        arrivals=[opening_of(str(each.name), 30) for each in view.seats[-ARRIVALS:]],
        cast=cast,
        others=len(view.characters) - len(cast),
        crowded=len(cast) > 5,
        rows=story.rows_of(told[-ROWS:])[::-1],
        text_length=next((name for name, most in _LENGTHS.items() if length < most), "longer"),
    )
