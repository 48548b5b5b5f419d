"""Writing thousands of rows. SQLAlchemy takes longer to bind their values than SQLite to store."""

from collections.abc import Iterable

import sqlalchemy as sa


def execute(connection: sa.Connection, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
    """The statement has a question mark for each of a row's values, which are plain ones."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    if given := list(rows):
        connection.exec_driver_sql(statement.replace("?", mark), given)
