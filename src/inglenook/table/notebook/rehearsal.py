"""A command that writes thousands of pages runs with the database free, and is then stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from inglenook.engine.command import Command
from inglenook.engine.notebook.notebook import Shelf
from inglenook.engine.notebook.pages import Texts
from inglenook.engine.seat import TableSeat
from inglenook.store.journal import Entry
from inglenook.table.notebook.shelf import Indexed, StoredShelf
from inglenook.table.running import Run
from inglenook.table.table import StoredTable
from inglenook.table.transaction import Transaction

TRIES = 3


@contextmanager
def rehearsed(
    table: StoredTable, seat: TableSeat, command: Command, indexed: Indexed
) -> Iterator[Transaction]:
    """A transaction in which to run the command, which then has only to be stored.

    A rehearsal is void if the table has played on meanwhile. If that keeps happening, the command
    runs under the lock, as any other does.
    """
    for tries_left in reversed(range(TRIES)):
        with table.reading() as earlier:
            earlier.indexed, began = indexed, earlier.snapshot
        entry, shelf = Entry(earlier.seq, earlier.now), _ShelfApart(table, seat)
        played = Run(earlier, seat, entry, table.dice, shelf).played(command)
        with table.writing() as transaction:
            transaction.indexed = indexed
            transaction.rehearsed = played if transaction.record == began.record else None
            if transaction.rehearsed or not tries_left:
                yield transaction
                return


class _ShelfApart(Shelf):
    """It holds the database for one page at a time."""

    def __init__(self, table: StoredTable, seat: TableSeat) -> None:
        self._table, self._seat = table, seat

    def texts(self, id: str) -> Texts | None:
        with self._table.database.reading() as connection:
            return StoredShelf(connection, self._table.id, self._seat.id).texts(id)
