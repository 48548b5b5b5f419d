from itertools import permutations

import pytest

from inglenook.engine.refusals import Objection
from inglenook.games.buddies.character import Sheet
from inglenook.games.buddies.encounters.order import by_sheet
from tests.games.buddies.playing import ranked

FAST, SLOW = {"Finesse", "Mindcraft", "Range"}, {"Force", "Nature", "Speechcraft"}


def order(person):
    view = person.view
    return [view["characters"][id]["name"] for id in view["party_order"]]


def test_order_of_play_and_its_ties_for_all_5040_rankings():
    sheets = [Sheet(name="Someone", talents=list(each)) for each in permutations(ranked())]

    def by_the_book(sheet):
        trained = set(sheet.talents[:3])
        number = 4 - len(trained & FAST) + len(trained & SLOW)
        return number, sheet.talents[0] not in FAST, sheet.talents.index("Mindcraft")

    assert len(sheets) == 5040
    assert all(each.order == by_the_book(each)[0] for each in sheets)
    assert {each.order for each in sheets} == set(range(1, 8))
    assert sorted(sheets, key=lambda each: by_sheet(each, npc=False)) == sorted(
        sheets, key=by_the_book
    )


def test_each_sheet_knows_whom_it_plays_after(grum, mara, pip):
    assert [each["after"] for each in mara.view["party_order"].values()] == [None, "Pip", "Mara"]


def test_a_tie_goes_to_a_fast_expert_and_then_to_the_better_mindcraft(evening, gm):
    evening.makes("Dull", talents=ranked("Force", "Range", "Fingercraft"))
    evening.makes("Clever", talents=ranked("Force", "Mindcraft", "Fingercraft"))
    evening.makes("Quick", talents=ranked("Range", "Force", "Fingercraft"))

    assert order(gm) == ["Quick", "Clever", "Dull"]


def test_the_storyteller_settles_a_last_tie_and_the_choice_is_kept(evening, gm):
    evening.makes("Ann", talents=ranked())
    bo = evening.makes("Bo", talents=ranked())
    assert gm.view["party_order"][bo.id]["tied"]

    gm.sends("move", character=bo.id)
    gm.sends("start_encounter")
    gm.sends("end_encounter")
    assert order(gm) == ["Bo", "Ann"]


def test_the_partys_order_is_constant_unless_the_storyteller_insists(gm, pip, mara):
    with pytest.raises(Objection, match="is not the same"):
        gm.sends("move", character=mara.id)
    gm.sends("move", character=mara.id, insist=True)

    assert order(gm) == ["Mara", "Pip"]


def test_talents_and_order_of_play_are_fixed_at_creation(mara):
    with pytest.raises(Objection, match="Order of Play is 4"):
        mara.sets("order_of_play", 1)
    with pytest.raises(Objection, match="ranked once"):
        mara.sets("talents", ranked("Mindcraft", "Speechcraft"))


def test_an_npc_follows_the_party_on_a_tie_unless_moved(encounter, crab):
    assert encounter.next_turns(4) == ["Mara", "Crab", "Grum", "Pip"]

    crab.does("move")
    assert encounter.next_turns(4) == ["Crab", "Mara", "Grum", "Pip"]


def test_moving_someone_ahead_of_the_present_turn_costs_nobody_a_turn(encounter, crab):
    crab.does("move")
    crab.does("move")

    assert [encounter.acting, *encounter.next_turns(3)] == ["Crab", "Pip", "Mara", "Grum"]


def test_a_new_number_outranks_an_old_move(encounter, crab):
    crab.does("move")
    crab.sets("order_of_play", 8)

    assert encounter.next_turns(3) == ["Mara", "Grum", "Crab"]


def test_a_buddy_whom_the_acting_foe_is_moved_past_misses_one_turn(encounter, pip, crab, grum):
    pip.rolls("Finesse", face=5)
    grum.buddies(with_talent="Force", face=3)
    encounter.next_turns(2)
    crab.does("move", later=True)

    assert [encounter.acting, *encounter.next_turns(4)] == ["Crab", "Pip", "Mara", "Grum", "Crab"]


def test_a_foe_moved_later_after_acting_does_not_act_or_suffer_twice(encounter, gm, crab):
    crab.does("add_condition", name="Poisoned")
    encounter.next_turns(2)
    crab.rolls(face=4)
    crab.does("move", later=True)

    assert [encounter.acting, *encounter.next_turns(1)] == ["Grum", "Pip"]
    assert [each["amount"] for each in gm.prompts("due")] == [10]
