from statistics import mean

import pytest

from inglenook.dice.sources import RandomDice
from inglenook.games.epos.character import Sheet
from inglenook.games.epos.forecast import TACTICS
from inglenook.games.epos.house_rules import HouseRules
from tests.games.epos.playing import EposEvening


def fighter(skill, **more):
    numbers = {"weapon_skill": skill, "dexterity": 5, "endurance": 10, "reflexes": 10}
    return Sheet(**{"name": "A", "weapon": "Sword", "armour": "Leather"} | numbers | more)


def fights(party, foes, count):
    fight, dice = TACTICS.prepare(HouseRules(), party, foes), RandomDice(seed=4)
    return [fight(dice) for _ in range(count)]


@pytest.mark.parametrize(("skill", "wins", "rounds"), [(5, 0.5, 3.511), (7, 0.7346, 3.303)])
def test_the_known_duels_come_out_within_three_standard_errors(skill, wins, rounds):
    duels = fights([fighter(skill)], [fighter(5)], 40_000)

    assert mean(each.winner == "party" for each in duels) == pytest.approx(wins, abs=0.0075)
    assert mean(each.rounds for each in duels) == pytest.approx(rounds, abs=0.023)


def test_a_fight_in_which_nobody_can_hurt_anybody_ends_at_once():
    assert fights([fighter(0)], [fighter(0)], 1) == [("nobody", 0, [False, False])]


def test_a_fight_starts_from_the_present_wounds():
    assert fights([fighter(9, wounds=10)], [fighter(1)], 1) == [("foes", 0, [True, False])]


def test_neither_of_two_equal_archers_has_the_better_of_it():
    duels = fights([fighter(5, weapon="Bow")], [fighter(5, weapon="Bow")], 4000)

    assert mean(each.winner == "party" for each in duels) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("seed", range(6))
def test_the_forecast_plays_the_very_fight_that_the_table_would(seed):
    evening = EposEvening()
    gm = evening.gm
    for name in ("Brand", "Ysa", "Odo"):
        evening.plays(name)
    evening.adds_foes("Bandit", preset="Bandit", count=2 + seed % 2)
    sheets = [Sheet.read(each["sheet"]) for each in gm.view["characters"].values()]
    forecast = TACTICS.prepare(HouseRules(), sheets[:3], sheets[3:])(RandomDice(seed))

    dice = RandomDice(seed)
    evening.table_will_throw(*(dice.throw(10) for _ in range(500)))
    gm.sends("start_fight")
    while not gm.view["fight"]["one_sided"]:
        gm.sends("close_round")
        gm.sends("apply_round")

    assert gm.view["fight"]["round"] - 1 == forecast.rounds
    assert [each["out"] for each in gm.view["characters"].values()] == forecast.down
