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
from inglenook.table.anonymous import AnonymousEntries
from inglenook.table.commands import read_command
from inglenook.table.running import Run
from inglenook.table.transaction import Transaction


@dataclass(frozen=True)
class StoredTable:
    id: str
    database: Database
    dice: Dice
    clock: Callable[[], float]
    on_change: Callable[[str, int], None]
    """Called with the table's id and its new revision, once that is safely stored."""
    anonymous: AnonymousEntries

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self.database.reading() as connection:
            yield Transaction(connection, self.id, self.clock(), lock=False)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Writers take turns, so each runs once, on the newest state, and none loses a race."""
        with self.database.writing() as connection:
            transaction = Transaction(connection, self.id, self.clock(), lock=True)
            yield transaction
        self.on_change(self.id, transaction.revision)

    def submit(self, seat: TableSeat, given: object, key: str | None = None) -> Values:
        """Run a command, and return what the seat may see of its entry.

        Sent again with the same `key`, it does nothing and gives the first answer.
        """
        with self.writing() as transaction:
            transaction.check_seated(seat)
            return self.run(transaction, seat, read_command(transaction.game.key, given, seat), key)

    def run(
        self, transaction: Transaction, seat: TableSeat, command: Command, key: str | None
    ) -> Values:
        """`submit`, for a caller who has more to store in the same transaction."""
        if key is not None and len(key) > limits.NAME:
            raise Refusal(
                _("An idempotency key may be at most {n} characters long.", n=limits.NAME)
            )
        command.check_sender(seat, transaction.game.gm)
        values.check(key)
        values.check(command.model_dump())
        entered = self._anonymously if command.anonymous else self._signed
        entry = entered(transaction, seat, command, key or None)
        told = Told(entry, transaction.journal.lines(entry.seq), undone=False)
        return story.seen(transaction, seat, told).plain()

    def _signed(
        self, transaction: Transaction, seat: TableSeat, command: Command, key: str | None
    ) -> Entry:
        sent = command.model_dump(mode="json")
        digest = digest_of(sent) if key else None
        entry = transaction.journal.sent(seat.id, key) if key else None
        if entry is None:
            entry = Entry(transaction.seq, transaction.now, seat.id, key, sent, digest=digest)
            Run(transaction, seat, entry, self.dice).run(command)
        elif entry.digest != digest:
            raise Refusal(_("That idempotency key was used for a different command."))
        return entry

    def _anonymously(
        self, transaction: Transaction, seat: TableSeat, command: Command, key: str | None
    ) -> Entry:
        entry = self.anonymous.sent((self.id, seat.id, key), transaction.journal) if key else None
        if entry is None:
            # Even an empty `faces` would point at whoever throws their own dice.
            entry = Entry(transaction.seq, transaction.now, command={"type": command.type})
            Run(transaction, seat, entry, self.dice).run(command)
        if key:
            self.anonymous.note((self.id, seat.id, key), entry)
        return entry

    def seen_by(self, seat: TableSeat) -> AnyView:
        with self.reading() as transaction:
            look = transaction.looking(seat)
        return look()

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
        return [each.plain() for each in story.read(self, seat, limit, before, search, after)]
