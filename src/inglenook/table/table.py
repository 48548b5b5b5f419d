"""A table: submit a command, look at the table, read its story."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from inglenook import limits
from inglenook.dice.sources import Dice
from inglenook.engine.command import Command
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import TableSeat
from inglenook.engine.table_view import AnyView
from inglenook.messages import _
from inglenook.store import values
from inglenook.store.database import Database
from inglenook.store.journal import Entry, Told, digest_of
from inglenook.table import story
from inglenook.table.anonymous import blinded
from inglenook.table.changes import abridged
from inglenook.table.commands import read_command
from inglenook.table.heard import Heard
from inglenook.table.looks import whole_view
from inglenook.table.running import Run
from inglenook.table.snapshots import Snapshot, Snapshots, fetch
from inglenook.table.transaction import Transaction


@dataclass(frozen=True)
class StoredTable:
    id: str
    database: Database
    dice: Dice
    clock: Callable[[], float]
    on_change: Callable[[str, int], None]
    """Called with the table's id and its new revision, once that is safely stored."""
    snapshots: Snapshots

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.database.reading() as connection:
            transaction = Transaction(connection, self.id, self.clock(), self.snapshots, lock=False)
            yield transaction
            transaction.committed()

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Writers take turns, so each runs once, on the newest state, and none loses a race."""
        with self.database.writing() as connection:
            transaction = Transaction(connection, self.id, self.clock(), self.snapshots, lock=True)
            yield transaction
        transaction.committed()
        self.on_change(self.id, transaction.revision)

    def recall(self) -> None:
        """Bring the table into memory, if it is not there, while other tables play on."""
        if self.snapshots.get(self.id) is None:
            with self.reading() as transaction:
                read = fetch(transaction.connection, transaction.game, transaction.record)
            self.snapshots.keep(read())

    def submit(
        self, seat: TableSeat, given: object, key: str | None = None, token: str = ""
    ) -> Values:
        """Run a command, and return what the seat may see of its entry.

        Sent again with the same `key`, it does nothing and gives the first answer.
        The sender's `token` hides the key of an anonymous command.
        """
        self.recall()
        with self.writing() as transaction:
            transaction.check_seated(seat)
            command = read_command(transaction.game.key, given, seat)
            return self.run(transaction, seat, command, key, token)

    def run(
        self,
        transaction: Transaction,
        seat: TableSeat,
        command: Command,
        key: str | None,
        token: str = "",
    ) -> Values:
        """`submit`, for a caller who has more to store in the same transaction."""
        if key is not None and len(key) > limits.NAME:
            raise Refusal(
                _("An idempotency key may be at most {n} characters long.", n=limits.NAME)
            )
        command.check_sender(seat, transaction.game.gm)
        values.check(key)
        values.check(command.model_dump())
        if command.anonymous:
            told = self._anonymously(transaction, seat, command, blinded(key, token))
        else:
            told = self._signed(transaction, seat, command, key or None)
        return Heard(transaction.record, seat, told).view().plain()

    def _signed(
        self, transaction: Transaction, seat: TableSeat, command: Command, key: str | None
    ) -> Told:
        sent = command.model_dump(mode="json")
        digest = digest_of(sent) if key else None
        if first := transaction.journal.sent(seat.id, key) if key else None:
            if first.digest != digest:
                raise Refusal(_("That idempotency key was used for a different command."))
            return _told(transaction, first)
        kept = sent if command.correctable else abridged(sent)
        entry = Entry(transaction.seq, transaction.now, seat.id, key, kept, digest=digest)
        return Run(transaction, seat, entry, self.dice).run(command)

    def _anonymously(
        self, transaction: Transaction, seat: TableSeat, command: Command, key: str
    ) -> Told:
        if first := transaction.journal.sent(None, key):
            return _told(transaction, first)
        # Even an empty `faces` would point at whoever throws their own dice.
        entry = Entry(transaction.seq, transaction.now, None, key, {"type": command.type})
        return Run(transaction, seat, entry, self.dice).run(command)

    def snapshot(self, seat: TableSeat) -> Snapshot:
        """The table as it stands, for someone who is seated at it."""
        self.recall()
        with self.reading() as transaction:
            snapshot = transaction.snapshot
            transaction.check_seated(seat)
        return snapshot

    def seen_by(self, seat: TableSeat) -> AnyView:
        return whole_view(self.snapshot(seat), seat)

    def view(self, seat: TableSeat) -> Values:
        """As the API gives it."""
        return self.seen_by(seat).plain()

    def story(
        self,
        seat: TableSeat,
        limit: int = 50,
        before: int | None = None,
        search: str = "",
        after: int | None = None,
    ) -> list[Values]:
        found = story.read(self, seat, limit, before, search, after)
        return [each.view().plain() for each in found]


def _told(transaction: Transaction, entry: Entry) -> Told:
    return Told.of(entry, transaction.journal.lines(entry.seq))
