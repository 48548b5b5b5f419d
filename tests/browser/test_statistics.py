"""The forecast of a fight, and the tally of the dice."""

import re

from playwright.sync_api import expect

from tests.browser.devices import starting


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


def test_the_tally_of_the_dice_keeps_up_with_the_table(table, mara):
    mara.taps_on("Menu")
    mara.taps_on(starting("Are the dice fair?"))
    mara.sees("no dice for you to see yet")

    for line in ("/gmroll 50d6", "/roll 3d6 + 200d20"):
        table.does("chat", text=line)

    mara.sees("d6 · 3 throws")
    mara.sees("Too soon to say")
    mara.sees("d20 · 200 throws")
    mara.is_accessible()
