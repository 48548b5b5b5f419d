"""A PostgreSQL that other programs use too, and that its keeper has set up in their own way."""

from contextlib import closing

import psycopg
import pytest

from inglenook.store.database import Database
from inglenook.table.house import House
from tests.archives import campaign


@pytest.fixture
def url(postgres):
    return postgres.new_url()


@pytest.fixture
def other_program(url):
    with psycopg.connect(url, autocommit=True) as connection:
        yield connection


@pytest.mark.parametrize("version", ["0001", "ae1027a6acf"])
def test_another_programs_tables_are_left_alone_whatever_they_are_called(
    url, other_program, version
):
    names = ("alembic_version", "settings", "tables", "keys")
    for name in names:
        other_program.execute(f"CREATE TABLE {name} AS SELECT '{version}' AS version_num")
    with closing(Database(url)) as database:
        key, table = House(database).host_key(), campaign(house=House(database)).table.id

    with closing(Database(url)) as database:
        assert House(database).host_key() == key
        assert [each["id"] for each in House(database).tables()] == [table]
    for name in names:
        assert other_program.execute(f"TABLE {name}").fetchall() == [(version,)]


def test_a_program_that_comes_later_may_use_alembic_too(url, other_program):
    with closing(Database(url)) as database:
        key = House(database).host_key()
    other_program.execute("CREATE TABLE alembic_version AS SELECT '0001' AS version_num")

    with closing(Database(url)) as database:
        assert House(database).host_key() == key
    assert other_program.execute("TABLE alembic_version").fetchall() == [("0001",)]
