"""Opening a database, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc

from inglenook.errors import InglenookError

PATIENCE = 10  # seconds to wait for a lock or a connection


class StoreError(InglenookError):
    """The database cannot be used just now. No transaction is left half done."""


class Database:
    def __init__(self, url: str | sa.URL = "sqlite://") -> None:
        """Open a database and bring it up to date. The default one lives in memory."""
        try:
            self.url = sa.make_url(url)
        except (exc.ArgumentError, ValueError):
            raise StoreError("A database URL starts with sqlite:/// or postgresql://.") from None
        self._engine = _engine(self.url)
        with self.writing() as connection:
            _migrate(connection)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sa.Connection]:
        # SQLite does not wait for a reader that turns writer, so take the lock at the start.
        return self._transaction("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                if connection.dialect.name == "sqlite":
                    connection.exec_driver_sql(begin)
                yield connection
        except exc.TimeoutError as error:
            raise StoreError("The database is too busy to answer.") from error
        except exc.DatabaseError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"The database cannot be used: {cause}.") from error


def _engine(url: sa.URL) -> sa.Engine:
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError("A database URL starts with sqlite:/// or postgresql://.")
    try:
        return sa.create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_timeout=PATIENCE,
            hide_parameters=True,
            connect_args={"connect_timeout": PATIENCE},
        )
    except ImportError:
        raise StoreError("PostgreSQL needs Inglenook’s “postgres” extra.") from None


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database not in (None, "", ":memory:"):
        path = Path(url.database or "")
        if not path.exists():
            path.touch(mode=0o600)  # it holds every secret, and the host key
    # One connection: threads queue for it, which is quicker than SQLite's sleeping on a lock.
    engine = sa.create_engine(
        url,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        pool_timeout=PATIENCE,
        hide_parameters=True,
        connect_args={"timeout": PATIENCE, "check_same_thread": False, "isolation_level": None},
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # The rollback journal stays: older SQLite builds have a rare fault in WAL mode.
        # EXTRA also syncs the journal's removal, without which a power cut can undo a commit.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _migrate(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":  # servers that start together take turns
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(0x1267E)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "inglenook.store:migrations")
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in known:
        raise StoreError(f"This database (version {found}) needs a newer Inglenook.")
    command.upgrade(config, "head")
