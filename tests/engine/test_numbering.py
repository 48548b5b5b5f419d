"""Foes are numbered as they come into sight, so that no number counts those still hidden."""

import pytest


def in_sight(person):
    return sorted(each["name"] for each in person.view["characters"].values() if each["npc"])


def added(evening, count):
    return evening.adds_foes("Assassin", count=count, hidden=True)


def added_singly(evening, count):
    return [id for _ in range(count) for id in added(evening, 1)]


def brought_from_a_scene(evening, count):
    gm = evening.gm
    scene = gm.adds("scene", title="The alley")
    preset = gm.view["presets"][0]["id"]
    gm.sends("prepare_foes", scene=scene, preset=preset, name="Assassin", count=count)
    (foes,) = gm.view["stage"]["scenes"][scene]["foes"]
    gm.sends("bring_foes", scene=scene, foes=foes, hidden=True)
    return list(gm.view["characters"])


def brought_from_files(evening, count):
    file = {"name": "Assassin", "weapon_skill": 5, "dexterity": 5, "endurance": 5, "reflexes": 5}
    for _ in range(count):
        evening.gm.sends("bring", file=file, foe=True)
    return list(evening.gm.view["characters"])


def renamed(evening, count):
    foes = evening.adds_foes("Guard", count=count, hidden=True)
    for id in foes:
        evening.gm.sends("edit", character=id, field="name", value="Assassin")
    return foes


@pytest.mark.parametrize(
    "hide", [added, added_singly, brought_from_a_scene, brought_from_files, renamed]
)
def test_the_first_foe_to_be_seen_has_no_number(evening, hide):
    ann = evening.joins("Ann")
    first, _, last = hide(evening, 3)

    evening.gm.sends("reveal", character=last)
    assert (in_sight(ann), ann.story[-1]) == (["Assassin"], "Assassin appears")
    assert evening.gm.story[-1] == "was Assassin 3"

    evening.gm.sends("reveal", character=first)
    assert in_sight(ann) == ["Assassin", "Assassin 2"]


def test_later_foes_count_on_from_those_in_sight(evening):
    ann = evening.joins("Ann")
    *_, hidden = added(evening, 5)

    evening.adds_foes("Assassin", count=2)
    evening.gm.sends("reveal", character=hidden)
    evening.adds_foes("Assassin")

    assert in_sight(ann) == ["Assassin 1", "Assassin 2", "Assassin 3", "Assassin 4"]


def test_a_number_that_the_gm_gave_is_part_of_the_name(evening):
    (agent,) = evening.adds_foes("Agent 47", hidden=True)

    evening.gm.sends("reveal", character=agent)

    assert evening.gm.story[-1] == "Agent 47 appears"


def test_a_foe_who_has_been_seen_keeps_their_number(evening):
    first, second = added(evening, 2)
    for hidden in (False, True):
        evening.gm.sends("reveal", character=first, hidden=hidden)
        evening.gm.sends("reveal", character=second, hidden=hidden)

    evening.gm.sends("reveal", character=second)

    assert evening.gm.story[-1] == "Assassin 2 appears"
