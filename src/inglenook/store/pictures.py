"""A table's pictures. One never changes once it is stored."""

from collections.abc import Collection

import sqlalchemy as sa

from inglenook.store.schema import pictures


def add(connection: sa.Connection, table_id: str, id: str, content: bytes) -> None:
    connection.execute(pictures.insert(), {"table_id": table_id, "id": id, "content": content})


def load(connection: sa.Connection, table_id: str, id: str) -> bytes | None:
    query = sa.select(pictures.c.content).where(pictures.c.table_id == table_id)
    content: bytes | None = connection.scalar(query.where(pictures.c.id == id))
    return content


def sizes(connection: sa.Connection, table_id: str) -> dict[str, int]:
    query = sa.select(pictures.c.id, sa.func.length(pictures.c.content))
    return dict(connection.execute(query.where(pictures.c.table_id == table_id)).all())


def remove(connection: sa.Connection, table_id: str, ids: Collection[str]) -> None:
    connection.execute(
        pictures.delete().where(pictures.c.table_id == table_id, pictures.c.id.in_(ids))
    )
