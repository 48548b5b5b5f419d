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
    query = sa.select(*presence.c["table_id", "seat", "until"])
    rows = connection.execute(query.where(presence.c.table_id.in_(tables))).all()
    return {(table, seat): until for table, seat, until in rows}


def keep(connection: sa.Connection, seats: Collection[SeatAt], until: float) -> None:
    """In order, so that two servers never wait for each other's rows."""
    rows = [{"table": table, "seat": seat, "until": until} for table, seat in sorted(seats)]
    connection.execute(_KEEP, rows)
