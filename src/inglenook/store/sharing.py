"""Sharing a PostgreSQL database with other servers, and with other programs."""

import sqlalchemy as sa

from inglenook.store.versions import tables_in, version_of


def wait_for_turn(connection: sa.Connection) -> None:
    """Servers that start together take turns, for as long as an upgrade lasts."""
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(0x1267E)))


def move_aside(connection: sa.Connection) -> list[str]:
    """Where another program came first, Inglenook's tables go into a schema of their own.

    Gives the statements that lead there, which every later transaction must begin with.
    """
    schema = f"inglenook_{connection.scalar(sa.func.current_schema())}"
    if not sa.inspect(connection).has_schema(schema):
        if version_of(connection) or not tables_in(connection) or not _may_add_schema(connection):
            return []
        connection.execute(sa.schema.CreateSchema(schema))
    way = f"SET LOCAL search_path = {connection.dialect.identifier_preparer.quote(schema)}"
    connection.exec_driver_sql(way)
    return [way]


def _may_add_schema(connection: sa.Connection) -> bool:
    allowed = sa.func.has_database_privilege(sa.func.current_database(), "CREATE")
    return bool(connection.scalar(allowed))
