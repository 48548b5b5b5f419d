"""Databases as earlier versions leave them."""

from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from inglenook.store import engines, upgrades

MIGRATIONS = Path(upgrades.__file__).parent / "migrations"


@contextmanager
def first_version(url):
    """Gives an empty database the first version's tables, and a connection to fill them."""
    engine, scripts = engines.engine_for(url, engines.PATIENCE), ScriptDirectory(MIGRATIONS)
    with engine.begin() as connection:
        with Operations.context(context := MigrationContext.configure(connection)):
            scripts.get_revision("0001").module.upgrade()
        context.stamp(scripts, "0001")
        yield connection
    engine.dispose()


def drop_copies(database):
    """The next test's copy may be made in the same second."""
    with database.writing() as connection:
        for schema in sa.inspect(connection).get_schema_names():
            if schema.startswith("inglenook_version_"):
                connection.execute(sa.schema.DropSchema(schema, cascade=True))
