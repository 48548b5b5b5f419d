"""What a game gets where it brings no template of its own."""

import re
from typing import Literal

from pydantic import Field

from inglenook.engine import forms
from inglenook.engine.model import Name, Phrase, Text
from inglenook.engine.state import Sheet
from inglenook.web.rendering import TEMPLATES, templates
from tests.all_games import installed
from tests.playing import Evening
from tests.web.visiting import visit


class Gardener(Sheet):
    patience: int = Field(3, ge=0, le=5, description="How long they can watch a marrow.")
    motto: Phrase = ""
    green_fingers: bool = False
    season: Literal["Spring", "Autumn"] | None = None
    seeds: list[Name] = []
    diary: Text = ""


def test_every_slot_that_a_page_leaves_to_the_game_has_a_default():
    source = " ".join(each.read_text("utf-8") for each in TEMPLATES.rglob("*.html"))
    slots = set(re.findall(r'(?:include |import |region\()[\w.]+ ~ "/([\w/]+\.html)"', source))

    assert {"play.html", "sheet.html", "emblem.html"} <= slots
    assert [each for each in slots if not (TEMPLATES / "defaults" / each).exists()] == []


def test_each_plain_kind_of_field_has_its_own_control():
    form = templates.get_template("defaults/form.html").module
    fields = [each.plain() for each in forms.fields_of(Gardener)]
    drawn = {it["name"]: form.input(it, it["name"], it["default"]) for it in fields}

    assert re.search(r'value="3".*aria-valuemin="0" aria-valuemax="5"', drawn["patience"], re.S)
    assert "watch a marrow" in drawn["patience"]
    assert '<input name="motto"' in drawn["motto"]
    assert 'role="switch"' in drawn["green_fingers"]
    assert re.findall(r'value="(\w+)"', drawn["season"]) == ["Spring", "Autumn"]
    assert '<textarea name="diary"' in drawn["diary"]


def test_a_paper_sheet_has_every_field():
    ida = Gardener(name="Ida", season="Autumn", seeds=["Leek", "Kale"], diary="Slugs.")
    scores, details, seeds, diary = forms.blocks(Gardener, ida.model_dump())

    assert [each[:2] for each in (*scores.entries, *details.entries)] == [
        ("Patience", "3"),
        ("Motto", ""),
        ("Green fingers", "No"),
        ("Season", "Autumn"),
    ]
    assert (seeds.text, diary.text) == ("Leek and Kale", "Slugs.")


def test_the_form_that_corrects_a_roll_is_drawn_from_its_command():
    with installed():
        evening = Evening("night_post")
        wren = evening.makes("Wren")
        evening.gm.sends("post")
        roll = wren.sends(**wren.view["prompts"][0]["offers"][1]["command"])
        page = visit(evening).page(evening.gm, panel="entry", of=roll["seq"])

    ways = re.findall(r'name="fields.way" value="(\w+)"\s*(checked)?', page)
    assert ways == [("Wits", ""), ("Charm", "checked"), ("Legs", "")]
