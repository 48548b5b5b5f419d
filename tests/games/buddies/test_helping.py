import pytest

from inglenook.engine.refusals import NotYours, Objection, Refusal


def test_a_buddy_gives_up_their_next_turn_and_gains_a_skill_point(encounter, pip, mara):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Mindcraft", face=3)

    assert mara.sp == 3
    assert encounter.next_turns(4) == ["Crab", "Grum", "Pip", "Mara"]
    assert "Mara’s turn is skipped (helped Pip)" in pip.story


def test_a_fail_is_offered_to_everyone_who_could_help(encounter, pip, mara, grum):
    pip.rolls("Finesse", face=5)

    assert (pip.offers, mara.offers, grum.offers) == ([], ["Pip"], ["Pip"])


@pytest.mark.parametrize(
    ("talent", "face", "ending"),
    [
        ("Mindcraft", 1, "is rescued: Epic Win"),
        ("Mindcraft", 3, "is rescued: Win"),
        ("Mindcraft", 5, "stays failed: Fail"),
        ("Force", 6, "stays failed: Fail"),
    ],
)
def test_a_buddys_win_becomes_the_actions_and_the_sp_is_kept(
    encounter, pip, mara, talent, face, ending
):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent=talent, face=face)

    assert pip.story[-1] == f"Pip’s Finesse {ending}"
    assert mara.sp == 3


def test_epic_trouble_lands_on_the_buddy_and_skips_do_not_stack(encounter, pip, mara):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Force", face=6)

    assert mara.offer("Ask for the Epic Roll")["command"]["attempt"] == mara.card["helps"][0]["id"]
    assert not pip.offer("Ask for the Epic Roll")
    assert encounter.next_turns(4) == ["Crab", "Grum", "Pip", "Mara"]


@pytest.mark.parametrize(
    ("roll", "why"),
    [
        ({"talent": "Nature"}, "an Epic Fail"),
        ({"talent": "Finesse", "reaction": True}, "a Reaction"),
    ],
)
def test_there_is_no_help_for_an_epic_fail_or_a_reaction(pip, mara, roll, why):
    pip.rolls(face=6, **roll)

    assert mara.offers == []
    with pytest.raises(Objection, match=why):
        mara.buddies(with_talent="Mindcraft")


def test_a_win_needs_no_buddy(pip, mara):
    pip.rolls("Finesse", face=3)

    with pytest.raises(Refusal, match="needs no help"):
        mara.steps_in()


def test_the_downed_and_the_absent_cannot_buddy(encounter, gm, pip, mara, grum):
    mara.does("damage", amount=90)
    gm.sends("take_part", character=grum.id, leave=True)
    pip.rolls("Finesse", face=5)

    assert not pip.card["help"]["open"]
    with pytest.raises(Objection, match="Mara is Downed"):
        mara.steps_in()
    with pytest.raises(Objection, match="Grum is not in the Encounter"):
        grum.steps_in()


def test_a_turn_cannot_be_given_up_twice(encounter, pip, mara, grum):
    pip.rolls("Finesse", face=5)
    grum.buddies(with_talent="Force")
    encounter.next_turns(1)
    mara.rolls("Range", face=5)

    assert (pip.offers, grum.offers) == (["Mara"], [])
    with pytest.raises(Objection, match="already used up"):
        grum.steps_in()


def test_of_two_volunteers_the_first_has_the_place_until_they_step_back(encounter, pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.steps_in()

    assert grum.offers == []
    with pytest.raises(Objection, match="Mara has just stepped in"):
        grum.steps_in()
    mara.answers("step_back")
    assert grum.offers == ["Pip"]
    assert (mara.sp, mara.me["skip"], grum.sp) == (2, "", 2)


def test_a_second_buddy_needs_the_storytellers_word(gm, pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Force", face=4)

    with pytest.raises(Objection, match="has had a Buddy"):
        grum.steps_in(insist=True)
    gm.acting_for(grum).steps_in(insist=True)
    grum.buddies(with_talent="Force", face=3)
    assert pip.card["result"] == "Win"


def test_a_buddy_gets_no_buddy(pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Force", face=4)

    assert grum.offers == []
    with pytest.raises(Refusal, match="no Buddy of their own"):
        grum.sends("step_in", character=grum.id, attempt=pip.card["helps"][0]["id"])


def test_nobody_buddies_their_own_other_sheet(mara):
    mara.sends("take", name="Wren")
    mara.rolls("Range", face=5)

    with pytest.raises(Objection, match="cannot be Buddies to each other"):
        mara.answers("step_in", character=mara.sees("Wren")["id"])


def test_an_npc_buddies_only_if_the_storyteller_allows(evening, pip):
    guide = evening.meets("Guide", "Ally")
    pip.rolls("Finesse", face=5)

    with pytest.raises(Objection, match="NPCs do not usually Buddy"):
        guide.buddies(face=2)
    guide.buddies(face=2, insist=True)
    assert pip.card["result"] == "Win"


def test_help_can_be_asked_of_one_friend_and_others_may_still_offer(pip, mara, grum):
    pip.rolls("Finesse", face=5)
    pip.answers("ask_for_help", buddy=grum.id)

    assert mara.story[-1] == "Pip asks Grum for help"
    assert grum.card["help"]["asked"] == grum.id
    assert mara.offers == ["Pip"]


def test_the_storyteller_may_name_the_buddys_talent(gm, pip, mara):
    pip.rolls("Finesse", face=5)
    with pytest.raises(NotYours):
        mara.steps_in(talent="Mindcraft")
    gm.acting_for(mara).steps_in(talent="Force")

    with pytest.raises(Objection, match="asks for Force"):
        mara.buddies(with_talent="Mindcraft")
    assert mara.buddies(face=2)["lines"][0]["text"] == "Mara helps Pip with Force"


def test_outside_an_encounter_the_sp_is_the_storytellers_to_award_once(gm, pip, mara):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Mindcraft")
    assert mara.sp == 2

    help = gm.card["helps"][0]["id"]
    gm.sends("award_sp", attempt=help)
    assert mara.sp == 3
    with pytest.raises(Refusal, match="No SP is waiting"):
        gm.sends("award_sp", attempt=help)


def test_a_table_may_always_reward_a_buddy(evening, pip, mara):
    evening.house_rule("buddy_sp_outside", True)
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Mindcraft")

    assert mara.sp == 3


def test_a_buddy_gains_the_sp_and_then_pays_for_an_epic_skill(encounter, pip, grum):
    pip.rolls("Finesse", face=5)
    grum.buddies(skill="terribly sorry")

    assert (grum.sp, grum.me["skip"], pip.card["result"]) == (0, "helped Pip", "Win")


def test_the_offer_outlasts_the_turn_but_not_the_next_action(encounter, pip, mara, grum):
    pip.rolls("Finesse", face=5)
    fail = pip.card["id"]
    pip.sends("end_turn")
    assert grum.offers == ["Pip"]

    mara.rolls("Mindcraft", face=3)
    assert grum.offers == []
    with pytest.raises(Refusal, match="moved on"):
        grum.sends("step_in", character=grum.id, attempt=fail)


def test_help_given_before_acting_takes_the_present_turn(encounter, pip, mara):
    pip.rolls("Finesse", face=5)
    pip.sends("end_turn")
    mara.buddies(with_talent="Mindcraft")

    assert [encounter.acting, *encounter.next_turns(3)] == ["Crab", "Grum", "Pip", "Mara"]


def test_when_several_fail_together_each_is_offered_help(pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.rolls("Finesse", face=4)

    assert grum.offers == ["Mara", "Pip"]


def test_a_fail_that_is_accepted_leaves_everyones_screen(pip, mara):
    pip.rolls("Finesse", face=5)
    pip.answers("let_stand")

    assert mara.offers == []


def test_voiding_the_help_gives_back_the_turn_and_reopens_the_offer(encounter, gm, pip, mara):
    pip.rolls("Finesse", face=5)
    gm.undoes(mara.buddies(with_talent="Force"))

    assert (mara.sp, mara.me["skip"], mara.offers) == (2, "", ["Pip"])


def test_a_buddys_wrong_talent_is_corrected_and_the_face_kept(encounter, gm, pip, mara):
    pip.rolls("Finesse", face=5)
    help = mara.buddies(with_talent="Force", face=4)
    gm.sends("correct", entry=help["seq"], fields={"talent": "Mindcraft"})

    assert (pip.card["result"], mara.sp) == ("Win", 3)


def test_a_volunteer_who_goes_down_leaves_the_place_to_the_others(encounter, pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.steps_in()
    encounter.gm.sends("damage", character=mara.id, amount=90)

    with pytest.raises(Objection, match="Mara is Downed"):
        mara.buddies(with_talent="Mindcraft", face=1)
    assert grum.offers == ["Pip"]


def test_stepping_in_for_two_friends_does_not_buy_two_helps_with_one_turn(
    encounter, pip, mara, grum
):
    fails = []
    for friend in (pip, grum):
        friend.rolls("Range", face=4 if friend is grum else 5)
        fails.append(mara.card["id"])
        mara.steps_in()
    mara.does("buddy", attempt=fails[0], talent="Mindcraft", faces=[3])

    with pytest.raises(Objection, match="next turn is already used up"):
        mara.does("buddy", attempt=fails[1], talent="Mindcraft", faces=[3])


def test_what_the_storyteller_overruled_at_stepping_in_is_not_asked_again(encounter, pip, mara):
    encounter.gm.sends("damage", character=mara.id, amount=90)
    pip.rolls("Finesse", face=5)
    encounter.gm.acting_for(mara).steps_in(insist=True)
    encounter.gm.acting_for(mara).steps_in(talent="Mindcraft")
    mara.buddies(face=3)

    assert pip.card["result"] == "Win"


@pytest.mark.parametrize("deed", ["let_stand", "step_back", "ask_for_help", "own_buddy"])
def test_a_bystander_decides_nothing_about_a_friends_fail(encounter, pip, mara, grum, deed):
    encounter.house_rule("solo", True)
    pip.rolls("Finesse", face=5)
    mara.steps_in()

    with pytest.raises(NotYours):
        grum.answers(deed)


def test_a_fail_is_no_longer_offered_once_another_scene_opens(gm, pip, mara):
    far_bank = gm.adds("scene", title="The far bank")
    pip.rolls("Finesse", face=5)
    assert mara.offers == ["Pip"]

    gm.sends("open_scene", scene=far_bank)

    assert mara.offers == []


def test_a_buddy_whose_sp_are_full_has_none_waiting_once_they_spend_some(gm, pip, mara):
    gm.acting_for(mara).sets("skill_points", 3)
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Mindcraft", face=3)
    mara.does("use_skill", skill=mara.sheet["epic_skills"][0]["name"])

    assert (mara.sp, gm.prompts("award")) == (2, [])
