"""Opening a database, and its transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa
from sqlalchemy import exc

from inglenook.store import engines, sharing
from inglenook.store.faults import CAUSES, StoreError
from inglenook.store.upgrades import upgrade


class Database:
    def __init__(self, url: str | sa.URL = "sqlite://", patience: float = engines.PATIENCE) -> None:
        """Open a database and bring it up to date. The default one lives in memory."""
        self._engine = engines.engine_for(url, patience)
        self.url = self._engine.url
        try:
            if self._engine.name == "sqlite":
                self._open_sqlite()
            else:
                self._open_postgresql(patience)
        except BaseException:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """A page is read from one snapshot, so its story and its numbers agree."""
        return self._transaction(self._begin_reading)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(self._begin_writing)

    def close(self) -> None:
        self._engine.dispose()

    def _open_sqlite(self) -> None:
        # SQLite does not wait for a reader that turns writer, so a writer locks at the start.
        self._begin_reading, self._begin_writing = "BEGIN", "BEGIN IMMEDIATE"
        # To alter a table, Alembic drops it and makes it again. With foreign keys on, that would
        # delete every row that refers to it. They can be switched only outside a transaction.
        with self._transaction("PRAGMA foreign_keys = OFF") as connection:
            connection.exec_driver_sql(self._begin_writing)
            upgrade(connection)
        with self._transaction("PRAGMA foreign_keys = ON"):
            pass

    def _open_postgresql(self, patience: float) -> None:
        # Nothing is left to the database's defaults, nor set for longer than one transaction,
        # after which a pooler may hand the connection to another program.
        reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        writing = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
        with self._transaction(f"{writing}; SET LOCAL lock_timeout = 0") as connection:
            sharing.wait_for_turn(connection)
            settings = sharing.move_aside(connection)
            upgrade(connection)
        settings.append(f"SET LOCAL lock_timeout = {round(1000 * patience)}")
        self._begin_reading = "; ".join([reading, *settings])
        self._begin_writing = "; ".join([writing, *settings])

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except exc.TimeoutError as error:
            raise StoreError("The database is locked, or too busy to answer.") from error
        except exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"The database cannot be used: {CAUSES.get(cause, cause)}.") from error
