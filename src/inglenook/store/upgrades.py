"""Bringing a database up to date, after putting a copy of it aside."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from inglenook.errors import InglenookError
from inglenook.messages import verbatim
from inglenook.store import versions
from inglenook.store.engines import file_of
from inglenook.store.files import replacing

MIGRATIONS = "inglenook.store:migrations"


def upgrade(connection: sa.Connection) -> None:
    """Runs in the caller's transaction, so a migration that fails leaves nothing behind."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS)
    scripts = ScriptDirectory.from_config(config)
    found, first = versions.version_of(connection), versions.is_first(connection)
    if found and found not in {each.revision for each in scripts.walk_revisions()}:
        raise InglenookError(verbatim(f"This database (version {found}) needs a newer Inglenook."))
    if found:
        _put_aside(connection, f"version_{found}_{time.strftime('%Y%m%d_%H%M%S')}")
    # A new file is Inglenook's alone, while another program may yet come to a PostgreSQL schema.
    if first or (file_of(connection.engine.url) and not versions.tables_in(connection)):
        versions.turn_away_the_first(connection)
    if first:
        command.stamp(config, versions.FIRST)
    orphans = _orphans(connection)
    command.upgrade(config, "head")
    if _orphans(connection) > orphans:
        raise InglenookError(
            verbatim("The upgrade would have left rows without their table, and is undone.")
        )


def _orphans(connection: sa.Connection) -> int:
    """SQLite's foreign keys are off during an upgrade, so they are checked by hand."""
    if connection.dialect.name != "sqlite":
        return 0
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())


def _put_aside(connection: sa.Connection, label: str) -> None:
    if path := file_of(connection.engine.url):
        _copy_file(path, path.with_stem(f"{path.stem}_{label}"))
    else:
        _copy_schema(connection, f"inglenook_{label}")


def _copy_file(path: Path, copy: Path) -> None:
    try:
        with (
            replacing(copy) as draft,
            closing(sqlite3.connect(path)) as source,
            closing(sqlite3.connect(draft)) as target,
        ):
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        raise InglenookError(
            verbatim(f"The database needs an upgrade, but could not be backed up first: {error}.")
        ) from None


def _copy_schema(connection: sa.Connection, schema: str) -> None:
    """Tables, indexes and rows, so that the earlier Inglenook can run on the copy as it is."""
    found, copies = sa.MetaData(), sa.MetaData()
    found.reflect(connection, only=list(versions.our_tables(connection)))
    connection.execute(sa.schema.CreateSchema(schema))
    for table in found.sorted_tables:
        copy = table.to_metadata(copies, schema)
        copy.create(connection)
        connection.execute(copy.insert().from_select(table.c.keys(), table.select()))
