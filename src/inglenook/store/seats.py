"""Seats, and the keys that open them. Only a key's hash is stored."""

import hashlib
from typing import Literal

import sqlalchemy as sa

from inglenook.engine.seat import Seat
from inglenook.store.schema import keys, seats

Kind = Literal["token", "rejoin", "join"]

_AT = (
    sa.select(*seats.c["id", "name", "role"])
    .where(seats.c.table_id == sa.bindparam("table"))
    .order_by(seats.c.joined)
)
_OPENED = (
    sa.select(*seats.c["table_id", "id", "name", "role"])
    .join_from(keys, seats, (seats.c.table_id == keys.c.table_id) & (seats.c.id == keys.c.seat))
    .where(keys.c.hash == sa.bindparam("hash"))
    .where(keys.c.expires.is_(None) | (keys.c.expires > sa.bindparam("now")))
)


def at(connection: sa.Connection, table_id: str) -> dict[str, Seat]:
    rows = connection.execute(_AT, {"table": table_id}).all()
    return {id: Seat(id, name, role) for id, name, role in rows}


def joined(connection: sa.Connection, table_id: str) -> dict[str, int]:
    """The entry at which each seat was taken."""
    query = sa.select(*seats.c["id", "joined"]).where(seats.c.table_id == table_id)
    return {row.id: row.joined for row in connection.execute(query)}


def add(connection: sa.Connection, table_id: str, seat: Seat, joined: int) -> None:
    connection.execute(seats.insert(), {"table_id": table_id, "joined": joined, **vars(seat)})


def remove(connection: sa.Connection, table_id: str, seat_id: str) -> None:
    connection.execute(keys.delete().where(keys.c.table_id == table_id, keys.c.seat == seat_id))
    connection.execute(seats.delete().where(seats.c.table_id == table_id, seats.c.id == seat_id))


def add_key(
    connection: sa.Connection,
    kind: Kind,
    key: str,
    table_id: str,
    seat_id: str,
    expires: float | None = None,
) -> None:
    drop_key(connection, kind, key)
    row = {"table_id": table_id, "seat": seat_id, "kind": kind, "expires": expires}
    connection.execute(keys.insert(), {"hash": _hash(kind, key), **row})


def opened_by(
    connection: sa.Connection, kind: Kind, key: str, now: float
) -> tuple[str, Seat] | None:
    """The table's id and the seat that a key opens."""
    row = connection.execute(_OPENED, {"hash": _hash(kind, key), "now": now}).first()
    return (row.table_id, Seat(row.id, row.name, row.role)) if row else None


def drop_key(connection: sa.Connection, kind: Kind, key: str) -> bool:
    return connection.execute(keys.delete().where(keys.c.hash == _hash(kind, key))).rowcount > 0


def _hash(kind: Kind, key: str) -> str:
    # Keys are long and random, so a plain hash cannot be searched backwards.
    return hashlib.sha256(ascii((kind, key)).encode()).hexdigest()
