import tomllib

import pytest
import tomli_w

from inglenook.engine.refusals import Objection, Refusal
from inglenook.games.epos import GAME as EPOS
from inglenook.games.epos.character import Sheet
from inglenook.games.epos.house_rules import HouseRules
from tests.games.epos.playing import BRAND

WOLF = {"name": "Wolf", "weapon_skill": 4, "dexterity": 7, "endurance": 7, "reflexes": 13}


def facts(**given):
    sheet = Sheet.read(given)
    assert sheet.check_against(HouseRules()) == []
    return sheet.facts(HouseRules())


def test_endurance_and_reflexes_follow_from_the_attributes(brand):
    brand.sets("attributes.willpower", 6)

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
    brand.sets("equipment.5", {"name": "Key", "place": "left boot"})

    assert brand.sheet["equipment"][-1] == {"name": "Key", "place": "left boot"}


def test_a_skill_cannot_be_written_past_its_attribute_unless_the_gm_insists(gm, brand):
    with pytest.raises(Objection, match="cannot grow past Dexterity"):
        brand.sets("skills.Sword", 7, insist=True)
    gm.sends("edit", character=brand.id, field="skills.Sword", value=7, insist=True)

    assert brand.sheet["skills"]["Sword"] == 7


def test_a_skill_stays_when_its_attribute_falls_and_cannot_grow(gm, brand):
    gm.sends("edit", character=brand.id, field="attributes.dexterity", value=4)
    gm.sends("award")

    assert "cannot grow past Dexterity 4" in brand.option("Sword")["closed"]
    assert brand.sheet["skills"]["Sword"] == 6
    with pytest.raises(Objection, match="cannot grow past"):
        brand.sets("skills.Sword", 7)
    brand.sets("skills.Sword", 5)


def test_humans_end_at_ten_and_other_races_do_not(evening, brand):
    with pytest.raises(Objection, match="runs from 1 to 10"):
        brand.sets("attributes.strength", 11)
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
