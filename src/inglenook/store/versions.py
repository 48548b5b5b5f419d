"""How a database says that it is Inglenook's, and which version."""

import sqlalchemy as sa

from inglenook.store.schema import metadata

VERSION_TABLE = "inglenook_version"
CURRENT = "0002"  # the last migration
# The first version kept its number under Alembic's usual name, which any program may be using.
FIRST = "0001"
_FIRST_TABLES = {"settings", "tables", "seats", "keys", "entries", "lines", "pictures"}
_USUAL = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32)))
_LATER = "2 or later"


def version_of(connection: sa.Connection) -> str | None:
    """None if Inglenook has nothing here."""
    if is_first(connection):
        return FIRST
    if VERSION_TABLE not in tables_in(connection):
        return None
    return connection.scalar(sa.table(VERSION_TABLE, sa.column("version_num", sa.Text)).select())


def is_first(connection: sa.Connection) -> bool:
    """Whether the first version was the last to open this database."""
    names = tables_in(connection)
    if VERSION_TABLE in names or not names >= _FIRST_TABLES | {_USUAL.name}:
        return False
    return FIRST in connection.scalars(_USUAL.select()).all()


def turn_away_the_first(connection: sa.Connection) -> None:
    """Leave a number where the first version looks, so that it asks for a newer Inglenook."""
    _USUAL.create(connection, checkfirst=True)
    connection.execute(_USUAL.delete().where(_USUAL.c.version_num == FIRST))
    connection.execute(_USUAL.insert().values(version_num=_LATER))


def tables_in(connection: sa.Connection) -> set[str]:
    return set(sa.inspect(connection).get_table_names())


def our_tables(connection: sa.Connection) -> set[str]:
    label = _USUAL.name if is_first(connection) else VERSION_TABLE
    return tables_in(connection) & {label, *_FIRST_TABLES, *metadata.tables}
