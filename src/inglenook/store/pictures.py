"""A table's pictures. One never changes once it is stored."""

import sqlalchemy as sa

from inglenook.store.schema import pictures


def add(connection: sa.Connection, table_id: str, id: str, content: bytes) -> None:
    connection.execute(pictures.insert(), {"table_id": table_id, "id": id, "content": content})


def load(connection: sa.Connection, table_id: str, id: str) -> bytes | None:
    query = sa.select(pictures.c.content).where(pictures.c.table_id == table_id)
    content: bytes | None = connection.scalar(query.where(pictures.c.id == id))
    return content


def ids(connection: sa.Connection, table_id: str) -> list[str]:
    query = sa.select(pictures.c.id).where(pictures.c.table_id == table_id)
    return sorted(connection.scalars(query))
