"""A form keeps what was typed or picked, and what it shows is what counts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.buddies.steps import builds, throws
from tests.browser.devices import starting

RANKING = ("Range", "Force", "Fingercraft", "Nature", "Finesse", "Mindcraft")


@pytest.fixture
def storyteller(room):
    return room.hosts("Epic Buddies")


@pytest.fixture
def gm(room):
    return room.hosts("EPOS")


def taps(device, *names):
    for name in names:
        device.taps_on(name)


def test_a_half_built_character_outlasts_done_back_and_a_reload(room):
    room.table("Epic Buddies")
    ann = room.joins("Ann")
    builds(ann, "Tansy", *RANKING)
    ann.taps_on("Who they are (this can wait)")
    ann.types("Backstory", "Raised by geese.")
    taps(ann, "Done", "Make your own")
    ann.page.go_back()
    ann.page.reload()
    ann.taps_on("Make your own")
    expect(ann.field("Backstory")).to_have_value("Raised by geese.")

    ann.taps_on("Join, and go on")
    ann.types("A new item", "Sling")
    ann.taps_on("Next: Epic Skills")
    ann.types("The skill’s name", "Hailstorm")
    taps(ann, "Ready to play", "Sheet")
    for words in ("Sling", "Hailstorm"):
        ann.sees(words, within="#pane-sheet")
    expect(ann.field("Backstory")).to_have_value("Raised by geese.")
    taps(ann, "Notebook", "+ Add a character", "Make your own")
    expect(ann.field("Name")).to_have_value("")


def test_a_half_built_epos_character_is_kept_too(room):
    room.table("EPOS")
    ann = room.joins("Ann")
    taps(ann, "Make your own", "Without dice", "Presence: more", "Strength: less")
    presence = ann.number("Presence").input_value()
    ann.types("Name", "Tam")
    taps(ann, *map(starting, ("Climb", "Sword", "Lore", "Notice", "Trade")), "Done")
    ann.page.reload()
    taps(ann, "Make your own", "Join the party", "Sheet")

    ann.sees("Tam", within="h1")
    expect(ann.number("Presence")).to_have_value(presence)


def test_notes_being_typed_at_a_reload_are_saved(room, gm):
    brand = room.plays("Brand")
    taps(brand, "Notebook", "Write in the party’s notes")
    brand.types("The party’s notes", "The miller lies")
    brand.page.reload()
    taps(gm, "Notebook", "Write in the party’s notes")

    expect(gm.field("The party’s notes")).to_have_value("The miller lies")


def test_a_foes_split_that_is_changed_before_done_counts(room, gm):
    room.seat("Ann", "Brand"), room.seat("Bo", "Ysa")
    taps(gm, "Add foes", starting("Ogre"), "Start the fight")
    gm.taps_on(starting("Ogre"), within=".fighters")
    gm.number("Ysa").fill("2")
    gm.taps_on("Done")

    gm.sees("Ysa (power 2)", within=".fighters")


def test_a_refused_number_springs_back_and_refused_words_wait_to_be_edited(room, gm):
    brand = room.plays("Brand")
    taps(brand, "Sheet", "Sword: more")
    brand.sees("Dexterity", within="#notice")
    expect(brand.number("Sword")).to_have_value("6")

    gm.taps_on(starting("Brand"), within="#party")
    taps(gm, "Sword: more", "Leave it")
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


def test_a_sign_changes_a_number_and_the_wheel_does_not(room, storyteller):
    mara = room.plays("Mara")
    mara.taps_on("Sheet")
    damage = mara.number("Damage")
    for typed, shown in (("30", 30), ("+10", 40), ("−25", 15), ("15 + 5", 20), ("ten", 20)):
        damage.fill(typed)
        damage.press("Enter")
        mara.settles()
        expect(damage).to_have_value(str(shown))
    mara.sees("This must be a whole number")
    damage.hover()
    mara.page.mouse.wheel(0, 100)
    mara.taps_on("Play")

    storyteller.sees("Damage 20", within="#party")


def test_a_difficulty_has_one_value_however_it_was_given(room, gm):
    room.seat("Ann", "Brand")
    gm.taps_on(starting("A note, a modifier"))
    gm.types("Any other difficulty", "20")
    taps(gm, starting("Easy 6"), "Ask Brand")
    gm.sees("needs 6", within="#pending")

    gm.taps_on(starting("Easy 6"))
    gm.types("Any other difficulty", "20")
    expect(gm.control(starting("Easy 6"))).not_to_be_checked()
    gm.taps_on("Ask Brand")
    gm.sees("needs 20", within="#pending")
    expect(gm.number("Any other difficulty")).to_have_value("")


def test_the_amount_that_is_picked_last_is_dealt_to_every_target(room, storyteller):
    mara = room.plays("Mara")
    taps(storyteller, "Add foes", "× 2", starting("Brute"), "Start an Encounter")
    mara.taps_on("My own die")
    throws(mara, "Roll Mindcraft", 3)
    storyteller.types("Another amount", "15")
    taps(storyteller, "10 Light", "Hurt Brute 1", "Hurt Brute 2")

    expect(storyteller.page.locator(".targets").get_by_text("took 10")).to_have_count(2)


def test_picks_count_before_the_table_has_heard_of_them(room, storyteller):
    room.seat("Ann", "Mara"), room.seat("Bo", "Pip")
    storyteller.taps_on("Mara", within="#ask")
    with storyteller.cut_off():
        for name in ("Pip", starting("Range"), "Reaction", "Roll for them"):
            storyteller.control(name, within="#ask").click()

    storyteller.sees(re.compile("Pip .*Range"), within="#story")
    storyteller.sees(re.compile("react", re.I), within="#story")


def test_a_what_if_ends_with_the_forecasts_panel(room, gm):
    room.seat("Ann", "Brand")
    taps(gm, "Add foes", "× 2", starting("Guard"))
    gm.sees("The party wins", within="#forecast")
    against_both = gm.page.inner_text("#forecast")
    taps(gm, starting("Forecast"), "Guard 2", "Done")

    assert (gm.page.inner_text("#forecast"), "?" in gm.page.url) == (against_both, False)
    gm.taps_on(starting("Forecast"))
    expect(gm.control("Guard 2")).to_have_attribute("aria-pressed", "true")


def test_how_long_to_train_is_chosen_for_one_award(room, gm):
    brand = room.plays("Brand")
    for dice in ("2", "4"):
        gm.taps_on("Experience")
        gm.types("Dice", dice)
        gm.taps_on("Hand out now")
    gm.taps_on("Do it anyway")
    taps(brand, "Spend them", "6", "My own die", starting("Climb"), "2", "2")

    brand.sees("4 dice left")
    expect(brand.control("One die")).to_be_checked()


def test_first_aid_is_shown_with_the_wound_penalty(room):
    room.table("EPOS")
    hild = room.plays("Hild")
    hild.taps_on("Sheet")
    skill = int(hild.number("Heal").input_value())
    hild.types("Wounds", "7", enter=True)
    hild.taps_on("Play")
    penalty = int(re.search(r"−(\d) FOR WOUNDS", hild.page.inner_text("#skills-title"))[1])

    hild.sees(f"FIRST AID ({skill - penalty})")


def test_an_npcs_order_of_play_follows_a_new_ranking_and_steps_at_once(room, storyteller):
    taps(storyteller, "Add foes", starting("Regular"), starting("Regular"), "The full sheet")
    slowest_first = ("Force", "Mindcraft", "Speechcraft", "Nature", "Fingercraft", "Range")
    taps(storyteller, "Rank all seven", *map(starting, slowest_first))
    promised = storyteller.page.inner_text(".panel .facts b")
    storyteller.taps_on("Keep this ranking")
    expect(storyteller.number("Order of Play")).to_have_value(promised)
    assert promised != "4"

    storyteller.taps_on("Order of Play: less")
    storyteller.sees(f"Order {int(promised) - 1}", within="#foes")


def test_a_weapon_that_exists_is_not_added_again(gm):
    taps(gm, "Table ▾", starting("House rules"), "Arms")
    gm.types("A new weapon", "sword", enter=True)

    gm.sees("“Sword” is on that list already.", within="#notice")
    expect(gm.field("A new weapon")).to_have_value("sword")
