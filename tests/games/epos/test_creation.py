"""Making a new character, in the way that the GM chose."""

import pytest

from inglenook.engine.refusals import Objection
from inglenook.games.epos.house_rules import HouseRules
from tests.games.epos.playing import BRAND

FIVE = ["Sword", "Climb", "Lore", "Notice", "Trade"]


def creates(evening, attributes=BRAND, skills=FIVE, way="years", **sheet):
    ann = evening.joins("Ann")
    sheet = {"name": "Tam", "attributes": attributes, **sheet}
    ann.sends("create", sheet=sheet, skills=skills, way=way)
    ann.id = ann.sees("Tam")["id"]
    return ann


def test_a_new_character_starts_five_skills_at_one_and_lives_ten_years(evening):
    tam = creates(evening)
    assert tam.sheet["skills"] == dict.fromkeys(FIVE, 1)
    assert (tam.award["dice"], tam.award["year"]) == (20, 1)

    tam.spends("Sword", 3, 2, 4, 9, 6, until=5)
    assert (tam.sheet["skills"]["Sword"], tam.award["dice"], tam.award["year"]) == (5, 15, 3)

    tam.spends("Ride", *[2] * 14, until=6)
    assert tam.award is None
    assert tam.story[-1] == "Tam’s past is complete, and the story can begin"


def test_voiding_all_unspent_dice_spares_the_years(evening, gm, brand):
    gm.sends("award")
    tam = creates(evening)
    gm.sends("void_award", award=None)

    assert (brand.award, tam.award["dice"]) == (None, 20)


def test_the_gm_sets_the_years_and_their_dice(evening):
    evening.house_rule("years", 4)
    evening.house_rule("dice_a_year", 1)

    assert creates(evening).award["dice"] == 4


def test_without_dice_five_skills_are_given_out_within_their_caps(evening):
    tam = creates(evening, skills=["Trade", "Sword", "Climb", "Lore", "Notice"], way="no dice")

    assert tam.sheet["skills"] == {"Trade": 4, "Sword": 5, "Climb": 4, "Lore": 2, "Notice": 1}
    assert tam.award is None


def test_a_race_modifies_the_attributes_once(evening):
    evening.house_rule("races", {"strength": 2, "presence": -1}, key="Dwarf")
    tam = creates(evening, race="dwarf")
    tam.sets("age", 90)

    assert tam.sheet["attributes"] == BRAND | {"strength": 9, "presence": 3}


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"attributes": BRAND | {"presence": 5}}, "Place 27 points among the attributes, not 28"),
        ({"attributes": BRAND | {"strength": 9, "presence": 2}}, "run from 3 to 8"),
        ({"skills": FIVE[:4]}, "Choose 5 skills, not 4"),
        ({"way": "no dice"}, "created by living their years"),
    ],
)
def test_creation_keeps_to_the_way_that_the_gm_chose(evening, choices, why):
    evening.house_rule("creation", "years")

    with pytest.raises(Objection, match=why):
        creates(evening, **choices)


def test_the_builder_proposes_seven_six_five_five_four(gm):
    assert list(gm.view["new_attributes"].values()) == [7, 6, 5, 5, 4]


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("attribute_points", 50, "from 3 to 8 take 15 to 40 points"),
        ("attribute_points", 14, "from 3 to 8 take 15 to 40 points"),
        ("attribute_most", 5, "from 3 to 5 take 15 to 25 points"),
        ("attribute_least", 9, "cannot be above the highest"),
    ],
)
def test_house_rules_by_which_nobody_could_be_created_are_objected_to(evening, field, value, why):
    with pytest.raises(Objection, match=why):
        evening.house_rule(field, value)


def test_the_most_points_that_fit_can_all_be_placed(evening):
    evening.house_rule("attribute_points", 40)
    eights = dict.fromkeys(BRAND, 8)

    assert creates(evening, eights).sheet["attributes"] == eights


def test_a_list_of_skills_too_short_to_choose_from_is_objected_to():
    few = {"skills": {"Brawl": "Strength"}, "common_skills": []}
    uses = {"throwing_skill": "Brawl", "first_aid_skill": "Brawl"}
    rules = HouseRules.read(few | uses | {"weapons": {"Fist": {"damage": 1, "skill": "Brawl"}}})

    assert [str(each) for each in rules.objections()] == [
        "Nobody could be created: the list is too short to choose 5 skills."
    ]


def test_a_sword_in_the_equipment_is_drawn_by_someone_who_named_no_weapon(evening, gm, chief):
    tam = creates(evening, way="no dice", equipment=["Rope", "Short sword"])
    gm.sends("start_fight")

    assert tam.fighter["power"] == 6
    assert (tam.sees("Tam")["weapon"], tam.view["arms_advice"]) == ("Sword", {})


def test_someone_who_fights_without_their_skill_is_told_why(evening, brand):
    tam = creates(evening, way="no dice", equipment=["Cutlass"])

    assert tam.view["arms_advice"] == {
        tam.id: "Fist is used with Brawl 0. "
        "To fight with Sword 6, pick a weapon for it on the sheet."
    }
    assert brand.view["arms_advice"] == {}
    tam.sets("weapon", "Sword")
    assert tam.view["arms_advice"] == {}
