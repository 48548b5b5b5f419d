import pytest

from inglenook.engine.refusals import NotYours, Objection, Refusal
from tests.games.epos.playing import EposEvening


def rules_on(gm, fighter, **circumstances):
    gm.sends("circumstance", character=fighter.id, **circumstances)


@pytest.fixture
def thugs(evening, gm, brand):
    """Four of them, all on Brand."""
    thugs = [evening.meets(f"Thug {n}", weapon_skill=3) for n in "1234"]
    gm.sends("start_fight")
    return thugs


def test_each_of_the_five_intents_has_its_combat_power(brand, duel):
    brand.sets("attributes.dexterity", 7)
    powers = {"attack": 6, "defend": 12, "move": 7, "simple": 3, "concentrate": 0}

    assert brand.fighter["powers"] == powers


def test_modifiers_come_after_doubling_and_never_go_below_0(gm, brand, duel):
    brand.does("damage", amount=6)
    rules_on(gm, brand, modifier=-2)

    assert list(brand.fighter["powers"].values()) == [3, 9, 3, 1, 0]


def test_defending_takes_a_weapon(evening, gm, chief):
    tam = evening.makes(
        "Tam", attributes=dict.fromkeys(evening.plays("Odo").sheet["attributes"], 5)
    )
    gm.sends("start_fight")

    with pytest.raises(Objection, match="Defending unarmed is Move"):
        tam.declares("defend")


@pytest.mark.parametrize("points", [(6,), (3, 3), (2, 4), (3, 1, 1, 1), (1, 2)])
def test_six_points_are_split_freely_and_one_throw_serves_them_all(gm, brand, thugs, points):
    brand.throws(9, split=dict(zip(thugs, points, strict=False)))
    gm.sends("close_round", faces=[2, 2, 2, 2])
    result = gm.view["fight"]["result"]

    assert [hit["total"] for hit in result["hits"]] == [9 + n for n in points]
    assert [miss["against"] for miss in result["misses"]] == [9 + n for n in (*points, 0, 0, 0)][:4]


def test_nobody_places_more_than_they_have(brand, thugs):
    with pytest.raises(Objection, match="has 6 to place, not 7"):
        brand.throws(split={thugs[0]: 4, thugs[1]: 3})


def test_a_defender_places_points_only_on_attackers(evening, gm, brand, ysa, chief):
    other = evening.meets("Other")
    gm.sends("start_fight")
    brand.declares("defend")

    with pytest.raises(Refusal, match="not being attacked by Other"):
        brand.throws(split={other: 2})


def test_damage_is_the_weapon_plus_half_the_margin_less_armour(evening, brand, chief, duel):
    evening.round({brand: 2, chief: 8})  # 13 against 8: sword 3, margin +2, mail −2

    assert (brand.wounds, chief.wounds) == (3, 0)
    assert brand.story[-1] == "Chief hits Brand for 3 damage"


def test_a_hit_deals_at_least_1(evening, brand, chief, duel):
    brand.sets("armour", "plate")
    evening.round({brand: 2, chief: 4})

    assert brand.wounds == 1


@pytest.mark.parametrize(("reflexes", "wounds"), [(10, (0, 3)), (11, (0, 0)), (12, (1, 0))])
def test_a_tie_goes_to_the_higher_reflexes(evening, brand, chief, duel, reflexes, wounds):
    chief.sets("reflexes", reflexes)
    evening.round({brand: 4, chief: 5})

    assert (brand.wounds, chief.wounds) == wounds


@pytest.mark.parametrize("intent", ["defend", "move", "simple", "concentrate"])
def test_only_an_attacker_wounds(evening, brand, chief, duel, intent):
    brand.declares(intent)
    evening.round({brand: (10, 9), chief: 2})

    assert brand.story[-2:] == ["Round 1", "Nobody is hit"]


@pytest.mark.parametrize(("anyone_can_wound", "wounds"), [(False, 0), (True, 7)])
def test_weapon_skill_0_cannot_wound(evening, brand, chief, duel, anyone_can_wound, wounds):
    evening.house_rule("always_a_point", anyone_can_wound)
    chief.sets("weapon_skill", 0)
    evening.round({brand: 2, chief: (10, 9)})

    assert brand.wounds == wounds


def test_all_hits_land_together_so_whoever_goes_down_still_strikes(evening, brand, chief, duel):
    other = evening.meets("Other")
    brand.does("damage", amount=11)
    brand.throws(8, split={chief: 5})
    evening.round({chief: 2, other: 9})

    assert (brand.status, chief.wounds) == ("Down", 6)


def test_the_immobile_do_not_throw_and_count_0(gm, brand, chief, duel):
    rules_on(gm, chief, immobile=True)
    with pytest.raises(Refusal, match="counts 0"):
        chief.throws(9)
    brand.throws(1, 7)

    (miss,) = gm.view["fight"]["result"]["misses"]
    assert (miss["total"], miss["against"]) == (-1, 0)


def test_the_gm_edits_the_result_and_it_is_applied_once(evening, gm, brand, chief, duel):
    evening.round({brand: 2, chief: 8}, damage={chief.id: {brand.id: 0}, brand.id: {chief.id: 4}})
    with pytest.raises(Refusal, match="Not everyone has thrown"):
        gm.sends("apply_round")

    assert (brand.wounds, chief.wounds) == (0, 4)


def test_throwing_fixes_the_split_and_there_is_one_throw(evening, brand, chief, duel):
    brand.throws(5)
    late = evening.meets("Latecomer")

    assert brand.fighter["split"] == {chief.id: 6, late.id: 0}
    with pytest.raises(Objection, match="has thrown"):
        brand.declares("defend")
    with pytest.raises(Refusal, match="has thrown"):
        brand.throws(9)


def test_everyone_sees_intents_and_a_throw_only_once_the_round_is_closed(gm, brand, ysa, duel):
    brand.throws(10, 7)
    assert ysa.view["fight"]["fighters"][brand.id]["doing"] == "attacks Chief"
    assert ysa.view["fight"]["fighters"][brand.id]["throw"] is None
    assert "17" not in str(ysa.story)
    gm.sends("close_round", faces=[4, 9])

    assert ysa.story[-1] == "The throws of round 1 are in (Brand threw 17 (10, 7), Ysa threw 4)"
    assert "result" not in ysa.view["fight"]


def test_a_lone_opponent_gets_all_points_and_several_share_them(evening, brand, chief, duel):
    assert brand.fighter["split"] == {chief.id: 6}
    other = evening.meets("Other")

    assert brand.fighter["split"] == {chief.id: 3, other.id: 3}


def test_intent_and_split_carry_over_until_a_target_falls(evening, gm, brand, thugs):
    brand.throws(6, split={thugs[1]: 4, thugs[2]: 2})
    gm.sends("close_round", faces=[2, 2, 2, 2])
    gm.sends("apply_round")
    assert list(brand.fighter["split"].values()) == [0, 4, 2, 0]

    thugs[1].does("damage", amount=10)
    assert brand.fighter["doing"] == "attacks Thug 3"
    assert list(brand.fighter["split"].values()) == [2, 2, 2]


def test_the_two_sides_pair_off_by_themselves(evening, gm, brand):
    evening.plays("Odo")
    evening.adds_foes("Thug", count=3)
    gm.sends("start_fight")

    assert [each["doing"] for each in brand.view["fight"]["fighters"].values()] == [
        f"attacks {name}" for name in ("Thug 1", "Thug 2", "Brand", "Odo", "Brand")
    ]


def test_a_hidden_foe_joins_the_fight_when_it_is_revealed(evening, brand, duel):
    before = brand.view["fight"]
    lurker = evening.meets("Lurker", hidden=True)
    assert brand.view["fight"] == before
    lurker.does("reveal")

    assert brand.view["fight"]["fighters"][lurker.id]["doing"] == "attacks Brand"


def test_the_order_is_the_gms_word_or_a_reflex_check(gm, brand, chief, duel):
    gm.sends("order", first=[chief.id])
    assert list(brand.view["fight"]["fighters"]) == [chief.id, brand.id]
    gm.sends("order", faces=[5, 5])

    assert brand.story[-2:] == [
        "Brand checks Reflexes: 16 (threw 5; 5 + 11)",
        "The order is Brand and Chief",
    ]


@pytest.mark.parametrize(("face", "status"), [(4, "Fled"), (9, "")])
def test_whoever_flees_unhit_is_away(evening, brand, chief, duel, face, status):
    brand.declares("flee")
    evening.round({brand: 5, chief: face})

    assert brand.status == status


def test_surrender_takes_one_out_of_the_fight_and_the_beaten_can_be_cleared(gm, brand, chief, duel):
    chief.does("step_out")
    assert brand.view["fight"]["one_sided"]
    brand.does("step_out")
    gm.sends("end_fight")
    gm.sends("clear_foes")

    assert (brand.status, brand.sees("Chief")) == ("", None)


def test_the_last_round_and_the_end_are_one_step_that_can_be_undone(
    evening, gm, brand, chief, duel
):
    brand.throws(10, 10, 9)
    gm.sends("close_round", faces=[2])
    before = gm.view["fight"]
    assert before["result"]["decides"]
    last = gm.sends("apply_round", end=True)
    assert brand.story[-2:] == ["Chief is Down", "The fight is over"]
    gm.undoes(last)

    assert (gm.view["fight"], chief.wounds) == (before, 0)


def test_a_throw_meant_for_an_earlier_round_is_refused(evening, brand, chief, duel):
    evening.round({brand: 4, chief: 5})

    with pytest.raises(Refusal, match="round 2 now"):
        brand.does("throw", round=1)


def test_the_view_of_a_battle_grows_no_faster_than_the_battle():
    def size(foes):
        evening = EposEvening()
        evening.adds_foes("Thug", count=foes)
        evening.gm.sends("start_fight")
        return len(str(evening.gm.view["fight"]))

    assert size(100) < 11 * size(10)


def test_a_player_cannot_slip_away_or_surrender_after_a_bad_throw(duel, brand):
    with pytest.raises(NotYours, match="declare that they flee"):
        brand.does("step_out", how="fled")
    brand.throws(1, 9)

    with pytest.raises(Objection, match="can surrender next round"):
        brand.does("step_out")


def test_players_look_back_on_the_partys_throws_and_not_the_foes(duel, evening, brand, chief):
    evening.round({brand: 5, chief: 4})

    assert list(brand.view["fight"]["last"]["throws"]) == [brand.id]


def test_surprise_lasts_one_round_and_cover_stays(duel, evening, brand, chief):
    chief.does("circumstance", unaware=True, cover=True)
    evening.round({brand: 5, chief: 4})

    assert (chief.fighter["unaware"], chief.fighter["cover"]) == (False, True)


def test_going_down_and_getting_up_buys_no_second_throw(duel, brand):
    brand.throws(1, 9)
    brand.does("damage", amount=12)
    brand.does("heal", amount=12)

    with pytest.raises(Refusal, match="has thrown"):
        brand.throws(9)


def test_whoever_gets_up_in_a_later_round_throws_afresh(duel, evening, brand, chief):
    brand.throws(5)
    brand.does("damage", amount=12)
    evening.round({chief: 5})
    brand.does("heal", amount=12)

    assert brand.fighter["throw"] is None


def test_what_each_weapon_deals_and_each_armour_stops(gm):
    rules = gm.view["rules"]
    weapons = {name: (each["damage"], each["skill"]) for name, each in rules["weapons"].items()}

    assert weapons == {
        "Fist": (1, "Brawl"),
        "Fangs": (2, "Brawl"),
        "Dagger": (2, "Dagger"),
        "Staff": (2, "Spear"),
        **{name: (3, name) for name in ("Sword", "Axe", "Spear", "Bow")},
        "Greatsword": (4, "Sword"),
        "Crossbow": (4, "Bow"),
    }
    assert rules["armour"] == {"None": 0, "Leather": 1, "Mail": 2, "Plate": 3}


def test_a_tie_and_the_least_damage_are_explained(duel, gm, brand, chief):
    chief.sets("armour", "Plate")
    gm.sends("close_round", faces=[4, 5])

    result = gm.view["fight"]["result"]
    assert result["hits"][0]["force"] == (
        "Higher Reflexes win the tie · Damage: Sword 3, Plate −3, but at least 1"
    )
    assert result["misses"][0]["force"].startswith("A tie is no hit")


def test_whoever_falls_has_still_used_their_weapon(evening, gm, brand, chief):
    brand.sets("skills.Sword", 4)
    gm.sends("start_fight")
    evening.round({brand: 5, chief: 5})
    evening.round({brand: 2, chief: (10, 10, 9)})
    gm.sends("end_fight")

    assert gm.view["most_used"][brand.id] == {"Sword": 1}
