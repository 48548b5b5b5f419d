"""What the forms of EPOS show is what counts."""

import re

from playwright.sync_api import expect

from tests.browser.devices import starting


def test_a_foes_split_that_is_changed_before_done_counts(room, gm):
    room.seat("Ann", "Brand"), room.seat("Bo", "Ysa")
    gm.taps_through("Add foes", starting("Ogre"), "Start the fight")
    gm.taps_on(starting("Ogre"), within=".fighters")
    gm.number("Ysa").fill("2")
    gm.taps_on("Done")

    gm.sees("Ysa (power 2)", within=".fighters")


def test_a_difficulty_has_one_value_however_it_was_given(room, gm):
    room.seat("Ann", "Brand")
    gm.taps_on(starting("A note, a modifier"))
    gm.types("Any other difficulty", "20")
    gm.taps_through(starting("Easy 6"), "Ask Brand")
    gm.sees("needs 6", within="#pending")

    gm.taps_on(starting("Easy 6"))
    gm.types("Any other difficulty", "20")
    expect(gm.control(starting("Easy 6"))).not_to_be_checked()
    gm.taps_on("Ask Brand")
    gm.sees("needs 20", within="#pending")
    expect(gm.number("Any other difficulty")).to_have_value("")


def test_a_what_if_ends_with_the_forecasts_panel(room, gm):
    room.seat("Ann", "Brand")
    gm.taps_through("Add foes", "× 2", starting("Guard"))
    gm.sees("The party wins", within="#forecast")
    against_both = gm.page.inner_text("#forecast")
    gm.taps_through(starting("Forecast"), "Guard 2", "Done")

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
    brand.taps_through("Spend them", "6", "My own die", starting("Climb"), "2", "2")

    brand.sees("4 dice left")
    expect(brand.control("One die")).to_be_checked()


def test_first_aid_is_shown_with_the_wound_penalty(room, table):
    hild = room.plays("Hild")
    hild.taps_on("Sheet")
    skill = int(hild.number("Heal").input_value())
    hild.types("Wounds", "7", enter=True)
    hild.taps_on("Play")
    penalty = int(re.search(r"−(\d) FOR WOUNDS", hild.page.inner_text("#skills-title"))[1])

    hild.sees(f"FIRST AID ({skill - penalty})")


def test_a_weapon_that_exists_is_not_added_again(gm):
    gm.taps_through("Table ▾", starting("House rules"), "Arms")
    gm.types("A new weapon", "sword", enter=True)

    gm.sees("“Sword” is on that list already.", within="#notice")
    expect(gm.field("A new weapon")).to_have_value("sword")
