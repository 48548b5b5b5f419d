"""Whatever waits can be reached, in any order, and an ordinary roll waits for nobody."""

import pytest

from inglenook.games.buddies.rolls.attempts import KEPT


@pytest.fixture
def wren(evening):
    return evening.plays("Wren")


@pytest.fixture
def card(client):
    """The "now" card on somebody's page."""

    def of(person):
        page = client.page(person)
        start = page.index('class="now ')
        ends = (page.find(mark, start) for mark in ('id="talents-', 'pending"', 'id="ask"'))
        return page[start : min(end for end in ends if end > 0)]

    return of


def test_an_ordinary_roll_waits_for_nobody_and_shows_on_every_card(gm, pip, mara, card):
    pip.rolls("Finesse", face=3)

    assert (gm.waiting, pip.waiting, mara.waiting) == ([], [], [])
    assert "Your Finesse" in card(pip)
    assert "Pip’s Finesse" in card(mara)


def test_the_card_marks_a_die_that_was_thrown_by_hand(evening, pip, card):
    pip.rolls("Finesse", face=3)
    assert "(own die)" in card(pip)

    evening.table_will_throw(3)
    pip.taps("Roll Finesse")
    assert "(own die)" not in card(pip)


def test_a_call_for_a_buddy_comes_before_a_roll_that_was_asked_for(gm, pip, mara):
    gm.sends("ask", talent="Force", who=[pip.id])
    mara.rolls("Range", face=5)
    assert pip.waiting == ["Force Action", "Mara’s Range fails"]

    mara.taps("Call for a Buddy")
    assert pip.waiting == ["Mara needs a Buddy", "Force Action"]


def test_a_wins_damage_waits_while_others_roll(encounter, gm, pip, mara, crab):
    pip.rolls("Finesse", face=3)
    won = pip.card["id"]
    pip.taps("End turn")
    mara.rolls("Force", face=6)
    for _ in range(KEPT + 1):
        pip.rolls("Finesse", face=3, reaction=True)

    assert gm.offer("Hurt Crab")["command"] == {
        "type": "damage",
        "character": crab.id,
        "amount": 20,
        "attempt": won,
    }
    gm.taps("Hurt Crab")
    assert (crab.sheet["damage"], gm.prompts("damage")) == (20, [])


def test_damage_outlasts_the_encounter_if_anyone_is_left_to_take_it(encounter, gm, pip, crab):
    pip.rolls("Finesse", face=3)
    crab.rolls(face=2)
    crab.does("damage", amount=40)
    gm.sends("end_encounter")

    assert gm.waiting == ["Crab’s Action"]
    assert pip.view["moment"] == []
    gm.taps("Hurt Pip")
    assert pip.sheet["damage"] == 20


def test_one_tap_clears_the_damage_that_is_not_wanted(encounter, gm, pip, mara, grum, client):
    for each in (pip, mara, grum):
        each.rolls("Range", face=2)
    heard, page = pip.story, client.page(gm)
    assert (page.count("To whom?"), page.count("Clear all 3")) == (2, 1)

    gm.taps("No Damage")
    assert gm.waiting[1:] == ["Mara’s Range", "Pip’s Range"]
    cleared = gm.taps("Clear all 2")
    assert (gm.waiting, pip.story) == ([], heard)
    gm.undoes(cleared)
    assert len(gm.prompts("damage")) == 2


def test_poison_that_is_not_dealt_mounts_up(encounter, gm, mara):
    mara.does("add_condition", name="Poisoned")
    encounter.next_turns(5)

    (due,) = gm.prompts("due")
    assert (due["text"], due["note"]) == ("Mara is Poisoned", "20 Damage over 2 turns")
    gm.taps("Deal Damage")
    assert (mara.sheet["damage"], gm.prompts("due")) == (20, [])


def test_a_win_deals_what_the_table_said_when_it_was_rolled(encounter, gm, pip):
    pip.rolls("Finesse", face=3)
    encounter.house_rule("damage_table.Solid.win", 35)
    assert gm.offer("Hurt Crab")["command"]["amount"] == 20

    pip.rolls("Finesse", face=3)
    assert gm.offer("Hurt Crab")["command"]["amount"] == 35


def test_help_with_an_attack_skill_proposes_the_skills_damage(encounter, gm, pip, grum):
    pip.rolls("Finesse", face=5)
    grum.taps("I’ll be Pip’s Buddy")
    grum.taps("Help with Terribly Sorry")

    assert gm.offer("Hurt Crab")["command"]["amount"] == 60


def test_a_rescue_comes_before_older_rolls_with_its_epic_roll_and_its_award(
    gm, pip, wren, grum, card
):
    pip.rolls("Finesse", face=5)
    wren.rolls("Range", face=5)
    grum.rolls("Force", face=3)
    grum.taps("I’ll be Wren’s Buddy")
    grum.taps("Help with Force", faces=[1])

    assert grum.waiting[1:] == ["Pip’s Finesse fails"]
    for person, offer in ((grum, "Ask for the Epic Roll"), (gm, "Award Grum 1 SP")):
        assert "Grum to the rescue, with Force!" in card(person)
        assert offer in card(person)


def test_an_award_waits_after_the_story_has_moved_on(gm, pip, mara):
    pip.rolls("Finesse", face=5)
    mara.buddies(with_talent="Mindcraft", face=3)
    for _ in range(KEPT + 1):
        mara.rolls("Range", face=3)
    gm.sends("start_encounter")

    gm.taps("Award Mara 1 SP")
    assert (mara.sp, gm.prompts("award")) == (3, [])


def test_a_buddy_who_has_stepped_in_keeps_the_place_whoever_rolls(pip, mara, grum):
    pip.rolls("Finesse", face=5)
    mara.taps("I’ll be Pip’s Buddy")
    grum.rolls("Force", face=3)
    grum.rolls("Force", face=3)

    assert mara.waiting[0] == "How do you help?"
    mara.taps("Help with Mindcraft", faces=[1])
    assert (pip.card["character"], pip.card["result"]) == (pip.id, "Epic Win")
    mara.taps("Ask for the Epic Roll")


def test_ones_own_roll_comes_before_an_older_offer_until_the_friend_calls(pip, mara, card):
    pip.rolls("Finesse", face=5)
    mara.rolls("Range", face=3)
    assert mara.waiting == ["Mara’s Range", "Pip’s Finesse fails"]
    assert "I’ll be Pip’s Buddy" in card(mara)

    pip.taps("Call for a Buddy")
    assert mara.waiting == ["Pip needs a Buddy"]


def test_the_oracles_answer_leaves_an_open_fail_on_the_card(gm, card):
    gm.sends("take", name="Mara")
    gm.taps("Roll Range", faces=[5])
    gm.taps("Unlikely", question="Is it locked?", faces=[4])

    assert gm.story[-1] == "The oracle is asked “Is it locked?”: No (threw 4; Unlikely)"
    assert "Be Your Own Buddy" in card(gm)


def test_a_downed_player_reads_who_can_still_help(pip, mara, grum, card):
    mara.does("damage", amount=90)
    pip.rolls("Finesse", face=5)
    assert "Grum can still help. Mara is Downed, and cannot be a Buddy." in card(mara)

    grum.does("damage", amount=90)
    assert "Nobody is free to help." in card(mara)


def test_every_request_can_be_answered_in_any_order(gm, mara):
    gm.sends("ask", talent="Force")
    gm.sends("ask", talent="Range", reaction=True)
    assert mara.waiting == ["Force Action", "Range Reaction"]

    gm.taps("Roll Range for Mara", faces=[2])
    mara.taps("Roll Force", faces=[2])
    assert (gm.waiting, mara.waiting) == ([], [])


def test_offers_alone_play_a_fight_from_turn_to_turn(gm, pip, crab):
    gm.taps("Start an Encounter")
    pip.taps("Roll Finesse", faces=[3])
    gm.taps("Hurt Crab")
    pip.taps("End turn")
    gm.taps("Roll for Crab", faces=[2])
    gm.taps("Hurt Pip")
    gm.taps("Next: Pip")
    pip.taps("Roll Range", faces=[2])
    gm.taps("Hurt Crab")
    gm.taps("End the Encounter")

    assert (pip.sheet["damage"], pip.sees("Crab"), gm.waiting) == (20, None, [])


def test_a_roll_asked_before_the_encounter_leaves_the_card_and_can_still_be_made(gm, mara, client):
    gm.sends("ask", talent="Force")
    gm.sends("start_encounter")
    gm.sends("ask", talent="Range", reaction=True)

    assert mara.waiting == ["Range Reaction", "Your turn"]
    page = client.page(mara)
    assert ("Asked before the Encounter" in page, page.count('class="named"')) == (True, 1)
    (put_off,) = mara.prompts("put_off")
    mara.sends(**put_off["offers"][0]["command"])
    assert [each["talent"] for each in gm.view["requests"]] == ["Range"]


def test_an_action_on_anothers_turn_says_so(encounter, gm, pip, mara, card):
    pip.rolls("Range", face=2)
    assert "Out of turn" not in card(gm)
    mara.rolls("Range", face=2)
    assert "Out of turn" in card(gm)
