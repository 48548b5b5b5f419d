import pytest

from inglenook.engine.entry_view import LineView
from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.web.presenters.entries import is_by_a_foe


def test_turns_pass_in_order_round_after_round(encounter, pip):
    assert encounter.next_turns(5) == ["Mara", "Crab", "Grum", "Pip", "Mara"]
    assert pip.view["encounter"]["round"] == 2


def test_a_chase_needs_no_foes(evening, gm, pip, mara):
    gm.sends("start_encounter", name="Over the rooftops")

    assert pip.story[-3:] == ["Over the rooftops", "Round 1", "It is Pip’s turn"]
    assert not gm.view["encounter"]["won"]


def test_players_end_only_their_own_turn_and_two_taps_end_one(encounter, gm, pip, mara):
    with pytest.raises(NotYours):
        mara.sends("end_turn")
    tag = pip.view["encounter"]["tag"]
    pip.sends("end_turn", turn=tag)

    with pytest.raises(Refusal, match="already over"):
        gm.sends("end_turn", turn=tag)
    assert encounter.acting == "Mara"


def test_an_epic_fail_skips_one_turn_even_in_the_next_round(encounter, pip):
    pip.rolls("Nature", face=6)

    assert encounter.next_turns(7) == ["Mara", "Crab", "Grum", "Mara", "Crab", "Grum", "Pip"]
    assert "Pip’s turn is skipped (an Epic Fail)" in pip.story


def test_an_npcs_epic_fail_skips_too_unless_it_is_waived(encounter):
    rat = encounter.meets("Rat", "Minion")
    rat.rolls(face=6)
    assert rat.me["skip"] == "an Epic Fail"

    rat.does("skip", waive=True)
    assert encounter.next_turns(3) == ["Mara", "Crab", "Rat"]


def test_skips_lapse_with_the_encounter(encounter, gm, pip):
    pip.rolls("Nature", face=6)
    gm.sends("end_encounter")
    gm.sends("start_encounter")

    assert encounter.acting == "Pip"


def test_some_npcs_take_more_turns_and_some_fewer(evening, gm, mara):
    evening.meets("Queen", "Boss")
    evening.meets("Ogre", "Brute")
    gm.sends("start_encounter")

    assert " ".join(evening.next_turns(9)) == "Mara Ogre Queen Queen Mara Queen Queen Mara Ogre"


def test_whoever_is_acting_keeps_acting_as_others_come_and_go(encounter, gm, pip):
    encounter.next_turns(2)
    encounter.meets("Bat", "Skirmisher")
    encounter.meets("Rat", "Minion")
    gm.sends("take_part", character=pip.id, leave=True)

    assert [encounter.acting, *encounter.next_turns(4)] == ["Crab", "Rat", "Grum", "Bat", "Mara"]


@pytest.mark.parametrize(
    ("type", "fields"),
    [("remove", {}), ("take_part", {"leave": True}), ("reveal", {"hidden": True})],
)
def test_the_turn_moves_on_when_its_owner_is_gone(encounter, crab, type, fields):
    encounter.next_turns(2)
    crab.does(type, **fields)

    assert encounter.acting == "Grum"


def test_a_hidden_foe_leaves_no_gap_and_joins_when_revealed(encounter, pip):
    before = pip.view["encounter"]
    rat = encounter.meets("Rat", "Minion", hidden=True)
    assert pip.view["encounter"] == before
    assert encounter.next_turns(4) == ["Mara", "Crab", "Grum", "Pip"]

    rat.does("reveal")
    assert encounter.next_turns(3) == ["Mara", "Crab", "Rat"]


def test_the_storyteller_can_go_straight_to_anyones_turn(encounter, gm, grum, mara):
    gm.sends("give_turn", character=grum.id)
    assert encounter.acting == "Grum"

    gm.sends("give_turn", character=mara.id)
    assert encounter.next_turns(3) == ["Crab", "Grum", "Pip"]


def test_the_downed_keep_their_turn_and_those_who_are_out_do_nothing(encounter, mara, grum):
    mara.does("damage", amount=90)
    grum.does("damage", amount=250)

    assert (mara.me["status"], grum.me["status"], grum.sheet["damage"]) == ("Downed", "Out", 100)
    assert encounter.next_turns(3) == ["Mara", "Crab", "Pip"]
    mara.rolls("Mindcraft", face=3)
    with pytest.raises(Objection, match="can do nothing"):
        grum.rolls("Force", face=3)
    mara.does("heal", amount=1)
    assert mara.story[-1] == "Mara heals 1 Damage and is up again"


def test_turns_stop_when_everyone_is_out_and_resume_with_a_healing(evening, gm, mara):
    gm.sends("start_encounter")
    mara.does("damage", amount=100)
    gm.sends("end_turn")
    assert gm.view["encounter"]["acting"] is None

    mara.does("heal", amount=20)
    assert evening.acting == "Mara"


@pytest.mark.parametrize(("face", "amount"), [(3, 20), (1, 30)])
def test_a_win_proposes_damage_and_an_epic_win_more(encounter, gm, pip, crab, face, amount):
    pip.rolls("Finesse", face=face)
    proposal = gm.card["proposal"]

    assert (proposal["amount"], [each["character"] for each in proposal["hurt"]]) == (
        amount,
        [crab.id],
    )
    assert "proposal" not in pip.card


def test_proposed_damage_is_dealt_once_to_each_target(encounter, pip, crab):
    pip.rolls("Finesse", face=3)
    crab.answers("damage", character=crab.id, amount=25)

    assert pip.story[-1] == "Crab takes 25 Damage (from Pip)"
    with pytest.raises(Refusal, match="already had the result"):
        crab.answers("damage", character=crab.id, amount=25)


def test_a_healing_skill_proposes_healing_for_hurt_friends(encounter, gm, mara, grum):
    mara.does("damage", amount=50)
    grum.does("use_skill", skill="Moss Poultice")
    proposal = gm.card["proposal"]

    assert (proposal["kind"], proposal["amount"]) == ("heal", 30)
    assert [each["character"] for each in proposal["heal"]] == [mara.id]


def test_a_foe_is_out_at_its_own_limit_and_can_be_cleared_away(encounter, gm, pip, crab):
    crab.does("damage", amount=40)
    assert pip.story[-1] == "Crab takes 40 Damage and is Out"
    assert gm.view["encounter"]["won"]

    gm.sends("end_encounter", clear=True)
    assert pip.sees("Crab") is None


def test_poison_is_proposed_on_the_victims_turn_and_dealt_once(encounter, gm, mara):
    mara.does("add_condition", name="poisoned")
    assert gm.prompts("due") == []

    encounter.next_turns(2)
    gm.sends("suffer", character=mara.id)
    assert mara.story[-1] == "Mara takes 10 Damage (poisoned)"
    with pytest.raises(Refusal, match="No Damage is waiting"):
        gm.sends("suffer", character=mara.id)


def test_a_cure_ends_the_damage_that_was_waiting(encounter, gm, mara):
    mara.does("add_condition", name="On fire", damage=20)
    encounter.next_turns(1)
    mara.does("drop_condition", name="on fire")

    assert gm.prompts("due") == []


def test_a_turn_brings_reminders_of_conditions_and_foibles(encounter, pip, mara):
    pip.does("add_condition", name="Terrified")
    reminders = [each["text"] for each in pip.prompts("turn")[0]["reminders"]]

    assert reminders == ["Terrified", *pip.sheet["foibles"]]
    assert mara.prompts("turn") == []


def test_a_roll_can_be_voided_after_others_have_rolled(encounter, gm, pip, mara):
    slip = pip.rolls("Nature", face=6)
    pip.rolls("Finesse", face=3)
    encounter.next_turns(1)
    mara.rolls("Range", face=3)
    gm.undoes(slip)

    assert pip.me["skip"] == ""


def test_a_proposal_comes_first_when_a_player_hurries_on_but_not_when_the_storyteller_does(
    encounter, gm, pip, mara
):
    pip.rolls("Finesse", face=3)
    pip.sends("end_turn")
    assert gm.waiting == ["Pip’s Finesse", "Mara’s turn"]

    mara.rolls("Mindcraft", face=3)
    gm.sends("end_turn")
    assert gm.waiting == ["Crab’s turn", "Mara’s Mindcraft", "Pip’s Finesse"]


def test_a_long_name_is_shortened_without_losing_its_number(evening, gm):
    evening.adds_foes("Extremely disgruntled mudskipper", count=2)

    assert gm.sees("Extremely disgruntled mudskipper 2")["short"] == "Extremely 2"


def test_a_player_cannot_take_up_the_damage_that_a_foes_roll_proposes(encounter, pip, crab):
    crab.rolls(face=1)

    with pytest.raises(NotYours, match="Storyteller says what a roll deals"):
        pip.answers("damage", character=pip.id, amount=0)


def test_players_see_a_foes_condition_but_not_its_toll(mara, crab):
    crab.does("add_condition", name="Burning", damage=15)

    assert mara.story[-1] == "Crab is now Burning"


def test_poison_bites_once_a_round_however_many_turns_one_has(evening, gm, crab):
    crab.sets("turns", 2)
    crab.does("add_condition", name="Poisoned")
    gm.sends("start_encounter")
    crab.does("suffer")
    gm.sends("end_turn")

    assert (evening.acting, gm.prompts("due")) == ("Crab", [])


def test_the_story_tells_what_was_healed_unless_that_gives_a_foes_damage_away(mara, crab):
    for each in (mara, crab):
        each.does("damage", amount=10)
        each.does("heal", amount=30)

    assert mara.story[-3::2] == ["Mara heals 10 Damage", "Crab heals 30 Damage"]


def test_a_boss_revealed_after_its_place_waits_for_the_next_round(encounter):
    queen = encounter.meets("Queen", "Boss", hidden=True)
    encounter.next_turns(3)
    queen.does("reveal")

    assert " ".join(encounter.next_turns(6)) == "Pip Queen Mara Crab Grum Queen"


def test_an_allys_luck_is_the_partys_once_sides_show(evening, gm, mara):
    evening.meets("Guide", "Ally")
    evening.meets("Stranger")

    def is_against(name):
        roller = gm.sees(name)["id"]
        entry = gm.sends("roll_talent", character=roller, talent="Force", insist=True)
        return is_by_a_foe(LineView(**entry["lines"][0]))

    assert [is_against("Guide"), is_against("Stranger")] == [True, True]
    gm.sends("start_encounter")
    assert [is_against("Guide"), is_against("Stranger")] == [False, True]


def test_players_see_sides_only_in_a_fight(evening, client, gm, mara):
    evening.meets("Guide", "Ally")
    evening.meets("Stranger")

    def sides(person):
        return [(it["friend"], it["foe"]) for it in map(person.sees, ("Guide", "Stranger"))]

    assert sides(mara) == [(False, False)] * 2
    assert ">Friend<" not in client.page(mara)
    gm.sends("start_encounter")
    assert sides(mara) == [(True, False), (False, True)]
    assert ">Friend<" in client.page(mara)


def test_whoever_goes_elsewhere_has_no_turn_and_is_no_target_until_they_are_back(
    encounter, gm, pip, mara, crab, grum
):
    for each in (pip, grum):
        gm.sends("set_elsewhere", character=each.id)
    assert [encounter.acting, *encounter.next_turns(3)] == ["Mara", "Crab", "Mara", "Crab"]
    crab.rolls(face=1)
    assert [each["character"] for each in gm.card["proposal"]["hurt"]] == [mara.id]

    gm.sends("set_elsewhere", character=pip.id, elsewhere=False)
    gm.sends("take_part", character=grum.id)
    assert encounter.next_turns(2) == ["Grum", "Pip"]
    assert not grum.me["elsewhere"]


@pytest.mark.parametrize(("damage", "is_a_foe"), [(1, False), (100, True)])
def test_whoever_travels_with_the_party_is_on_its_side_unless_out(gm, pip, damage, is_a_foe):
    gm.sends("improvise")
    page = gm.view["people"][-1]["id"]
    gm.sends("add_stats", page=page, preset=gm.view["presets"][0]["id"])
    companion = gm.view["people"][-1]["character"]
    gm.sends("damage", character=companion, amount=damage)
    gm.sends("enter", page=page, travels=True)

    assert gm.view["characters"][companion]["foe"] is is_a_foe
