"""The current state of each table, and the server's few settings."""

from collections.abc import Collection
from typing import Any, NamedTuple

import sqlalchemy as sa

from inglenook.store.schema import settings, tables


class Record(NamedTuple):
    id: str
    game: str
    format: int
    revision: int
    name: str
    played: float
    invite: str
    state: str


def add(connection: sa.Connection, record: Record) -> None:
    connection.execute(tables.insert(), record._asdict())


def load(connection: sa.Connection, id: str, *, lock: bool = False) -> Record | None:
    query = sa.select(tables).where(tables.c.id == id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Record(*row) if row else None


def update(connection: sa.Connection, id: str, **values: Any) -> None:
    connection.execute(tables.update().where(tables.c.id == id), values)


def listing(connection: sa.Connection) -> list[dict[str, Any]]:
    """Every table, the last played first."""
    query = sa.select(*tables.c["id", "name", "game", "played"]).order_by(tables.c.played.desc())
    return [dict(row) for row in connection.execute(query).mappings()]


def invited_to(connection: sa.Connection, invite: str) -> str | None:
    id: str | None = connection.scalar(sa.select(tables.c.id).where(tables.c.invite == invite))
    return id


def revisions(connection: sa.Connection, ids: Collection[str]) -> dict[str, int]:
    query = sa.select(*tables.c["id", "revision"]).where(tables.c.id.in_(ids))
    return {row.id: row.revision for row in connection.execute(query)}


def setting(connection: sa.Connection, name: str) -> str | None:
    query = sa.select(settings.c.value).where(settings.c.name == name)
    value: str | None = connection.scalar(query)
    return value


def keep_setting(connection: sa.Connection, name: str, value: str) -> None:
    connection.execute(settings.delete().where(settings.c.name == name))
    connection.execute(settings.insert(), {"name": name, "value": value})
