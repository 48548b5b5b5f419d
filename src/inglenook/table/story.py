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
from inglenook.engine.seat import ALL, EVERY_PLAYER, TableSeat
from inglenook.engine.story import SPOKEN, Kind
from inglenook.messages import _
from inglenook.store.journal import Audiences, Told
from inglenook.table.commands import commands_of
from inglenook.table.search import check_search, finds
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
) -> list["Heard"]:
    """The newest entries, or the first `after` one, that hold every word searched for."""
    if not 1 <= limit <= limits.STORY_PAGE:
        raise Refusal(_("The story is read 1 to {n:,} entries at a time.", n=limits.STORY_PAGE))
    check_search(search)
    entries, seqs = [], sorted(_chosen(table, seat, limit, before, words_of(search), after))
    for start in range(0, len(seqs), BATCH):
        with table.reading() as transaction:
            entries += _entries(transaction, seat, seqs[start : start + BATCH])
    return entries


def latest(transaction: Transaction, seat: TableSeat) -> list["Heard"]:
    transaction.check_seated(seat)
    return _latest(transaction, seat)


def latest_in_public(transaction: Transaction) -> list["Heard"]:
    return _latest(transaction, EVERY_PLAYER)


def _latest(transaction: Transaction, seat: TableSeat) -> list["Heard"]:
    """The newest few, which the snapshot then keeps up to date.

    To save memory, seats share each entry with all its lines. `Heard` gives only a seat's own.
    """
    known, journal = transaction.snapshot.latest, transaction.journal
    if seat.id not in known:
        seqs = journal.heard(_audiences(seat), range(transaction.revision, 0, -1), LATEST)
        shared = {each.entry.seq: each for told in known.copy().values() for each in told}
        lacking = [seq for seq in seqs if seq not in shared]
        shared |= {each.entry.seq: each for each in journal.told(None, lacking)}
        known[seat.id] = [shared[seq] for seq in sorted(seqs)]
    return [Heard(transaction, seat, each) for each in known[seat.id]]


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


def _entries(transaction: Transaction, seat: TableSeat, seqs: list[int]) -> list["Heard"]:
    return [
        Heard(transaction, seat, each) for each in transaction.journal.told(_audiences(seat), seqs)
    ]


def _audiences(seat: TableSeat) -> Audiences:
    return None if seat.is_gm else [ALL, seat.id]


class Heard:
    """An entry as one seat may read it. Its lines are put into words only if they are wanted."""

    def __init__(self, transaction: Transaction, seat: TableSeat, told: Told) -> None:
        self._game, self._seat, self._told = transaction.game, seat, told
        self._lines: list[LineView] | None = None
        self.seq, self.undone, self.yours = told.entry.seq, told.undone, told.entry.seat == seat.id
        in_reach = self.seq > transaction.revision - limits.UNDO
        self.can_undo = in_reach and not told.undone and may_undo(seat, told.entry)
        reader = seat.is_gm or (self._is_addressed() and seat.id)
        self.fingerprint = self.seq, reader, self.yours, self.undone, self.can_undo
        """A stored entry never changes, so this says all that could. Seats may share it."""

    @property
    def time(self) -> float:
        return self._told.entry.time

    @property
    def kinds(self) -> set[Kind]:
        return {kind for audience, kind in self._told.kinds if self._hears(audience, kind)}

    @property
    def stored(self) -> list[Values]:
        """The seat's own lines as they are stored, which is cheap."""
        return [line for line in self._told.lines if self._hears(line["audience"], line["kind"])]

    @property
    def lines(self) -> list[LineView]:
        if self._lines is None:
            self._lines = [LineView.of(self._titled(line)) for line in self.stored]
        return self._lines

    @property
    def by_hand(self) -> bool:
        return any(line.by_hand for line in self.lines)

    @property
    def tells_a_row(self) -> bool:
        """Whether it is a roll on a page's table or list, whose detail matters most."""
        return rolled_by(self._told.entry).get("type") == "roll_on_page"

    @property
    def can_correct(self) -> Values | None:
        """For the GM: the fields of a roll that may be put right, with their present values."""
        if not self._seat.is_gm:
            return None
        command = rolled_by(self._told.entry)
        kind = commands_of(self._game.key).get(command["type"]) if self.can_undo else None
        return {field: command.get(field) for field in kind.correctable} if kind else {}

    def view(self) -> EntryView:
        can_undo = self.can_undo and bool(self.lines)
        return EntryView(
            seq=self.seq,
            time=datetime.fromtimestamp(self.time, UTC).isoformat(timespec="seconds"),
            lines=self.lines,
            yours=self.yours,
            by_hand=self.by_hand,
            undone=self.undone,
            can_undo=can_undo,
            can_correct=self.can_correct,
        )

    def _hears(self, audience: str, kind: Kind) -> bool:
        """Words that were taken back are left to the GM, as in the journal's own queries."""
        taken_back = self.undone and kind in SPOKEN
        return self._seat.is_gm if taken_back else self._seat.hears(audience)

    def _is_addressed(self) -> bool:
        """Whether it has a line for this seat, and not for all."""
        return any(self._seat.id in audience.split() for audience, _kind in self._told.kinds)

    def _titled(self, line: Values) -> Values:
        """Lines are stored under the GM's English title, and read in the reader's language."""
        return line | {"who": str(self._game.gm)} if line["who"] == self._game.gm.id else line
