import shutil
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from inglenook.errors import InglenookError
from inglenook.store import tables, upgrades, versions
from inglenook.store.database import Database
from inglenook.store.schema import metadata
from inglenook.table.campaigns import Campaigns
from tests.archives import campaign, rows
from tests.store.old_versions import MIGRATIONS, drop_copies, first_version

SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def version(database):
    with database.reading() as connection:
        return versions.version_of(connection)


@pytest.fixture
def database(database_url):
    database = campaign(campaigns=Campaigns(Database(database_url))).campaigns.database
    yield database
    drop_copies(database)
    database.close()


@pytest.fixture
def newer_inglenook(database, tmp_path):
    """Opens the database as a version would whose one further migration has these lines."""

    def opens(*lines):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "next")
        (folder / "versions/next.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = 'next', {version(database)!r}\n"
            + "\n    ".join(["def upgrade():", *lines, "pass"])
        )
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(upgrades, "MIGRATIONS", str(folder))
            patch.setattr(versions, "CURRENT", "next")
            upgraded.append(Database(database.url))
        return upgraded[-1]

    upgraded = []
    yield opens
    for each in upgraded:
        each.close()


def test_the_last_migration_is_known_to_be_the_last(database):
    assert version(database) == versions.CURRENT


def test_the_migrations_build_exactly_the_schema(database):
    with database.reading() as connection:
        options = {"compare_server_default": True, "version_table": versions.VERSION_TABLE}
        options["include_name"] = lambda name, *_: name != "alembic_version"
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []
        for name, table in metadata.tables.items():  # Alembic does not compare primary keys
            built = sa.inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert built == table.primary_key.columns.keys()


def test_before_an_upgrade_a_copy_is_made_on_which_the_earlier_version_runs(
    database, newer_inglenook, tmp_path
):
    before, label = rows(database), f"inglenook_version_{version(database)}_"
    newer_inglenook("op.execute('DELETE FROM lines')")

    assert rows(database)["lines"] == []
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
        newer_inglenook("op.drop_table('lines')", "op.execute('DELETE FROM nowhere')")

    assert (rows(database), version(database)) == before


def test_a_newer_database_is_refused_by_name(database, newer_inglenook):
    newer_inglenook()

    with pytest.raises(InglenookError, match=r"\(version next\) needs a newer Inglenook"):
        Database(database.url)


@SQLITE
def test_an_upgrade_that_rebuilds_tables_keeps_their_rows_and_their_ties(database, newer_inglenook):
    before = rows(database)
    upgraded = newer_inglenook(
        "for name in ('tables', 'entries'):",
        "    with op.batch_alter_table(name, recreate='always') as batch:",
        "        batch.add_column(sa.Column('more', sa.Text))",
    )

    assert before["entries"]
    assert rows(upgraded) == before
    with upgraded.writing() as connection:
        tables.remove(connection, tables.listing(connection)[0]["id"])
    assert rows(upgraded)["entries"] == []


@SQLITE
def test_an_upgrade_that_would_orphan_rows_is_undone(database, newer_inglenook):
    before = rows(database)
    with pytest.raises(InglenookError, match="rows without their table"):
        newer_inglenook("op.execute('DELETE FROM tables')")

    assert rows(database) == before


def as_the_first_version_reads_it(database):
    with database.reading() as connection:
        return MigrationContext.configure(connection).get_current_revision()


@SQLITE
def test_the_first_version_is_turned_away_from_a_new_file(database):
    assert as_the_first_version_reads_it(database) == "2 or later"


def test_the_first_versions_database_is_adopted_and_then_turns_it_away(database_url, tmp_path):
    (tmp_path / "inglenook.db").touch()
    with first_version(database_url) as connection:
        tables.keep_setting(connection, "host_key", "the old key")

    for _ in range(2):
        with closing(Database(database_url)) as database:
            assert Campaigns(database).host_key() == "the old key"
            assert as_the_first_version_reads_it(database) == "2 or later"
            drop_copies(database)
