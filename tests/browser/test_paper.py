import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import starting
from tests.files import changed, example, words


def downloads(device, name):
    with device.page.expect_download() as download:
        device.taps_on(name)
    return download.value


def uploads(device, label, path):
    device.settles()
    device.front.get_by_label(label, exact=True).set_input_files(path)


def test_a_player_takes_a_character_from_one_table_to_the_next(room):
    room.table("EPOS")
    brand = room.plays("Brand")
    brand.taps_on("Sheet")
    assert "Brand walked beside" in words(downloads(brand, "PDF, Letter").path().read_bytes())
    file = downloads(brand, "Save as a file")
    assert file.suggested_filename == "Brand.toml"

    gm = room.hosts("EPOS")
    ann = room.joins("Ann")
    ann.is_accessible()
    uploads(ann, "Bring one from a file", example("buddies"))
    ann.sees("This file is for the game “buddies”")
    ann.taps_on("OK", within="#notice")
    uploads(ann, "Bring one from a file", file.path())

    ann.sees("Brand", within="h1")
    gm.sees("Brand joins the party")


def test_the_gm_brings_a_character_with_a_skill_from_home_and_loads_house_rules(room, tmp_path):
    home = 'house_rules.skills.Sailing = "intuition"'
    file = changed(tmp_path, "epos", "character", ("craft", "sailing"), more=home)
    gm = room.hosts("EPOS")
    gm.taps_on("Table ▾")
    gm.taps_on(starting("House rules"))
    uploads(gm, "Load from a file", example("epos", "house-rules"))
    gm.sees("The GM changes the house rules")
    assert "Pistol" in downloads(gm, "Save as a file").path().read_text("utf-8")
    gm.taps_on("Done")

    gm.taps_on("Pick a character")
    uploads(gm, "Bring one from a file", file)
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
    uploads(ann, "Bring one from a file", file)
    ann.sees("张伟", within="h1")
    ann.taps_on("Menu")
    ann.taps_on(starting("Paper sheets"))
    ann.is_accessible()
    assert "PORTRAIT" in words(downloads(ann, "Blank, A4").path().read_bytes())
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


def test_the_gm_alone_sees_the_forecast_and_tries_a_fight_with_fewer_foes(room):
    gm = room.hosts("EPOS")
    brand = room.plays("Brand")
    gm.taps_on("Add foes")
    gm.taps_on("× 2")
    gm.taps_on(starting("Knight"))

    gm.sees(re.compile(r"The party wins .*\d+ in 100.*, in about \d+ round"), within="#forecast")
    brand.holds_nothing_of("orecast")
    gm.taps_on(starting("Forecast"))
    gm.sees("Knight 2", within="#forecast-details")
    gm.sees("Give or take", within="#forecast-details")
    gm.sees("Nobody defends, flees or heals.", within="#forecast-details")
    gm.is_accessible()

    gm.taps_on("Knight 2")
    expect(gm.page.locator("#forecast-details")).not_to_contain_text("Knight 2")
    gm.taps_on("Done")
    gm.is_accessible()


def test_the_tally_of_the_dice_keeps_up_with_the_table(room):
    gm = room.table("Epic Buddies")
    mara = room.plays("Mara")
    mara.taps_on("Menu")
    mara.taps_on(starting("Are the dice fair?"))
    mara.sees("no dice for you to see yet")

    for line in ("/gmroll 50d6", "/roll 3d6 + 200d20"):
        gm.does("chat", text=line)

    mara.sees("d6 · 3 throws")
    mara.sees("Too soon to say")
    mara.sees("d20 · 200 throws")
    mara.is_accessible()
