"""The story as one seat may read it."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice
from typing import TYPE_CHECKING

from inglenook import limits
from inglenook.engine.entry_view import EntryView, LineView
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.searching import words_of
from inglenook.engine.seat import ALL, TableSeat
from inglenook.messages import _
from inglenook.store.journal import Audiences, Told
from inglenook.table.commands import commands_of
from inglenook.table.search import finds
from inglenook.table.transaction import LATEST, Transaction
from inglenook.table.undo import may_undo, rolled_by

if TYPE_CHECKING:
    from inglenook.table.table import StoredTable

BATCH = 50  # entries read in one transaction, so that play goes on in between


def read(
    table: "StoredTable",
    seat: TableSeat,
    limit: int,
    before: int | None = None,
    search: str = "",
    after: int | None = None,
) -> list[EntryView]:
    """The newest entries, or the first `after` one, that hold every word searched for."""
    if not 1 <= limit <= limits.STORY_PAGE:
        raise Refusal(_("The story is read 1 to {n:,} entries at a time.", n=limits.STORY_PAGE))
    if len(search) > limits.NAME:
        raise Refusal(_("A search may be at most {n} characters long.", n=limits.NAME))
    entries, seqs = [], sorted(_chosen(table, seat, limit, before, words_of(search), after))
    for start in range(0, len(seqs), BATCH):
        with table.reading() as transaction:
            entries += _entries(transaction, seat, seqs[start : start + BATCH])
    return entries


def latest(transaction: Transaction, seat: TableSeat) -> list[Told]:
    """The newest few, which the snapshot then keeps up to date."""
    known, journal = transaction.snapshot.latest, transaction.journal
    transaction.check_seated(seat)
    if seat.id not in known:
        seqs = journal.heard(_audiences(seat), range(transaction.revision, 0, -1), LATEST)
        known[seat.id] = journal.told(_audiences(seat), seqs)
    return known[seat.id]


def _chosen(
    table: "StoredTable",
    seat: TableSeat,
    limit: int,
    before: int | None,
    words: list[str],
    after: int | None,
) -> Iterable[int]:
    with table.reading() as transaction:
        transaction.check_seated(seat)
        end = transaction.seq if before is None else min(before, transaction.seq)
        seqs = range(end - 1, 0, -1) if after is None else range(max(after, 0) + 1, end)
        if not words:
            return transaction.journal.heard(_audiences(seat), seqs, limit)
    return islice(finds(table.database, table.id, _audiences(seat), words, seqs), limit)


def _entries(transaction: Transaction, seat: TableSeat, seqs: list[int]) -> list[EntryView]:
    return [
        seen(transaction, seat, each) for each in transaction.journal.told(_audiences(seat), seqs)
    ]


def _audiences(seat: TableSeat) -> Audiences:
    return None if seat.is_gm else [ALL, seat.id]


def seen(transaction: Transaction, seat: TableSeat, told: Told) -> EntryView:
    entry = told.entry
    lines = [LineView.of(line) for line in told.lines if seat.hears(line["audience"])]
    in_reach = entry.seq > transaction.revision - limits.UNDO
    can_undo = bool(lines) and in_reach and not told.undone and may_undo(seat, entry)
    can_correct = _correctable(transaction, rolled_by(entry)) if can_undo else {}
    return EntryView(
        seq=entry.seq,
        time=datetime.fromtimestamp(entry.time, UTC).isoformat(timespec="seconds"),
        lines=lines,
        yours=entry.seat == seat.id,
        by_hand=any(line.by_hand for line in lines),
        undone=told.undone,
        can_undo=can_undo,
        can_correct=can_correct if seat.is_gm else None,
    )


def _correctable(transaction: Transaction, command: Values) -> Values:
    """The fields of a roll that the GM may put right, with their present values."""
    kind = commands_of(transaction.game.key).get(command["type"])
    return {field: command.get(field) for field in kind.correctable} if kind else {}
