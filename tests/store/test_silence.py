"""Connections to PostgreSQL that neither answer nor end."""

from contextlib import closing, suppress

import pytest
import sqlalchemy as sa

from inglenook.store import engines, postgresql
from inglenook.store.database import Database
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Campaigns
from tests.playing import Evening, Person
from tests.relay import Relay
from tests.web.visiting import visit


@pytest.fixture
def url(postgres):
    return sa.make_url(postgres.new_url())


@pytest.fixture
def relay(postgres):
    with Relay(postgres.port) as relay:
        yield relay


@pytest.fixture
def evening(url, relay, monkeypatch):
    """Played through the relay, by a server with little patience."""
    with monkeypatch.context() as patch:
        patch.setattr("inglenook.store.database.IDLE", 1.5)
        database = Database(url.set(port=relay.port), patience=0.1)
    monkeypatch.setattr(postgresql, "GRACE", 1)
    with closing(database):
        yield Evening("epos", Campaigns(database))


def test_a_connection_that_fell_silent_between_commands_is_replaced(evening, relay):
    relay.fall_silent()
    evening.gm.sends("say", text="Still there?")

    assert "Still there?" in evening.gm.story[-1]


def test_silence_in_the_middle_of_a_page_is_a_message_and_the_next_is_served(evening, relay):
    def read_into_silence():
        with evening.table.reading() as transaction:
            relay.fall_silent()
            transaction.view(evening.gm.seat)

    with pytest.raises(StoreError, match="it has stopped answering"):
        read_into_silence()

    assert evening.gm.view["name"] == "The Mill at the Weir"


def test_a_server_that_dies_in_a_command_does_not_keep_the_table(evening, relay, url):
    with closing(Database(url)) as database:
        gm = Person(Campaigns(database).member(evening.gm.token))
        with suppress(StoreError), evening.table.writing():
            relay.fall_silent()
            gm.sends("say", text="We go on")

        assert "We go on" in gm.story[-1]


def test_work_that_is_known_to_be_long_is_waited_for(evening):
    with evening.campaigns.database.writing() as connection:
        engines.take_time(connection)
        assert connection.exec_driver_sql("SELECT 1 FROM pg_sleep(1.3)").scalar() == 1


def test_health_fails_when_all_is_silent_without_waiting_as_for_a_lock(evening, relay, monkeypatch):
    monkeypatch.setattr(postgresql, "GRACE", 3600)
    client = visit(evening)
    assert client.get("/health").status_code == 200
    relay.go_deaf()

    assert client.get("/health").status_code == 503
