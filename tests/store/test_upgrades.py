import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from inglenook.errors import InglenookError
from inglenook.store import upgrades
from inglenook.store.database import Database
from inglenook.store.schema import metadata
from inglenook.table.house import House
from tests.archives import campaign, rows


def version(database):
    with database.reading() as connection:
        return MigrationContext.configure(connection).get_current_revision()


@pytest.fixture
def database(database_url):
    database = campaign(house=House(Database(database_url))).house.database
    yield database
    with database.writing() as connection:  # the next test's copy may be made in the same second
        for schema in sa.inspect(connection).get_schema_names():
            if schema.startswith("inglenook_version_"):
                connection.execute(sa.schema.DropSchema(schema, cascade=True))
    database.close()


@pytest.fixture
def newer_inglenook(database, tmp_path):
    """Opens the database as a version would whose one further migration runs this SQL."""

    def opens(*statements):
        folder = shutil.copytree(Path(upgrades.__file__).parent / "migrations", tmp_path / "next")
        (folder / "versions/next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', {version(database)!r}\n"
            f"def upgrade():\n    for each in {statements!r}: op.execute(each)\n"
        )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(upgrades, "MIGRATIONS", str(folder))
            Database(database.url).close()

    return opens


def test_the_migrations_build_exactly_the_schema(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        for name, table in metadata.tables.items():  # Alembic does not compare primary keys
            built = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert built == table.primary_key.columns.keys()


def test_before_an_upgrade_a_copy_is_made_on_which_the_earlier_version_runs(
    database, newer_inglenook, tmp_path
):
    before, label = rows(database), f"inglenook_version_{version(database)}_"
    newer_inglenook("DELETE FROM tables")

    assert rows(database)["tables"] == []
    if database.url.get_backend_name() == "sqlite":
        [file] = tmp_path.glob(f"{label}*.db")
        assert file.stat().st_mode & 0o077 == 0
        copy = Database(f"sqlite:///{file}")
    else:
        with database.reading() as connection:
            schema = max(s for s in sa.inspect(connection).get_schema_names() if label in s)
        copy = Database(database.url.update_query_dict({"options": f"-csearch_path={schema}"}))
    assert rows(copy) == before
    copy.close()


def test_an_upgrade_that_fails_halfway_changes_nothing(database, newer_inglenook):
    before = rows(database), version(database)
    with pytest.raises(InglenookError, match="nowhere"):
        newer_inglenook("DROP TABLE lines", "DELETE FROM nowhere")

    assert (rows(database), version(database)) == before


def test_a_newer_database_is_refused_by_name(database, newer_inglenook):
    newer_inglenook()

    with pytest.raises(InglenookError, match=r"\(version next\) needs a newer Inglenook"):
        Database(database.url)
