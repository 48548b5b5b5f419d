"""Taking back what was done in a fight."""

import pytest

from inglenook.engine.refusals import Refusal


def test_a_declaration_cannot_be_undone_once_its_throw_is_seen(duel, brand):
    defence = brand.declares("defend")
    brand.throws(10, 9)

    with pytest.raises(Refusal, match="Brand throws for round 1"):
        brand.undoes(defence)
    assert brand.fighter["intent"] == "defend"


def test_a_declaration_can_be_undone_until_then(duel, brand, chief):
    defence = brand.declares("defend")
    chief.throws(5)
    brand.undoes(defence)

    assert brand.fighter["intent"] == "attack"


def test_voiding_a_throw_reopens_the_round(duel, gm, brand, chief):
    throw = brand.throws(2)
    chief.throws(5)
    gm.undoes(throw)

    with pytest.raises(Refusal, match="Not everyone has thrown"):
        gm.sends("apply_round")
    gm.sends("close_round", faces=[9])
    assert [each["attacker"] for each in gm.view["fight"]["result"]["hits"]] == [brand.id]


def test_a_test_can_be_voided_after_its_thrower_has_left_the_fight(duel, gm, brand):
    test = brand.tests("Climb", 5)
    brand.does("step_out")
    gm.undoes(test)

    assert gm.view["untold"] == []


def test_a_reveal_can_be_undone_after_the_foe_is_edited(duel, evening, gm, brand):
    lurker = evening.meets("Lurker", hidden=True)
    reveal = lurker.does("reveal")
    lurker.sets("endurance", 20)
    gm.undoes(reveal)

    assert brand.sees("Lurker") is None
