"""Scenes in any order, and adventures that hold more than scenes."""

from random import Random

import pytest

from inglenook.engine import files
from inglenook.engine.refusals import Refusal
from inglenook.table import travel
from tests.notebook.writing import NotebookEvening

ADVENTURE = b"""
game = "epos"
title = "The Bell"

[[pages]]
title = "Odile"
kind = "Person"
secret = "She pays."

[[scenes]]
title = "The ferry"
chapter = "Out"
read_aloud = "Fog."

[[clocks]]
name = "The bell tolls"

[[scenes]]
title = "The inn"

[[pages]]
title = "A letter"
kind = "handout"
text = "Come home."
"""


def loaded(content):
    evening = NotebookEvening("epos")
    travel.load_adventure(evening.table, evening.gm.seat, content)
    return evening


def saved(evening):
    return travel.adventure_file(evening.table, evening.gm.seat).encode()


def titles(evening):
    return [each["title"] for each in files.parse(saved(evening))["scenes"]]


def test_scenes_go_wherever_they_are_moved_and_a_move_changes_one():
    evening, random, order = NotebookEvening("epos"), Random(1), []
    gm = evening.gm
    for step in range(80):
        if step % 12 == 0:
            order.append(gm.adds("scene", title="New"))
        scene, was = order.pop(random.randrange(len(order))), gm.view["stage"]["scenes"]
        before = random.choice([*order, None])
        order.insert(order.index(before) if before else len(order), scene)

        gm.sends("move_scene", scene=scene, before=before)

        stage = evening.table.seen_by(gm.seat).stage
        assert stage.order.ids == order
        assert [id for id, it in gm.view["stage"]["scenes"].items() if it != was[id]] == [scene]


def test_going_back_to_a_scene_does_not_tell_it_again():
    evening = loaded(ADVENTURE)
    gm = evening.gm
    ferry, inn = gm.view["stage"]["scenes"]

    for scene in (ferry, inn, ferry):
        gm.sends("open_scene", scene=scene)

    assert gm.story[-4:] == ["The ferry", "Fog.", "The inn", "The ferry"]
    assert gm.view["scene"]["read_aloud"] == "Fog."


def test_an_adventure_comes_in_secret_and_goes_out_whole():
    evening = loaded(ADVENTURE)
    gm, ann = evening.gm, evening.joins("Ann")
    assert "The Bell is ready (2 scenes · 2 pages · 1 clock)" in gm.story
    assert (ann.titles, ann.view["clocks"]) == ([], [])
    ann.writes("Her diary")
    ferry, inn = gm.view["stage"]["scenes"]
    gm.sends("move_scene", scene=inn, before=ferry, chapter="Out")

    again = loaded(saved(evening))

    assert saved(again) == saved(evening)
    assert titles(again) == ["The inn", "The ferry"]
    assert again.gm.titles[:2] == ["A letter", "Odile"]
    assert again.gm.opens(again.gm.id_of("Odile")).face == gm.opens(gm.id_of("Odile")).face
    assert again.gm.view["clocks"][0]["secret"]


def test_no_id_from_an_adventure_file_counts_what_came_before_it():
    def numbers(gm):
        ids = [*gm.view["stage"]["scenes"], gm.id_of("A letter"), gm.view["clocks"][0]["id"]]
        return [int(id.partition("-")[2]) for id in ids]

    here, there = numbers(loaded(ADVENTURE).gm), numbers(loaded(ADVENTURE).gm)

    assert here == sorted(here)
    assert set(here).isdisjoint(there)


def test_loading_an_adventure_is_one_step_to_undo():
    gm = loaded(ADVENTURE).gm

    gm.sends("undo", entry=gm.view["revision"])

    assert (gm.titles, gm.view["clocks"]) == ([], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ADVENTURE.replace(b'"handout"', b'"handuot"'), "Did you mean “handout”"),
        (ADVENTURE.replace(b'name = "The bell', b'title = "The bell'), "no key called “title”"),
        (ADVENTURE.partition(b"[[scenes]]")[0], "needs at least one scene"),
    ],
    ids=["kind", "clock", "no scene"],
)
def test_a_fault_in_an_adventure_is_named(content, cause):
    with pytest.raises(Refusal, match=cause):
        loaded(content)
