"""What each seat is shown and offered from round to round."""

import pytest


def offered(person, kind):
    offers = [offer for prompt in person.prompts(kind) for offer in prompt["offers"]]
    return [each["label"] for each in offers if not {"asks", "barred"} & each.keys()]


def test_offers_alone_play_a_fight_from_round_to_round(evening, gm, brand, chief):
    evening.meets("Other")
    gm.taps("Start a fight")
    assert offered(brand, "declaration") == [
        "Roll the die",
        "Attack Chief",
        "Attack Other",
        "Defend",
        "Dodge",
        "Flee",
        "A simple action",
        "Throw a weapon at Chief",
        "Throw a weapon at Other",
        "Concentrate",
    ]
    evening.table_will_throw(9, 2, 2)
    brand.taps("Attack Other")
    brand.taps("Roll the die")
    assert brand.prompts("declaration") == []
    for label in ("Roll for the foes", "Brand misses Chief", "Apply and start round 2"):
        gm.taps(label)

    assert brand.story[-2:] == ["Round 1", "Brand hits Other for 5 damage"]
    assert brand.view["prompts"][0]["text"] == "Round 2: what do you do?"


def test_a_request_in_a_fight_hides_neither_the_round_nor_an_award(gm, brand, chief):
    gm.sends("award")
    gm.sends("start_fight")
    gm.sends("ask", skill="Notice")

    waiting = [each["kind"] for each in brand.view["prompts"] if each["waits"]]
    assert waiting == ["request", "declaration", "award"]


@pytest.fixture
def ysa_joins_in(brand, ysa, chief, duel):
    ysa.declares("attack", chief)


@pytest.mark.parametrize("skill", [5, 1])
def test_a_foe_strikes_back_at_whoever_joins_in_whatever_its_power(
    ysa_joins_in, brand, ysa, chief, skill
):
    chief.sets("weapon_skill", skill)
    seen = ysa.view["fight"]["fighters"][chief.id]

    assert seen["doing"] == "attacks Brand, and strikes back at Ysa"
    assert seen["targets"] == [brand.id, ysa.id]


def test_a_foe_that_the_gm_keeps_off_her_stays_off_her(ysa_joins_in, brand, ysa, chief):
    chief.declares(split={brand.id: 5})
    chief.does("damage", amount=5)

    assert ysa.view["fight"]["fighters"][chief.id]["doing"] == "attacks Brand"
    assert chief.fighter["split"] == {brand.id: 4, ysa.id: 0}


def test_the_gms_change_to_a_hit_goes_with_the_voided_throw(duel, gm, brand, chief):
    throw = brand.throws(8)
    chief.throws(5)
    gm.sends("amend", damage={brand.id: {chief.id: 6}})
    gm.undoes(throw)
    brand.throws(2)
    gm.sends("apply_round")

    assert chief.wounds == 0


def test_a_change_to_a_hit_between_others_outlasts_a_voided_throw(gm, brand, ysa, chief, duel):
    brand.throws(8)
    throw = ysa.throws(2)
    chief.throws(5)
    gm.sends("amend", damage={brand.id: {chief.id: 1}})
    gm.undoes(throw)
    ysa.throws(3)
    gm.sends("apply_round")

    assert chief.wounds == 1


def test_a_player_with_two_fighters_sees_no_throw_until_both_are_in(evening, gm, brand, chief):
    brand.sends("take", name="Odo")
    odo = brand.sees("Odo")["id"]
    gm.sends("start_fight")
    evening.table_will_throw(10, 10, 7, 4)
    answer = brand.throws()

    assert [(line["dice"], line["result"]) for line in answer["lines"]] == [([], "")]
    assert (brand.fighter["throw"], "27" in str(brand.story)) == (None, False)
    assert "27" in gm.story[-1]
    assert [each["text"] for each in brand.prompts("declaration")] == ["Round 1: what does Odo do?"]
    brand.sends("throw", character=odo)
    assert brand.fighter["throw"]["total"] == 27


def test_the_summary_of_a_round_marks_the_dice_that_were_typed(evening, gm, brand, ysa, duel):
    brand.throws(10, 7)
    evening.table_will_throw(4, 9)
    gm.sends("close_round")
    assert ysa.story[-1].endswith("(Brand threw 17 (10, 7; own die), Ysa threw 4)")
    gm.sends("apply_round")

    throws = ysa.view["fight"]["last"]["throws"]
    assert [each["by_hand"] for each in throws.values()] == [True, False]


def test_where_all_were_typed_the_summary_is_marked_once(gm, brand, duel):
    brand.throws(7)
    summary, *_ = gm.sends("close_round")["lines"]

    assert (summary["detail"], summary["by_hand"]) == ("Brand threw 7", True)


def test_a_test_from_before_the_fight_leaves_the_card_to_the_fight(gm, brand, chief):
    def waiting():
        return [each["text"] for each in brand.view["prompts"] if each["waits"]]

    gm.sends("ask", skill="Notice")
    gm.sends("start_fight")
    gm.sends("ask", skill="Climb")
    assert waiting() == ["Test Climb (4)", "Round 1: what do you do?"]
    [put_off] = [each for each in brand.view["prompts"] if each["kind"] == "put_off"]
    assert [each["label"] for each in put_off["offers"]] == ["Notice"]

    gm.sends("end_fight")
    assert waiting() == ["Test Notice (4)", "Test Climb (4)"]
