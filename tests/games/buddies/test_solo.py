import pytest

from inglenook.engine.refusals import Objection, Refusal


@pytest.fixture
def alone(gm):
    """The Storyteller, playing Mara."""
    gm.sends("take", name="Mara")
    return gm.playing(gm.sees("Mara")["id"])


def test_your_own_buddy_rolls_again_gains_a_point_and_skips_a_turn(evening, alone, crab):
    alone.sends("start_encounter")
    alone.rolls("Range", face=5)
    alone.answers("own_buddy", faces=[2])

    assert (alone.card["result"], alone.sp) == ("Win", 3)
    assert evening.next_turns(3) == ["Crab", "Crab", "Mara"]


def test_an_action_is_rolled_again_only_once_and_the_new_roll_stands(alone):
    alone.rolls("Force", face=3)
    alone.answers("own_buddy", faces=[6])

    assert alone.card["result"] == "Epic Fail"
    with pytest.raises(Objection, match="second chance"):
        alone.answers("own_buddy")


def test_an_epic_fail_may_be_rolled_again_unless_the_table_says_no(evening, alone):
    alone.rolls("Force", face=6)
    assert alone.card["help"]["own_buddy"]

    evening.house_rule("solo_epic_fails", False)
    assert not alone.card["help"]["own_buddy"]


def test_a_table_may_withhold_the_sp_outside_encounters(evening, alone):
    evening.house_rule("solo_sp_outside", False)
    alone.rolls("Range", face=5)
    alone.answers("own_buddy")

    assert alone.sp == 2


def test_one_player_with_a_storyteller_is_solo_only_by_the_house_rule(evening, mara):
    mara.rolls("Range", face=5)
    with pytest.raises(Objection, match="solo play"):
        mara.answers("own_buddy")

    evening.house_rule("solo", True)
    mara.answers("own_buddy")
    assert mara.sp == 3


def test_the_oracles_chances_are_a_house_rule(evening, alone):
    evening.house_rule("oracle", 1, key="Likely")

    assert alone.sends("oracle", likelihood="likely", faces=[2])["lines"][0]["result"] == "No, but…"
    with pytest.raises(Refusal, match="5"):
        evening.house_rule("oracle", 6, key="Likely")


def test_the_oracles_rule_may_still_name_rows_of_the_grid(evening, alone):
    def answer():
        return alone.sends("oracle", likelihood="Even", faces=[5])["lines"][0]["result"]

    alone.sends("load_rules", file={"oracle": {"even": "trained expert"}})
    assert answer() == "Yes, but…"

    changed = evening.house_rule("oracle", 1, key="Even")
    assert answer() == "No, and…"

    alone.undoes(changed)
    assert answer() == "Yes, but…"


def test_the_house_rule_opens_the_oracle_to_a_player(evening, mara):
    evening.house_rule("solo", True)

    assert mara.sends("oracle", faces=[2])["lines"][0]["result"] == "Yes"
