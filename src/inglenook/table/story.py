"""The story as one seat may read it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING

from inglenook import limits
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.engine.searching import words_of
from inglenook.engine.seat import ALL, Seat
from inglenook.store.journal import Audiences, Told
from inglenook.table.commands import commands_of
from inglenook.table.running import rolled_by
from inglenook.table.search import finds
from inglenook.table.sitting import Sitting
from inglenook.table.undo import may_undo

if TYPE_CHECKING:
    from inglenook.table.table import Table

BATCH = 50  # entries read in one transaction, so that play goes on in between


def read(
    table: "Table",
    seat: Seat,
    limit: int,
    before: int | None = None,
    search: str = "",
    after: int | None = None,
) -> list[View]:
    """The newest entries, or the first `after` one, that hold every word searched for."""
    if not 1 <= limit <= limits.STORY_PAGE:
        raise Refusal(f"The story is read 1 to {limits.STORY_PAGE:,} entries at a time.")
    if len(search) > limits.NAME:
        raise Refusal(f"A search may be at most {limits.NAME} characters long.")
    entries, seqs = [], sorted(_chosen(table, seat, limit, before, words_of(search), after))
    for start in range(0, len(seqs), BATCH):
        with table.reading() as sitting:
            entries += _entries(sitting, seat, seqs[start : start + BATCH])
    return entries


def latest(sitting: Sitting, seat: Seat, limit: int) -> list[View]:
    """The newest few, from the same moment as the sitting's view."""
    sitting.check_seated(seat)
    seqs = sitting.journal.heard(_audiences(seat), range(sitting.revision, 0, -1), limit)
    return _entries(sitting, seat, seqs)


def _chosen(
    table: "Table", seat: Seat, limit: int, before: int | None, words: list[str], after: int | None
) -> Iterable[int]:
    with table.reading() as sitting:
        sitting.check_seated(seat)
        end = sitting.seq if before is None else min(before, sitting.seq)
        seqs = range(end - 1, 0, -1) if after is None else range(max(after, 0) + 1, end)
        if not words:
            return sitting.journal.heard(_audiences(seat), seqs, limit)
    return islice(finds(table.database, table.id, _audiences(seat), words, seqs), limit)


def _entries(sitting: Sitting, seat: Seat, seqs: list[int]) -> list[View]:
    return [seen(sitting, seat, each) for each in sitting.journal.told(_audiences(seat), seqs)]


def _audiences(seat: Seat) -> Audiences:
    return None if seat.is_gm else [ALL, seat.id]


def seen(sitting: Sitting, seat: Seat, told: Told) -> View:
    entry = told.entry
    lines = [line for line in told.lines if seat.hears(line["audience"])]
    in_reach = entry.seq > sitting.revision - limits.UNDO
    can_undo = bool(lines) and in_reach and not told.undone and may_undo(seat, entry)
    view = {
        "seq": entry.seq,
        "time": datetime.fromtimestamp(entry.time, UTC).isoformat(timespec="seconds"),
        "lines": lines,
        "yours": entry.seat == seat.id,
        "by_hand": any(line.get("by_hand") for line in lines),
        "undone": told.undone,
        "can_undo": can_undo,
    }
    if seat.is_gm:
        view["can_correct"] = _correctable(sitting, rolled_by(entry)) if can_undo else {}
    return view


def _correctable(sitting: Sitting, command: View) -> View:
    """The fields of a roll that the GM may put right, with their present values."""
    kind = commands_of(sitting.game.key).get(command["type"])
    return {field: command.get(field) for field in kind.correctable} if kind else {}
