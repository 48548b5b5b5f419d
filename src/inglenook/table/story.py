"""The story as one seat may read it."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.searching import words_of
from inglenook.engine.seat import ALL, EVERY_PLAYER, TableSeat
from inglenook.messages import _
from inglenook.store.journal import Audiences
from inglenook.table.heard import Heard
from inglenook.table.search import check_search, finds
from inglenook.table.transaction import LATEST, WHISPERS, Transaction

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
) -> list[Heard]:
    """The newest entries, or the first `after` one, that hold every word searched for."""
    if not 1 <= limit <= limits.STORY_PAGE:
        raise Refusal(_("The story is read 1 to {n:,} entries at a time.", n=limits.STORY_PAGE))
    check_search(search)
    entries, seqs = [], sorted(_chosen(table, seat, limit, before, words_of(search), after))
    for start in range(0, len(seqs), BATCH):
        with table.reading() as transaction:
            entries += _entries(transaction, seat, seqs[start : start + BATCH])
    return entries


def latest(transaction: Transaction, seat: TableSeat) -> list[Heard]:
    transaction.check_seated(seat)
    return _latest(transaction, seat)


def latest_in_public(transaction: Transaction) -> list[Heard]:
    return _latest(transaction, EVERY_PLAYER)


def _latest(transaction: Transaction, seat: TableSeat) -> list[Heard]:
    """The newest few, which the snapshot then keeps up to date. Seats share what is stored."""
    known, journal = transaction.snapshot.latest, transaction.journal
    if seat.id not in known:
        seqs = journal.heard(_audiences(seat), range(transaction.revision, 0, -1), LATEST)
        shared = {each.seq: each.told for heard in known.copy().values() for each in heard}
        lacking = [seq for seq in seqs if seq not in shared]
        shared |= {each.entry.seq: each for each in journal.told(None, lacking)}
        known[seat.id] = [Heard(transaction.record, seat, shared[seq]) for seq in sorted(seqs)]
    return known[seat.id]


def earlier_whispers(transaction: Transaction, seat: TableSeat) -> list[Heard]:
    """Those from before the latest entries, for as long as they could be undone."""
    newest, known = latest(transaction, seat), transaction.snapshot.whispers
    if len(newest) < LATEST:
        return []
    reach = range(max(transaction.revision - limits.UNDO, 0) + 1, transaction.revision + 1)
    if seat.id not in known:
        seqs = transaction.journal.whispered(_audiences(seat), reach, WHISPERS, ALL)
        known[seat.id] = _entries(transaction, seat, seqs)
    return [each for each in known[seat.id] if reach.start <= each.seq < newest[0].seq]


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


def _entries(transaction: Transaction, seat: TableSeat, seqs: list[int]) -> list[Heard]:
    told = transaction.journal.told(_audiences(seat), seqs)
    return [Heard(transaction.record, seat, each) for each in told]


def _audiences(seat: TableSeat) -> Audiences:
    return None if seat.is_gm else [ALL, seat.id]
