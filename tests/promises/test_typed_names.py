"""A name that a GM chose is the same in every language, even if the box has it too."""

import pytest

from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from tests.playing import Evening


def added(evening, name):
    evening.adds_foes(name, preset="Thug")


def revealed(evening, name):
    *_, last = evening.adds_foes(name, preset="Thug", count=2, hidden=True)
    evening.gm.sends("reveal", character=last)


def renamed(evening, name):
    [foe] = evening.adds_foes("Bob")
    evening.gm.sends("edit", character=foe, field="name", value=name)


def prepared(evening, name):
    gm = evening.gm
    scene = gm.adds("scene", title="Ambush")
    foes = gm.sends("prepare_foes", scene=scene, preset="0-1", name=name)
    gm.sends("bring_foes", scene=scene, foes=f"{foes['seq']}-1")


def brought(evening, name):
    file = {"name": name, "weapon_skill": 1, "dexterity": 1, "endurance": 5, "reflexes": 5}
    entry = evening.gm.sends("bring", file=file, foe=True)
    evening.gm.sends("reveal", character=f"{entry['seq']}-1")


def given_stats(evening, name):
    page = evening.gm.adds("page", title=name, kind="person")
    evening.gm.sends("say", text="Halt!", speaker=page)
    evening.gm.sends("add_stats", page=page, preset="0-1")


def names_and_story(person):
    with reading_in(GERMAN):
        return [each["name"] for each in person.view["characters"].values()], person.story


@pytest.mark.parametrize(("name", "german"), [("Guard", "Wache"), ("Magpie", "Elster")])
@pytest.mark.parametrize("way", [added, revealed, renamed, prepared, brought, given_stats])
def test_a_foe_keeps_the_name_that_the_gm_gave_it(way, name, german):
    evening = Evening("epos")
    ann = evening.joins("Ann")
    way(evening, name)

    assert names_and_story(ann)[0] == [name]
    evening.gm.sends("remove", character=ann.sees(name)["id"])
    assert name in names_and_story(ann)[1][-1]
    assert german not in str(names_and_story(evening.gm))


def test_a_hidden_namesake_changes_nothing_that_players_read():
    evening = Evening("epos")
    ann = evening.joins("Ann")
    evening.adds_foes("Guard", preset="Thug", hidden=True)
    evening.adds_foes("", preset="Guard")

    names, story = names_and_story(ann)
    assert names == ["Wache"]
    assert "Wache" in story[-1]


def test_a_foe_in_someones_own_adventure_keeps_its_name():
    gm = Evening("epos").gm
    scene = {"title": "Ambush", "foes": [{"preset": "Thug", "name": "Guard"}]}
    gm.sends("load_adventure", adventure={"game": "epos", "title": "Mine", "scenes": [scene]})
    [(id, loaded)] = gm.view["stage"]["scenes"].items()
    gm.sends("bring_foes", scene=id, foes=next(iter(loaded["foes"])))

    assert names_and_story(gm)[0] == ["Guard"]
