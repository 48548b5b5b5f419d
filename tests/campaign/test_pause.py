from contextlib import suppress
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from inglenook.engine.commands.pause import Pause
from inglenook.engine.refusals import NotYours
from inglenook.store import schema
from inglenook.table.campaigns import Campaigns
from tests.playing import Evening
from tests.web.visiting import bearing, visit

PAUSE = {"type": "pause"}


def taps(person, key, **fields):
    return person.table.submit(person.seat, PAUSE | fields, key, person.token)


def all_that_is_kept(evening):
    """Every row of the database, but for the random names of the table and of all keys."""
    with evening.campaigns.database.reading() as connection:
        return [
            {key: value for key, value in row.items() if key not in ("hash", "table_id", "invite")}
            | {"id": row.get("id") == evening.table.id or row.get("id")}
            | {"key": len(row["key"] or "") if table is schema.entries else row.get("key")}
            for table in schema.metadata.sorted_tables
            for row in connection.execute(sa.select(table)).mappings()
        ]


@pytest.mark.parametrize(("game", "names"), [("epos", "Brand Ysa"), ("buddies", "Mara Pip")])
def test_nothing_stored_or_shown_depends_on_who_tapped(game, names):
    def paused_by(tapper, key, **fields):
        evening = Evening(game)
        people = [evening.gm, *map(evening.plays, names.split())]
        answer = taps(people[tapper], key, **fields)
        assert all(each.view["paused"] for each in people)
        assert not answer["yours"]
        return all_that_is_kept(evening), [evening.table.story(each.seat) for each in people]

    assert (
        paused_by(0, "the GM’s") == paused_by(1, None) == paused_by(2, "1", faces=[], insist=True)
    )


def test_a_retry_lays_no_lifted_card_again_even_on_another_server(
    on_each_database, evening, gm, brand
):
    def taps_at_a_new_server():
        client = visit(SimpleNamespace(campaigns=Campaigns(evening.campaigns.database)))
        headers = bearing(brand.token) | {"Idempotency-Key": "tap"}
        return client.post(f"/api/tables/{evening.table.id}/commands", json=PAUSE, headers=headers)

    first = taps_at_a_new_server().json()
    gm.sends("resume")

    assert taps_at_a_new_server().json()["seq"] == first["seq"]
    assert not gm.view["paused"]
    assert brand.story[-2:] == ["Someone asks for a pause", "Play goes on"]
    assert taps(gm, "tap")["seq"] != first["seq"]


def test_a_key_that_is_guessed_shows_nothing_without_the_tappers_token(evening, brand):
    card = taps(brand, "1")

    assert evening.table.submit(brand.seat, PAUSE, "1")["seq"] != card["seq"]


def test_a_tap_that_could_not_be_stored_pauses_when_it_is_sent_again(evening, gm, brand):
    with suppress(OSError), evening.table.writing() as transaction:
        evening.table.run(transaction, brand.seat, Pause(), "tap")
        raise OSError("The commit fails.")
    gm.sends("say", text="The spiders close in.")
    assert not gm.view["paused"]

    evening.table.submit(brand.seat, PAUSE, "tap")
    assert gm.view["paused"]


def test_a_second_tap_shows_nothing_but_a_later_one_pauses_again(evening, gm, brand):
    ysa = evening.plays("Ysa")
    taps(brand, "1")
    ysa.sends("pause")
    assert gm.story.count("Someone asks for a pause") == 1

    gm.sends("resume")
    taps(ysa, "1")
    assert gm.view["paused"]


def test_only_the_gm_lifts_the_card_so_the_tapper_need_not_step_up(gm, brand):
    card = brand.sends("pause")
    for lifting in (lambda: brand.sends("resume"), lambda: brand.undoes(card)):
        with pytest.raises(NotYours):
            lifting()
    brand.sends("say", text="Can we skip the spiders?", audience="gm")

    assert "spiders" in gm.story[-1]
    assert gm.view["paused"]
