"""How SQLite and PostgreSQL are each connected to."""

import os
import sqlite3
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from inglenook.errors import InglenookError
from inglenook.messages import verbatim
from inglenook.store.direct import as_json
from inglenook.store.faults import read_json

PATIENCE = 5  # seconds to wait for a lock or a connection

# The rollback journal stays: older SQLite builds have a rare fault in WAL mode.
# EXTRA also syncs the journal's removal, without which a power cut can undo a commit.
# On macOS, a sync that is not "full" stops at the drive's cache.
_PRAGMAS = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON"


def engine_for(given: str | sa.URL, patience: float) -> sa.Engine:
    unreadable = InglenookError(verbatim("A database URL starts with sqlite:/// or postgresql://."))
    try:
        url = sa.make_url(given)
    except (sa.exc.ArgumentError, ValueError):
        raise unreadable from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url, patience)
    if url.get_backend_name() != "sqlite" or url.host:
        raise unreadable
    if url.query:
        raise InglenookError(verbatim("An SQLite database URL names a file, and takes no options."))
    return _sqlite(url, patience)


def file_of(url: sa.URL) -> Path | None:
    """An SQLite database's file, unless it lives in memory."""
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        return None
    return Path(url.database).resolve()


def uri_of(path: PurePath) -> str:
    """Slashes are quoted too, or SQLite would refuse a network folder's server as an authority.

    "rw" makes no file, so a database whose drive has gone is not replaced by an empty one.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


def take_time(connection: sa.Connection) -> None:
    """For the rest of this transaction, a long wait for an answer is no sign of a fault."""
    if connection.dialect.name == "postgresql":
        driver: Any = connection.connection.driver_connection
        driver.answer_within = None


def _postgresql(url: sa.URL, patience: float) -> sa.Engine:
    if "@" in (url.host or ""):  # or else the rest of the password would be shown as a host
        raise InglenookError(verbatim("In a database URL, write a password’s @ as %40."))
    try:
        from inglenook.store import postgresql
    except ImportError:
        raise InglenookError(verbatim("PostgreSQL needs Inglenook’s “postgres” extra.")) from None
    return postgresql.engine_for(url, patience)


def _sqlite(url: sa.URL, patience: float) -> sa.Engine:
    path = file_of(url)
    target = uri_of(path) if path else ":memory:"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            target, timeout=patience, uri=True, check_same_thread=False, isolation_level=None
        )
        try:
            connection.executescript(_PRAGMAS)
        except sqlite3.Error:
            connection.close()  # Windows renames no file that is open, damaged or not
            raise
        return connection

    # One connection: threads queue for it, which is quicker than SQLite's sleeping on a lock.
    return sa.create_engine(
        url.set(drivername="sqlite"),
        creator=connect,
        poolclass=sa.QueuePool,
        pool_size=1,
        max_overflow=0,
        pool_timeout=patience,
        hide_parameters=True,
        json_serializer=as_json,
        json_deserializer=read_json,
    )
