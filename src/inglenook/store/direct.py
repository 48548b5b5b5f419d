"""SQL that goes straight to the driver: that of every tap, and that for thousands of rows.

SQLAlchemy takes several times as long over a statement as SQLite does. These are written so that
both databases know them, with a question mark for each value. Values are plain ones.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json


def run(connection: sa.Connection, statement: str, *values: object) -> Sequence[Any]:
    """Gives the rows that it finds, if it looks for any."""
    with closing(connection.connection.cursor()) as cursor:
        cursor.execute(_marked(connection, statement), values)
        return cursor.fetchall() if cursor.description else ()


def for_each(connection: sa.Connection, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
    if given := list(rows):
        with closing(connection.connection.cursor()) as cursor:
            cursor.executemany(_marked(connection, statement), given)


def as_json(value: object) -> str:
    return to_json(value).decode()


def _marked(connection: sa.Connection, statement: str) -> str:
    return statement if connection.dialect.paramstyle == "qmark" else statement.replace("?", "%s")
