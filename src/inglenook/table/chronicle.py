"""The story by evenings, and the whole of it as Markdown."""

import math
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from itertools import islice

from inglenook.engine.entry_view import LineView
from inglenook.engine.model import Values
from inglenook.engine.recaps import is_play
from inglenook.engine.seat import ALL, TableSeat
from inglenook.engine.story import Line
from inglenook.messages import Message, _
from inglenook.table.table import StoredTable

BREAK = timedelta(hours=6).total_seconds()
"""A longer silence ends an evening; midnight does not."""
PAGE = 250  # entries in memory at once

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$]|%(?=%)|(?<=%)%")
_BLOCK_START = re.compile(r"^(?=[-+=:])|^[0-9]+(?=[.)])")


def day_in_words(day: date) -> Message:
    return _("{day:EEEE d MMMM y}", day=day)


def _day(entry: Values) -> Message:
    """Days are the server's."""
    return day_in_words(date.fromtimestamp(_time(entry)))


def _time(entry: Values) -> float:
    return datetime.fromisoformat(entry["time"]).timestamp()


def by_evening(entries: Iterable[Values]) -> Iterator[tuple[Message | None, Values]]:
    """Each entry, after the name of the day if it begins an evening."""
    last = -math.inf
    for entry in entries:
        yield _day(entry) if _time(entry) - last > BREAK else None, entry
        last = _time(entry)


def as_ended(entries: Iterable[Values]) -> Iterator[tuple[Message | None, Values]]:
    """Like `by_evening`, at a table that ends its evenings. The next begins when play does."""
    is_over = True
    for after_a_break, entry in by_evening(entries):
        lines = [] if entry["undone"] else [LineView(**each) for each in entry["lines"]]
        ends = any(each.news == "recap" for each in lines)
        begins = is_over and bool(after_a_break or ends or any(map(is_play, lines)))
        yield _day(entry) if begins else None, entry
        is_over = ends or (is_over and not begins)


def markdown(table: StoredTable, seat: TableSeat) -> Iterator[str]:
    """All that the seat may read, a page at a time."""
    pieces = _pieces(table, seat)
    while page := "".join(islice(pieces, PAGE)):
        yield page


def _pieces(table: StoredTable, seat: TableSeat) -> Iterator[str]:
    view = table.view(seat)
    yield f"# {escaped(view['name'])}\n"
    yield f"\n{escaped(str(_subtitle(view, seat)))}\n"
    evenings, in_list = 0, False
    grouped = as_ended if view["evening"] > 1 else by_evening
    for day, entry in grouped(_entries(table, seat, view["revision"])):
        if day:
            evenings, in_list = evenings + 1, False
            heading = _("Evening {number}: {day}", number=evenings, day=day)
            yield f"\n## {heading}\n"
        for line in entry["lines"]:
            block = _block(Line(**line), undone=entry["undone"])
            is_item = block.startswith(("- ", "  - "))
            yield ("" if in_list and is_item else "\n") + block + "\n"
            in_list = is_item


def _subtitle(view: Values, seat: TableSeat) -> Message:
    if seat.is_gm:
        return _("A game of {game}, as the {gm} saw it.", game=view["title"], gm=view["gm"])
    return _("A game of {game}, as {name} saw it.", game=view["title"], name=view["you"]["name"])


def _entries(table: StoredTable, seat: TableSeat, last: int) -> Iterator[Values]:
    """No transaction is open while the reader takes a page, however slowly."""
    after = 0
    while True:
        page = table.story(seat, PAGE, before=last + 1, after=after)
        yield from page
        if len(page) < PAGE:
            return
        after = page[-1]["seq"]


def _block(line: Line, *, undone: bool) -> str:
    applies = {_("own die"): line.by_hand, _("secret"): line.audience != ALL, _("undone"): undone}
    marks = "".join(f" *({mark})*" for mark in applies if applies[mark])
    if line.kind in ("scene", "heading") and not undone:
        return f"{'###' if line.kind == 'scene' else '####'} {escaped(line.text)}{marks}"
    speaker = f"**{escaped(line.who)}:** " if line.kind == "speech" else ""
    result = f": **{escaped(line.result)}**" if line.result else ""
    remarks = f" ({escaped(str(line.remarks))})" if line.remarks else ""
    text = speaker + escaped(line.text) + result + remarks + marks
    if line.kind == "narration":
        return "> " + text.replace("\n", "\n> ")
    if line.kind == "aside":
        return "  - " + text.replace("\n", "\n    ")
    return "- " + text.replace("\n", "\n  ")


def escaped(text: str) -> str:
    """Markdown that shows as this very text. Two closing spaces keep a line break."""
    lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
    return "  \n".join(_BLOCK_START.sub(r"\g<0>\\", line, count=1) for line in lines)
