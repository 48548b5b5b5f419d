"""Characters and house rules, as files and on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import starting
from tests.files import changed, example, words


def test_a_player_takes_a_character_from_one_table_to_the_next(room):
    room.table("EPOS")
    brand = room.plays("Brand")
    brand.taps_on("Sheet")
    assert "Brand walked beside" in words(brand.downloads("PDF, Letter").path().read_bytes())
    file = brand.downloads("Save as a file")
    assert file.suggested_filename == "Brand.toml"

    gm = room.hosts("EPOS")
    ann = room.joins("Ann")
    ann.is_accessible()
    ann.uploads("Bring one from a file", example("buddies"))
    ann.sees("This file is for the game “buddies”")
    ann.taps_on("OK", within="#notice")
    ann.uploads("Bring one from a file", file.path())

    ann.sees("Brand", within="h1")
    gm.sees("Brand joins the party")


def test_the_gm_brings_a_character_with_a_skill_from_home_and_loads_house_rules(room, tmp_path):
    home = 'house_rules.skills.Sailing = "intuition"'
    file = changed(tmp_path, "epos", "character", ("craft", "sailing"), more=home)
    gm = room.hosts("EPOS")
    gm.taps_on("Table ▾")
    gm.taps_on(starting("House rules"))
    gm.uploads("Load from a file", example("epos", "house-rules"))
    gm.sees("The GM changes the house rules")
    assert "Pistol" in gm.downloads("Save as a file").path().read_text("utf-8")
    gm.taps_on("Done")

    gm.taps_on("Pick a character")
    gm.uploads("Bring one from a file", file)
    gm.sees("Ione Marsh needs Sailing (Skills)")
    gm.taps_on("Add to the house rules")

    gm.sees("Ione Marsh", within="#party")
    expect(gm.page.locator(".panel")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "title", "ending"),
    [("epos", "EPOS", "destinations in order."), ("buddies", "Epic Buddies", "is following it.")],
)
def test_the_print_view_shows_any_script_and_prints_whole(room, tmp_path, game, title, ending):
    name = {"epos": "Ione Marsh", "buddies": "Tobias Quill"}[game]
    room.table(title)
    ann = room.joins("Ann")
    file = changed(tmp_path, game, "character", (name, "张伟 שרה <b>"))
    ann.uploads("Bring one from a file", file)
    ann.sees("张伟", within="h1")
    ann.taps_on("Menu")
    ann.taps_on(starting("Paper sheets"))
    ann.is_accessible()
    assert "PORTRAIT" in words(ann.downloads("Blank, A4").path().read_bytes())
    ann.taps_on("Done")
    ann.taps_on("Sheet")
    ann.taps_on("Print view")

    ann.sees("张伟 שרה <b>", within=".printed h1")
    sheet = ann.page.locator(".printed > *")
    assert len(set(sheet.evaluate_all("all => all.map(each => each.offsetLeft)"))) == 1
    ann.is_accessible()
    printed = words(ann.page.pdf(format="A4"))
    assert ending in printed
    assert "Back to the table" not in printed
