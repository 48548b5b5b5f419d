"""Until when each player counts as connected, for all the servers on one database."""

from collections.abc import Collection

import sqlalchemy as sa

from inglenook.store.schema import presence

SeatAt = tuple[str, str]
"""The ids of a table and of a seat there."""

_KEEP = sa.text(
    "INSERT INTO presence SELECT table_id, id, :until FROM seats"
    " WHERE table_id = :table AND id = :seat"
    " ON CONFLICT (table_id, seat) DO UPDATE SET until = excluded.until"
)


def load(connection: sa.Connection, tables: Collection[str]) -> dict[SeatAt, float]:
    rows = connection.execute(presence.select().where(presence.c.table_id.in_(tables)))
    return {(row.table_id, row.seat): row.until for row in rows}


def keep(connection: sa.Connection, seats: Collection[SeatAt], until: float) -> None:
    """In order, so that two servers never wait for each other's rows."""
    rows = [{"table": table, "seat": seat, "until": until} for table, seat in sorted(seats)]
    connection.execute(_KEEP, rows)
