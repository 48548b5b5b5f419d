"""A form keeps what was typed or picked, until the table has taken it."""

import pytest
from playwright.sync_api import expect

from tests.browser.buddies.steps import builds
from tests.browser.devices import starting

RANKING = ("Range", "Force", "Fingercraft", "Nature", "Finesse", "Mindcraft")


@pytest.fixture
def table(room):
    return room.table("EPOS")


def test_a_half_built_character_outlasts_done_back_and_a_reload(room):
    room.table("Epic Buddies")
    ann = room.joins("Ann")
    builds(ann, "Tansy", *RANKING)
    ann.taps_on("Who they are (this can wait)")
    ann.types("Backstory", "Raised by geese.")
    ann.taps_through("Done", "Make your own")
    ann.page.go_back()
    ann.page.reload()
    ann.taps_on("Make your own")
    expect(ann.field("Backstory")).to_have_value("Raised by geese.")

    ann.taps_on("Join, and go on")
    ann.types("A new item", "Sling")
    ann.taps_on("Next: Epic Skills")
    ann.types("The skill’s name", "Hailstorm")
    ann.taps_through("Ready to play", "Sheet")
    for words in ("Sling", "Hailstorm"):
        ann.sees(words, within="#pane-sheet")
    expect(ann.field("Backstory")).to_have_value("Raised by geese.")
    ann.taps_through("Notebook", "+ Add a character", "Make your own")
    expect(ann.field("Name")).to_have_value("")


def test_a_half_built_epos_character_is_kept_too(room, table):
    ann = room.joins("Ann")
    ann.taps_through("Make your own", "Without dice", "Presence: more", "Strength: less")
    presence = ann.number("Presence").input_value()
    ann.types("Name", "Tam")
    ann.taps_through(*map(starting, ("Climb", "Sword", "Lore", "Notice", "Trade")), "Done")
    ann.page.reload()
    ann.taps_through("Make your own", "Join the party", "Sheet")

    ann.sees("Tam", within="h1")
    expect(ann.number("Presence")).to_have_value(presence)


def test_notes_being_typed_at_a_reload_are_saved(room, gm):
    brand = room.plays("Brand")
    brand.taps_through("Notebook", "Write in the party’s notes")
    expect(brand.field("The party’s notes")).to_be_focused()
    brand.types("The party’s notes", "The miller lies")
    brand.page.reload()
    gm.taps_through("Notebook", "Write in the party’s notes")

    expect(gm.field("The party’s notes")).to_have_value("The miller lies")


def test_a_refused_number_springs_back_and_refused_words_wait_to_be_edited(room, gm):
    brand = room.plays("Brand")
    brand.taps_through("Sheet", "Sword: more")
    brand.sees("Dexterity", within="#notice")
    expect(brand.number("Sword")).to_have_value("6")

    gm.taps_on(starting("Brand"), within="#party")
    gm.taps_through("Sword: more", "Leave it")
    expect(gm.number("Sword")).to_have_value("6")
    gm.types("Size", "long " * 50)
    gm.taps_on("Done")
    gm.sees("at most 200 characters")
    gm.page.reload()
    gm.taps_on("Edit")
    expect(gm.field("Size")).to_have_value("long " * 50)
    expect(gm.field("Size")).to_be_focused()


def test_steps_and_new_items_that_wait_together_all_count(room, gm):
    brand = room.plays("Brand")
    brand.taps_on("Sheet")
    with brand.cut_off():
        for name in ("Wounds: more", "Wounds: less", "Wounds: more", "Wounds: more"):
            brand.control(name).click()
        for item in ("Lantern", "Rope"):
            brand.field("A new item").fill(item)
            brand.field("Where it is kept").fill("pack")
            brand.page.keyboard.press("Enter")
    brand.settles()

    gm.sees("Wounds 2", within="#party")
    for item in ("Lantern", "Rope"):
        expect(brand.field(f"Where {item} is kept")).to_have_value("pack")
    expect(brand.page.locator("#notice")).to_be_hidden()
