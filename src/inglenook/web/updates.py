"""What the open pages of one table are sent after a change: one read, and one pass over them."""

from collections.abc import Callable
from functools import cache
from urllib.parse import parse_qsl

from pydantic_core import to_json

from inglenook.engine.game import Choices
from inglenook.languages import Language
from inglenook.messages import reading_in
from inglenook.store import seats
from inglenook.table.looks import Looks
from inglenook.table.transaction import NoAccess, Transaction
from inglenook.web import rendering, seat_pages
from inglenook.web.hub import Update, Watch
from inglenook.web.presenters.page import SeatPage
from inglenook.web.regions import Held, Pass, Redrawing

FETCHED = {"panel", "q", "before", "after"}
"""A page with one of these choices may be slow to draw, so it is left to fetch itself."""


def updates(watches: list[Watch]) -> list[Update | None]:
    """None is for a device that has lost its seat, which is checked each time."""
    try:
        watches[0].member.table.recall()
        with watches[0].member.table.reading() as transaction:
            seated = _seated(transaction, watches)
            wanted = {each: each.choices for each in seated if _is_pushed(each.choices)}
            gms = [_choices(asked) for each, asked in wanted.items() if each.member.seat.is_gm]
            chosen = [it for each in gms for it in each.values()]
            looks = cache(lambda _language: Looks(transaction.snapshot, chosen))
            pages = {
                each: (asked, _read(transaction, looks, each, asked))
                for each, asked in wanted.items()
            }
    except NoAccess:
        return [None for _each in watches]
    told = {each: each.told_only(transaction.revision) for each in seated}
    shared = Pass()
    for watch, (asked, page) in pages.items():
        with reading_in(watch.language):
            told[watch] = _update(watch, asked, page, shared)
    return [told.get(each) for each in watches]


def _read(
    transaction: Transaction, looks: Callable[[Language], Looks], watch: Watch, asked: str | None
) -> SeatPage:
    with reading_in(watch.language):
        return SeatPage.read(transaction, looks(watch.language), watch.member, _choices(asked))


def _seated(transaction: Transaction, watches: list[Watch]) -> list[Watch]:
    """The host's browser has no token, and needs none."""
    good = {"", *seats.tokens(transaction.connection, [each.member.token for each in watches])}
    return [each for each in watches if each.member.token in good]


def _choices(query: str | None) -> Choices:
    return dict(parse_qsl(query or "", keep_blank_values=True))


def _is_pushed(query: str | None) -> bool:
    return query is not None and FETCHED.isdisjoint(_choices(query))


def _update(watch: Watch, choices: str | None, page: SeatPage, shared: Pass) -> Update:
    drawing = Redrawing(rendering.templates, seat_pages.names(watch.connection, page), shared)
    drawn, revision = drawing.of(seat_pages.LIVE_PART, watch.held.page), page.seen.revision
    outline = drawn.outline()
    regions = shared.lacking(outline, watch.held.outline)
    frame = {"revision": revision, "choices": choices, "outline": outline, "regions": regions}
    return Update(revision, to_json(frame).decode(), Held(drawn, outline))
