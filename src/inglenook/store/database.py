"""Opening a database, and its transactions."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa
from sqlalchemy import exc

from inglenook.messages import _, verbatim
from inglenook.store import direct, engines, sharing, versions
from inglenook.store.faults import DamagedFile, NoDatabase, StoreError, unusable

IDLE = 30  # seconds until PostgreSQL takes a server that is in a transaction for dead
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    def __init__(
        self,
        url: str | sa.URL = "sqlite://",
        patience: float = engines.PATIENCE,
        *,
        make: bool = True,
    ) -> None:
        """Open a database and bring it up to date. The default one lives in memory."""
        self._engine, self._make = engines.engine_for(url, patience), make
        weakref.finalize(self, self._engine.dispose)  # nobody closes a database in memory
        self.url, self.file = self._engine.url, engines.file_of(self._engine.url)
        self._failures = exc.DBAPIError, self._engine.dialect.loaded_dbapi.Error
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

    def check(self) -> None:
        """Look through an SQLite file for damage, which might otherwise first show in play."""
        if self.file:
            with self.reading() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise DamagedFile(self.file)

    def close(self) -> None:
        self._engine.dispose()

    def _open_sqlite(self) -> None:
        if self.file and not self.file.exists():
            self._check_wanted()
            self.file.touch(mode=0o600)  # it holds every secret, and the host key
        # SQLite does not wait for a reader that turns writer, so a writer locks at the start.
        self._begin_reading, self._begin_writing = "BEGIN", "BEGIN IMMEDIATE"
        # To alter a table, Alembic drops it and makes it again. With foreign keys on, that would
        # delete every row that refers to it. They can be switched only outside a transaction.
        with self._transaction("PRAGMA foreign_keys = OFF") as connection:
            connection.exec_driver_sql(self._begin_writing)
            self._upgrade(connection)
        with self._transaction("PRAGMA foreign_keys = ON"):
            pass

    def _open_postgresql(self, patience: float) -> None:
        # Nothing is left to the database's defaults, nor set for longer than one transaction,
        # after which a pooler may hand the connection to another program.
        reading = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        writing = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
        settings = [f"SET LOCAL idle_in_transaction_session_timeout = {round(1000 * IDLE)}"]
        opening = [writing, *settings, "SET LOCAL lock_timeout = 0"]
        with self._transaction("; ".join(opening)) as connection:
            engines.take_time(connection)
            sharing.wait_for_turn(connection)
            settings += sharing.move_aside(connection)
            self._upgrade(connection)
        settings.append(f"SET LOCAL lock_timeout = {round(1000 * patience)}")
        self._begin_reading = "; ".join([reading, *settings])
        self._begin_writing = "; ".join([writing, *settings])

    def _upgrade(self, connection: sa.Connection) -> None:
        if (found := versions.version_of(connection)) is None:
            self._check_wanted()
        if found != versions.CURRENT:
            from inglenook.store.upgrades import upgrade  # Alembic takes 11 MB

            upgrade(connection)

    def _check_wanted(self) -> None:
        if not self._make:
            where = self.file or self.url.set(query={}).render_as_string(hide_password=True)
            raise NoDatabase(verbatim(f"There is no Inglenook database at {where}."))

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                try:
                    connection.begin()
                    direct.run(connection, begin)
                    yield connection
                    connection.commit()
                except self._failures:
                    self._start_afresh(connection)
                    raise
        except exc.TimeoutError as error:
            raise StoreError(_("The database is locked, or too busy to answer.")) from error
        except self._failures as error:
            raise self._fault(getattr(error, "orig", error)) from error

    def _start_afresh(self, connection: sa.Connection) -> None:
        """A failed commit keeps its transaction open, and a file that came back is a new file."""
        if self.file or self._engine.name != "sqlite":  # one in memory would be lost
            connection.invalidate()

    def _fault(self, of_the_driver: BaseException) -> StoreError:
        if getattr(of_the_driver, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            return DamagedFile(self.file)
        return StoreError(unusable(str(of_the_driver).partition("\n")[0]))
