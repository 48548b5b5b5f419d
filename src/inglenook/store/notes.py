"""Each seat's private notes. They stay out of the state and the journal, which a GM may save."""

import sqlalchemy as sa

from inglenook.store.schema import notes

_AT = notes.c.table_id == sa.bindparam("table")
_THOSE = _AT & (notes.c.seat == sa.bindparam("writer"))


def at(connection: sa.Connection, table_id: str) -> dict[str, str]:
    """By seat."""
    query = sa.select(*notes.c["seat", "text"]).where(_AT)
    return dict(sorted(connection.execute(query, {"table": table_id}).all()))


def keep(connection: sa.Connection, table_id: str, seat_id: str, text: str) -> None:
    connection.execute(notes.delete().where(_THOSE), {"table": table_id, "writer": seat_id})
    if text:
        connection.execute(notes.insert(), {"table_id": table_id, "seat": seat_id, "text": text})
