import re

import pytest
import tomli_w

from inglenook.engine import files
from inglenook.engine.refusals import Objection, Refusal
from inglenook.games.buddies import GAME as BUDDIES
from inglenook.games.buddies.character import Sheet
from inglenook.games.buddies.house_rules import GRID, HouseRules
from tests.games.buddies.playing import ranked


def test_a_name_and_ranked_talents_are_enough_however_they_are_typed():
    sheet = Sheet.read({"Name": "Ann", "TALENTS": [f" {each.upper()} " for each in ranked()]})

    assert sheet.facts(HouseRules())["order_of_play"] == 6


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"talents": ranked()[:6]}, "Missing: Mindcraft"),
        ({"talents": ["Force"] * 7}, "once each"),
        ({"talents": ["Finess"]}, "Did you mean “Finesse”"),
        ({}, "Rank all seven Talents"),
        ({"aptitude": "Nuetral"}, "Did you mean “Neutral”"),
        ({"aptitude": "Poor", "order of play": 9}, "less than or equal to 8"),
        ({"talents": ranked(), "magic": "Force"}, "no Magic called"),
        ({"talents": ranked(), "fancies": ["a", "b", "c"]}, "at most 2"),
    ],
)
def test_a_faulty_sheet_is_told_what_is_wrong(given, message):
    with pytest.raises(Refusal, match=message):
        Sheet.read({"name": "Ann", **given})


def test_one_aptitude_will_do_for_an_npc_but_not_for_the_party(evening, gm):
    gm.sends("make_npc", sheet={"name": "Farmhand", "aptitude": "dangerous"})

    assert gm.sees("Farmhand")["aptitude"] == "Dangerous"
    with pytest.raises(Refusal, match="needs all seven Talents"):
        evening.makes("Ann", aptitude="Neutral")


@pytest.mark.parametrize("name", BUDDIES.ready_made)
def test_a_ready_made_character_is_complete_and_travels_whole(evening, name):
    sheet = Sheet.read(evening.plays(name).sheet)
    file = tomli_w.dumps(sheet.model_dump(exclude_none=True)).encode()

    assert Sheet.read(files.parse(file)) == sheet
    assert all((sheet.backstory, sheet.weapon, sheet.companion.name, sheet.epic_skills))
    assert all((*sheet.fancies, *sheet.foibles))


def test_the_party_name_is_on_every_sheet_and_a_newcomers_too(evening, mara, pip):
    mara.sends("name_party", name="The Spoonbills")

    assert pip.sheet["party_name"] == evening.plays("Wren").sheet["party_name"] == "The Spoonbills"


def test_an_npc_is_kept_for_reuse_without_its_wounds(evening, gm, crab):
    crab.sets("aptitude", "Poor")
    crab.does("damage", amount=10)
    crab.does("keep_preset")
    evening.adds_foes("Nipper", preset="Crab", count=3)

    assert (gm.sees("Nipper 3")["aptitude"], gm.sees("Nipper 3")["harm"]["value"]) == ("Poor", 0)


def test_house_rules_in_a_file_need_only_the_rows_that_differ():
    rules = HouseRules.read({"grid": {"poor": ["win", "win", "fail", "fail", "fail", "fail"]}})

    assert rules.grid == GRID | {"Poor": ["Win", "Win", "Fail", "Fail", "Fail", "Fail"]}


def test_the_reference_names_every_house_rule_and_shows_the_real_tables():
    text, rules = (BUDDIES.content / "rules.md").read_text(encoding="utf-8"), HouseRules()
    stand_ins = text[text.index("## Our stand-ins") :]

    for name, field in HouseRules.model_fields.items():
        assert field.title in (stand_ins if HouseRules.origin_of(name) == "stand-in" else text)
    for aptitude, row in rules.grid.items():
        assert f"| {aptitude} | {' | '.join(row)} |" in stand_ins
    for name, step in rules.damage_table.items():
        assert f"| {name} | {step.win} | {step.epic_win} |" in stand_ins
    for face, (win, fail) in enumerate(zip(rules.epic_wins, rules.epic_fails, strict=True), 1):
        assert re.search(rf"\| {face} \| {win.text}.* \| {fail.text}", stand_ins)


def test_a_player_does_not_choose_how_hard_they_hit(mara):
    with pytest.raises(Objection, match="Storyteller says how much"):
        mara.sets("hits", "Massive")


def test_a_number_in_a_list_is_not_told_as_the_characters_own(gm, mara):
    mara.does("add_condition", name="Poisoned")
    mara.sets("conditions.0.damage", 5)

    assert gm.story[-1] == "Mara’s sheet is changed (Conditions)"
