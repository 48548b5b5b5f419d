"""Each table's name and revision, and the server's few settings."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from inglenook.messages import _
from inglenook.store import direct
from inglenook.store.engines import take_time
from inglenook.store.faults import StoreError
from inglenook.store.schema import entries, settings, tables


class Record(NamedTuple):
    id: str
    game: str
    format: int
    revision: int
    name: str
    played: float
    invite: str


_DELETED = "deleted "  # and a table's id, as the name of a setting
_WHOLE = tables.c.arriving.is_(None)
_THAT = tables.c.id == sa.bindparam("table")
_LOAD = f"SELECT {', '.join(Record._fields)} FROM tables WHERE id = ? AND arriving IS NULL"
_MOVE_ON = "UPDATE tables SET revision = ?, played = ?, name = ? WHERE id = ?"


def add(connection: sa.Connection, record: Record, arriving: float | None = None) -> None:
    try:
        connection.execute(tables.insert(), record._asdict() | {"arriving": arriving})
    except sa.exc.IntegrityError:  # a request was sent again before its first answer
        raise StoreError(_("That table is still being made. Try again in a moment.")) from None


def load(connection: sa.Connection, id: str, *, lock: bool = False) -> Record | None:
    if not id.isprintable():  # PostgreSQL refuses even to look for a NUL
        return None
    locks_the_row = lock and connection.dialect.name == "postgresql"  # SQLite has locked them all
    found = direct.run(connection, f"{_LOAD} FOR UPDATE" if locks_the_row else _LOAD, id)
    return Record(*found[0]) if found else None


def move_on(connection: sa.Connection, to: Record) -> None:
    direct.run(connection, _MOVE_ON, to.revision, to.played, to.name, to.id)


def update(connection: sa.Connection, id: str, **values: Any) -> None:
    connection.execute(tables.update().where(_THAT), {"table": id, **values})


def remove(connection: sa.Connection, id: str) -> None:
    """Its state, seats, keys, journal and pictures go with it."""
    take_time(connection)
    connection.execute(tables.delete().where(tables.c.id == id))


def note_deleted(connection: sa.Connection, id: str) -> None:
    """So no server takes it for lost."""
    keep_setting(connection, _DELETED + id, "")


def deleted(connection: sa.Connection) -> set[str]:
    query = sa.select(settings.c.name).where(settings.c.name.startswith(_DELETED))
    return {name.removeprefix(_DELETED) for name in connection.scalars(query)}


def arrive(connection: sa.Connection, record: Record, now: float) -> bool:
    """Add a table that nothing shows yet. False if an earlier attempt has added this very one."""
    query = sa.select(*tables.c["revision", "played", "arriving"]).where(_THAT).with_for_update()
    if found := connection.execute(query, {"table": record.id}).first():
        if found.arriving is None or found[:2] == (record.revision, record.played):
            return False
        remove(connection, record.id)
    add(connection, record, arriving=now)
    return True


def hold_arriving(connection: sa.Connection, id: str, now: float) -> bool:
    """Lock a table that is being read in. False if it is whole by now, or gone."""
    query = tables.update().where(tables.c.id == id, ~_WHOLE).values(arriving=now)
    return bool(connection.execute(query).rowcount)


def last_entry(connection: sa.Connection, id: str) -> int:
    query = sa.select(sa.func.max(entries.c.seq)).where(entries.c.table_id == id)
    return connection.scalar(query) or 0


def played_at(connection: sa.Connection, id: str, revisions: Collection[int]) -> dict[int, float]:
    """When the table was last played, as of now and as of each of those revisions."""
    then = sa.select(*entries.c["seq", "time"]).where(entries.c.table_id == id)
    now = sa.select(*tables.c["revision", "played"]).where(tables.c.id == id)
    found = [
        *connection.execute(then.where(entries.c.seq.in_(revisions))),
        *connection.execute(now),
    ]
    return {row[0]: row[1] for row in found}


def remove_abandoned(connection: sa.Connection, before: float) -> None:
    """What imports left behind when their process was killed."""
    take_time(connection)
    connection.execute(tables.delete().where(tables.c.arriving < before))


def listing(connection: sa.Connection) -> list[dict[str, Any]]:
    """Every table, the last played first."""
    query = sa.select(*tables.c["id", "name", "game", "played", "revision"]).where(_WHOLE)
    query = query.order_by(tables.c.played.desc(), tables.c.id)
    return [dict(row) for row in connection.execute(query).mappings()]


def invited_to(connection: sa.Connection, invite: str) -> str | None:
    if not invite.isprintable():
        return None
    id: str | None = connection.scalar(sa.select(tables.c.id).where(tables.c.invite == invite))
    return id


def revisions(connection: sa.Connection, ids: Collection[str]) -> dict[str, int]:
    query = sa.select(*tables.c["id", "revision"]).where(tables.c.id.in_(ids))
    return dict(connection.execute(query).all())


def setting(connection: sa.Connection, name: str) -> str | None:
    query = sa.select(settings.c.value).where(settings.c.name == name)
    value: str | None = connection.scalar(query)
    return value


def keep_setting(connection: sa.Connection, name: str, value: str, *, replace: bool = True) -> None:
    """One statement, which both databases know, since several servers may write at once."""
    otherwise = "UPDATE SET value = :value" if replace else "NOTHING"
    upsert = f"INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name) DO {otherwise}"
    connection.execute(sa.text(upsert), {"name": name, "value": value})
