import pytest

from inglenook.dice.sources import GivenDice, RandomDice
from inglenook.games.buddies import GAME as BUDDIES
from inglenook.games.buddies.character import Sheet
from inglenook.games.buddies.forecast import TACTICS
from inglenook.games.buddies.house_rules import STEPS, HouseRules
from tests.games.buddies.playing import ranked


def hero(**fields):
    return Sheet.read({"name": "Hero", "talents": ranked("Range", "Finesse"), **fields})


def foe(**fields):
    return Sheet.read({"name": "Foe", "aptitude": "Neutral", "out_at": 40, **fields})


def fought(party, foes, faces, **rules):
    dice = GivenDice(faces)
    fight = TACTICS.prepare(HouseRules.read(rules), party, foes)(dice)
    dice.finish()
    return fight


def test_a_buddy_rescues_a_fail_and_misses_their_turn():
    # A Fail, rescued for 20; the Buddy is skipped; the Foe misses; a Win for 20 more.
    assert fought([hero(), hero()], [foe()], [5, 3, 4, 3]) == ("party", 2, [False, False, True])


def test_a_fight_starts_from_present_damage_and_ends_when_the_party_is_downed():
    assert fought([hero(damage=70)], [foe()], [5, 1, 1]) == ("foes", 1, [True, False])


def test_sp_go_on_the_hardest_hitting_skill_unless_skills_are_barred():
    wren = BUDDIES.ready_made["Wren"]

    assert fought([wren], [foe()], []) == ("party", 1, [False, True])
    assert fought([wren], [foe()], [3, 6, 3], skills_allowed=0).rounds == 2


def test_a_solo_hero_is_their_own_buddy():
    assert fought([hero()], [foe(out_at=20)], [5, 3], solo=True).winner == "party"


def test_poison_can_decide_a_fight():
    poisoned = foe(conditions=[{"name": "Poisoned", "damage": 40}])

    assert fought([hero()], [poisoned], [5, 5]).winner == "party"


def test_a_fight_in_which_nobody_can_be_hurt_ends_at_once():
    harmless = {step: {"win": 0, "epic_win": 0} for step in STEPS}

    assert fought([hero()], [foe()], [], damage_table=harmless) == ("nobody", 0, [False, False])


def test_one_blow_each_is_won_as_often_as_the_sums_say():
    fight = TACTICS.prepare(HouseRules(), [hero(damage=80)], [foe(out_at=20)])
    dice = RandomDice(seed=1)
    wins = sum(fight(dice).winner == "party" for _ in range(5000))

    assert wins / 5000 == pytest.approx((2 / 3) / (1 - 1 / 3 * 1 / 2), abs=0.02)
