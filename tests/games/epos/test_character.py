import tomllib

import pytest
import tomli_w

from inglenook.engine.refusals import Objection, Refusal
from inglenook.games.epos import GAME as EPOS
from inglenook.games.epos.character import Sheet
from inglenook.games.epos.house_rules import HouseRules
from tests.games.epos.table import BRAND

WOLF = {"name": "Wolf", "weapon_skill": 4, "dexterity": 7, "endurance": 7, "reflexes": 13}
FIVE = ["Sword", "Climb", "Lore", "Notice", "Trade"]


def facts(**given):
    sheet = Sheet.read(given)
    assert sheet.check_against(HouseRules()) == []
    return sheet.facts(HouseRules())


def creates(evening, attributes=BRAND, skills=FIVE, way="years", **sheet):
    ann = evening.joins("Ann")
    sheet = {"name": "Tam", "attributes": attributes, **sheet}
    ann.sends("create", sheet=sheet, skills=skills, way=way)
    ann.id = ann.sees("Tam")["id"]
    return ann


def test_endurance_and_reflexes_follow_from_the_attributes(brand):
    brand.does("edit", field="attributes.willpower", value=6)

    assert (brand.sees("Brand")["endurance"], brand.sees("Brand")["reflexes"]) == (13, 11)


def test_a_sheet_is_read_whatever_its_case_and_spaces():
    read = facts(Name="Brand", attributes=BRAND, skills={" READ people": 3}, Weapon=" sword ")

    assert (read["skills"]["Read People"], read["weapon"], read["endurance"]) == (3, "Sword", 12)


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"weapon": "sowrd"}, "Sword"),
        ({"armor": "mail"}, "armour"),
        ({"skills": {"clim": 1}}, "Climb"),
        ({"race": "humen"}, "Human"),
    ],
)
def test_an_unknown_name_suggests_the_nearest(given, advice):
    with pytest.raises(Refusal, match=f"Did you mean “{advice}”"):
        facts(name="Brand", attributes=BRAND, **given)


def test_a_foe_needs_only_its_fighting_numbers(evening):
    assert facts(**WOLF, weapon="fangs")["skills"]["Brawl"] == 4
    with pytest.raises(Refusal, match="needs its dexterity and reflexes too"):
        facts(name="Wolf", weapon_skill=4, endurance=7)
    with pytest.raises(Refusal, match="Wolf needs the five attributes to join the party"):
        evening.makes(**WOLF)


@pytest.mark.parametrize("name", EPOS.ready_made)
def test_a_ready_made_character_is_lawful_filled_in_and_travels_whole(name):
    sheet = EPOS.ready_made[name].model_copy(deep=True)
    written = tomli_w.dumps(sheet.model_dump(mode="json", exclude_none=True))

    assert Sheet.read(tomllib.loads(written)) == sheet
    assert sheet.check_against(HouseRules()) == []
    assert all([sheet.gender, sheet.age, sheet.size, sheet.background, sheet.equipment])
    assert all(item.place for item in sheet.equipment)


def test_every_preset_can_be_put_on_the_table(evening, gm):
    names = [each["name"] for each in gm.view["presets"]]
    for name in names:
        evening.adds_foes(name, preset=name)

    assert [each["name"] for each in gm.view["characters"].values()] == names


def test_each_item_is_written_down_with_its_place(brand):
    brand.does("edit", field="equipment.5", value={"name": "Key", "place": "left boot"})

    assert brand.sheet["equipment"][-1] == {"name": "Key", "place": "left boot"}


def test_a_skill_cannot_be_written_past_its_attribute_unless_the_gm_insists(gm, brand):
    with pytest.raises(Objection, match="cannot grow past Dexterity"):
        brand.does("edit", field="skills.Sword", value=7, insist=True)
    gm.sends("edit", character=brand.id, field="skills.Sword", value=7, insist=True)

    assert brand.sheet["skills"]["Sword"] == 7


def test_a_skill_stays_when_its_attribute_falls_and_cannot_grow(gm, brand):
    gm.sends("edit", character=brand.id, field="attributes.dexterity", value=4)
    gm.sends("award")

    assert "cannot grow past Dexterity 4" in brand.option("Sword")["closed"]

    assert brand.sheet["skills"]["Sword"] == 6
    with pytest.raises(Objection):
        brand.does("edit", field="skills.Sword", value=7)
    brand.does("edit", field="skills.Sword", value=5)


def test_humans_end_at_ten_and_other_races_do_not(evening, brand):
    with pytest.raises(Objection, match="runs from 1 to 10"):
        brand.does("edit", field="attributes.strength", value=11)
    evening.house_rule("races", {"strength": 4}, key="Troll")
    troll = evening.makes(
        "Ug", race="troll", attributes=BRAND | {"strength": 14}, skills={"axe": 12}
    )

    assert troll.sheet["skills"] == {"Axe": 12}


def test_the_list_of_skills_is_open(evening, brand):
    evening.house_rule("skills", "intuition", key="Sailing")
    brand.does("edit", field="skills", key="sailing", value=3)
    brand.tests("Sailing", 4)

    assert brand.story[-1] == "Brand tests Sailing: 7 (threw 4; 4 + 3)"


@pytest.mark.parametrize(
    ("field", "key", "value", "why"),
    [
        ("skills", "Axe", None, "Axe: There is no skill"),
        ("skills", "Intimidate", None, "Brand still needs that"),
        ("skills", "SWORD", "Strength", "given twice"),
        ("skills", "strength", "Strength", "since an attribute is"),
        ("weapons", "Fist", None, "must stay"),
        ("margin_divisor", None, 0, "greater than or equal to 1"),
    ],
)
def test_house_rules_that_would_not_fit_together_are_refused(
    evening, brand, field, key, value, why
):
    with pytest.raises(Refusal, match=why):
        evening.house_rule(field, value, key=key)


def test_the_reference_names_every_house_rule():
    reference = (EPOS.content / "rules.md").read_text(encoding="utf-8")
    titles = [field.title for field in HouseRules.model_fields.values()]

    assert [title for title in titles if f"*{title}*" not in reference] == []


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
    tam.does("edit", field="age", value=90)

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


def test_a_ready_made_character_does_without_what_the_table_has_removed(evening):
    for field, key in [("skills", "Lore"), ("skills", "Survival"), ("weapons", "Staff")]:
        evening.house_rule(field, None, key=key)
    evening.house_rule("skills", "Presence", key="Heal")
    hild = evening.plays("Hild")

    assert hild.sheet["skills"] == {"Heal": 4, "Spear": 4, "Animals": 2}
    assert (hild.sheet["weapon"], hild.sheet["armour"]) == ("Fist", "Leather")


def test_a_skill_that_a_scene_rolls_cannot_be_removed(evening, gm):
    gm.sends("load_adventure")

    with pytest.raises(Refusal, match=r"still needs that\. There is no skill called “Survival”"):
        evening.house_rule("skills", None, key="Survival")
    evening.house_rule("skills", None, key="Magic")


def test_the_story_keeps_the_value_of_a_skill_that_is_struck_out(gm, brand):
    brand.does("edit", field="skills", key="Climb", value=None)

    assert "Climb" not in brand.sheet["skills"]
    assert gm.story[-1] == "Brand’s Climb is removed (was 4)"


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
    tam.does("edit", field="weapon", value="Sword")
    assert tam.view["arms_advice"] == {}
