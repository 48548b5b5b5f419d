"""The GM's characters who fight for the party."""

import pytest

from inglenook.engine.refusals import Refusal
from tests.web.visiting import visit


@pytest.fixture
def guide(evening):
    guide = evening.meets("Guide")
    guide.does("take_sides")
    return guide


def someone(gm):
    gm.sends("improvise")
    return gm.view["people"][-1]["id"]


def stats_for(gm, page):
    gm.sends("add_stats", page=page, preset=gm.view["presets"][0]["id"])
    return gm.playing(gm.view["people"][-1]["character"])


@pytest.mark.parametrize("stats_first", [False, True])
def test_whoever_travels_with_the_party_fights_for_it(gm, brand, chief, stats_first):
    page = someone(gm)
    gm.sends("enter", page=page, travels=not stats_first)
    companion = stats_for(gm, page)
    gm.sends("enter", page=page, travels=True)
    gm.sends("start_fight")

    assert brand.view["fight"]["party"] == [brand.id, companion.id]
    assert companion.fighter["targets"] == brand.fighter["targets"] == [chief.id]


def test_an_allys_numbers_stay_with_the_gm(evening, gm, brand, chief, guide):
    gm.sends("start_fight")
    assert brand.view["fight"]["waiting"] == [brand.id]
    brand.throws(2)
    assert gm.offer("Roll for the foes and Guide")["main"]
    gm.sends("close_round", faces=[2, 9])

    assert brand.story[-1] == "The throws of round 1 are in (Brand threw 2)"
    assert "throw" not in brand.view["fight"]["fighters"][guide.id]
    assert gm.offer("Apply and end the fight")["main"]


def test_changing_sides_stops_the_blows_between_new_friends(evening, gm, brand, chief):
    turncoat = evening.meets("Turncoat")
    gm.sends("start_fight")
    brand.throws(9, split={turncoat: 6})
    turncoat.does("take_sides")
    evening.round({chief: 2, turncoat: 2})

    assert turncoat.wounds == 0
    assert brand.fighter["targets"] == turncoat.fighter["targets"] == [chief.id]

    turncoat.does("take_sides", ally=False)
    assert brand.story[-1] == "Turncoat turns against the party"
    assert turncoat.fighter["targets"] == [brand.id]


def test_a_fallen_ally_is_tended_and_rests_and_is_no_beaten_foe(gm, brand, guide):
    guide.does("damage", amount=9)
    assert not brand.prompts("first_aid")
    guide.does("damage", amount=1)
    assert gm.view["beaten"] == []

    brand.taps("Tend Guide", faces=[10, 9])
    gm.sends("rest")
    assert guide.wounds == 10 - 3 - 3


def test_the_party_cannot_change_sides(gm, brand):
    with pytest.raises(Refusal, match="Brand is one of the party"):
        gm.sends("take_sides", character=brand.id, ally=False)


def test_a_beaten_person_leaves_the_scene_unless_taken_along(gm, brand):
    left = someone(gm)
    stats_for(gm, left).does("step_out")
    prisoner = someone(gm)
    stats = stats_for(gm, prisoner)
    stats.does("step_out")
    gm.sends("enter", page=prisoner, travels=True)
    gm.sends("clear_foes")

    assert [each["id"] for each in brand.view["people"]] == [prisoner]
    assert brand.view["characters"][stats.id]["foe"]


def test_the_gm_finds_a_hurt_ally_under_rest(evening, gm, brand, guide):
    guide.does("damage", amount=2)

    with visit(evening) as client:
        assert "First aid for Guide" in client.page(gm, panel="rest")
