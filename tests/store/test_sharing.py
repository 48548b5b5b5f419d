"""A PostgreSQL that other programs use too, and that its keeper has set up in their own way."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from inglenook.store.database import Database
from inglenook.table.campaigns import Campaigns
from tests.archives import campaign
from tests.playing import Evening, Person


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
        key = Campaigns(database).host_key()
        table = campaign(campaigns=Campaigns(database)).table.id

    with closing(Database(url)) as database:
        assert Campaigns(database).host_key() == key
        assert [each["id"] for each in Campaigns(database).tables()] == [table]
    for name in names:
        assert other_program.execute(f"TABLE {name}").fetchall() == [(version,)]


def test_a_program_that_comes_later_may_use_alembic_too(url, other_program):
    with closing(Database(url)) as database:
        key = Campaigns(database).host_key()
    other_program.execute("CREATE TABLE alembic_version AS SELECT '0001' AS version_num")

    with closing(Database(url)) as database:
        assert Campaigns(database).host_key() == key
    assert other_program.execute("TABLE alembic_version").fetchall() == [("0001",)]


def test_writers_take_turns_where_the_default_is_serializable(url):
    strict = f"{url}%20-cdefault_transaction_isolation%3Dserializable"
    with closing(Database(strict)) as database, ThreadPoolExecutor(4) as pool:
        gm = Evening("epos", Campaigns(database)).gm
        list(pool.map(lambda n: gm.sends("say", text=f"Line {n}"), range(20)))

        assert len(gm.story) == 20


def test_two_servers_play_through_one_connection_of_a_pooler(postgres, url, other_program):
    other_program.execute("CREATE TABLE settings AS SELECT 'theirs' AS value")
    with (
        postgres.pooled(url) as pooled,
        closing(Database(pooled)) as one,
        closing(Database(pooled)) as other,
    ):
        gm = Evening("epos", Campaigns(one)).gm
        for each in [gm, Person(Campaigns(other).member(gm.token))] * 8:
            each.sends("say", text="On we go")

        assert len(gm.story) == 16
        with psycopg.connect(pooled) as next_in_line:
            assert next_in_line.execute("TABLE settings").fetchall() == [("theirs",)]
