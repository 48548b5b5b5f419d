"""Seats, and the keys that open them. Only a key's hash is stored."""

import hashlib
from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

import sqlalchemy as sa

from inglenook.engine.seat import TableSeat
from inglenook.store import direct
from inglenook.store.schema import keys, seats

Kind = Literal["token", "rejoin", "join", "claim"]
"""What a key is for. It is part of the hash, so no key ever passes for one of another kind."""

# A row's `kind` starts as its key's, and then follows what has become of the key.
ClaimState = Literal["claim", "admitted", "refused"]
EARLIER = "earlier"  # a token of a seat that has been given a newer one


class Claim(NamedTuple):
    id: str
    seat: str
    state: ClaimState
    expires: float


class Token(NamedTuple):
    seat: str
    played: float
    """When its table was last played."""


class Devices(NamedTuple):
    """How many tokens a seat has."""

    all: int
    earlier: int


_AT = (
    sa.select(*seats.c["id", "name", "role"])
    .where(seats.c.table_id == sa.bindparam("table"))
    .order_by(seats.c.joined)
)
_OPENED = (
    "SELECT seats.table_id, id, name, role FROM keys "
    "JOIN seats ON seats.table_id = keys.table_id AND id = seat "
    "WHERE hash = ? AND (expires IS NULL OR expires > ?)"
)
_TOKENS = "SELECT hash, seat, played FROM keys JOIN tables ON id = table_id WHERE hash IN ({})"
_CLAIMS = (
    "SELECT hash, seat, kind, expires FROM keys "
    "WHERE table_id = ? AND expires > ? AND kind IN (?, ?, ?) ORDER BY expires, hash"
)
_CLAIM_STATES = get_args(ClaimState)


def at(connection: sa.Connection, table_id: str) -> dict[str, TableSeat]:
    rows = connection.execute(_AT, {"table": table_id}).all()
    return {id: TableSeat(id, name, role) for id, name, role in rows}


def joined(connection: sa.Connection, table_id: str) -> dict[str, int]:
    """The entry at which each seat was taken."""
    query = sa.select(*seats.c["id", "joined"]).where(seats.c.table_id == table_id)
    return {row.id: row.joined for row in connection.execute(query)}


def add(connection: sa.Connection, table_id: str, seat: TableSeat, joined: int) -> None:
    connection.execute(seats.insert(), {"table_id": table_id, "joined": joined, **vars(seat)})


def remove(connection: sa.Connection, table_id: str, seat_id: str) -> None:
    drop_keys(connection, table_id, seat_id)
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
    add_hashed_key(connection, kind, _hash(kind, key), table_id, seat_id, expires)


def add_hashed_key(
    connection: sa.Connection,
    kind: Kind,
    hash: str,
    table_id: str,
    seat_id: str,
    expires: float | None = None,
) -> None:
    if kind == "token":
        before = keys.update().where(_of(table_id, seat_id), keys.c.kind == "token")
        connection.execute(before.values(kind=EARLIER))
    row = {"table_id": table_id, "seat": seat_id, "kind": kind, "expires": expires}
    connection.execute(keys.insert(), {"hash": hash, **row})


def opened_by(
    connection: sa.Connection, kind: Kind, key: str, now: float
) -> tuple[str, TableSeat] | None:
    """The table's id and the seat that a key opens."""
    for table_id, *seat in direct.run(connection, _OPENED, _hash(kind, key), now):
        return table_id, TableSeat(*seat)
    return None


def drop_key(connection: sa.Connection, kind: Kind, key: str) -> bool:
    return connection.execute(keys.delete().where(keys.c.hash == _hash(kind, key))).rowcount > 0


def drop_keys(connection: sa.Connection, table_id: str, seat_id: str, but: str = "") -> None:
    """Everything that leads to a seat, except the token `but`."""
    others = keys.c.hash != _hash("token", but)
    connection.execute(keys.delete().where(_of(table_id, seat_id), others))


def drop_earlier_keys(connection: sa.Connection, table_id: str, seat_id: str) -> None:
    """Everything that leads to a seat, except its newest token."""
    connection.execute(keys.delete().where(_of(table_id, seat_id), keys.c.kind != "token"))


def drop_expired(connection: sa.Connection, table_id: str, now: float) -> None:
    connection.execute(keys.delete().where(keys.c.table_id == table_id, keys.c.expires <= now))


def tokens(connection: sa.Connection, given: Collection[str]) -> dict[str, Token]:
    """Those of these tokens that open a seat."""
    hashed = {_hash("token", each): each for each in given}
    query = _TOKENS.format(", ".join("?" * len(hashed)) or "NULL")
    return {hashed[hash]: Token(*token) for hash, *token in direct.run(connection, query, *hashed)}


def devices(connection: sa.Connection, table_id: str) -> dict[str, Devices]:
    earlier = sa.func.count(sa.case((keys.c.kind == EARLIER, 1)))
    query = sa.select(keys.c.seat, sa.func.count(), earlier).group_by(keys.c.seat)
    query = query.where(keys.c.table_id == table_id, keys.c.kind.in_(["token", EARLIER]))
    return {seat: Devices(*counts) for seat, *counts in connection.execute(query)}


def token_hash(token: str) -> str:
    return _hash("token", token)


def claim_id(key: str) -> str:
    return _hash("claim", key)


def claims(connection: sa.Connection, table_id: str, now: float) -> list[Claim]:
    """Those that have not run out, the oldest first."""
    return [Claim(*row) for row in direct.run(connection, _CLAIMS, table_id, now, *_CLAIM_STATES)]


def update_claim(connection: sa.Connection, claim: Claim) -> None:
    that = keys.update().where(keys.c.hash == claim.id)
    connection.execute(that.values(kind=claim.state, expires=claim.expires))


def drop_claims(connection: sa.Connection, table_id: str) -> None:
    those = keys.c.table_id == table_id, keys.c.kind.in_(_CLAIM_STATES)
    connection.execute(keys.delete().where(*those))


def _of(table_id: str, seat_id: str) -> sa.ColumnElement[bool]:
    return (keys.c.table_id == table_id) & (keys.c.seat == seat_id)


def _hash(kind: Kind, key: str) -> str:
    # Keys are long and random, so a plain hash cannot be searched backwards.
    return hashlib.sha256(ascii((kind, key)).encode()).hexdigest()
