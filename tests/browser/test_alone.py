"""One person plays on one phone."""

import re

from playwright.sync_api import expect

from tests.browser.buddies.steps import throws
from tests.browser.devices import NOW, PHONE, PREVIOUSLY, starting


def test_an_adventure_of_epos_keeps_its_secrets_until_they_are_asked_for(room):
    ysa = room.hosts("EPOS", PHONE)
    ysa.seat.does("load_adventure", begin=True)
    ysa.taps_on("Pick a character")
    ysa.taps_on(starting("Ysa"))

    secret = ysa.page.locator("#pane-play").get_by_text("Start here")
    expect(secret).to_be_hidden()
    expect(ysa.page.locator("#pane-play")).not_to_contain_text("The Ford")
    ysa.taps_on("The scene’s secrets")
    expect(secret).to_be_visible()

    ysa.types("Write as Ysa", "I knock twice.", enter=True)
    expect(ysa.page.locator("#just-now .speech")).to_contain_text("I knock twice.")
    ysa.types("Your question", "Does anyone answer?")
    ysa.taps_on(starting("Unlikely"))
    expect(ysa.page.locator("#oracle .result")).to_have_text(re.compile("Yes|No"))
    ysa.taps_on("What is it?")
    ysa.sees(" · to ", within="#oracle")
    ysa.taps_on("The oracle")
    ysa.sees(" · to ", within="#oracle-panel")
    ysa.taps_on("Done")
    ysa.taps_on("Scenes")
    expect(ysa.control("Open The Ford")).to_have_count(0)
    ysa.taps_on("All scenes, even those still to come")
    expect(ysa.control("Open The Ford")).to_have_count(1)
    ysa.taps_on("Done")
    ysa.is_accessible()

    with ysa.within_taps(2):
        ysa.taps_on("End the evening")
        ysa.taps_on("End the evening")
    ysa.sees("Ysa joined the story.", within=PREVIOUSLY)


def test_in_epic_buddies_one_asks_the_oracle_and_is_ones_own_buddy(room):
    wren = room.hosts("Epic Buddies", PHONE)
    wren.taps_on("Pick a character")
    wren.taps_on(starting("Wren"))
    wren.taps_on("My own die")

    throws(wren, "Roll Speechcraft", 6)
    wren.types("Your question", "Is the ferryman awake?")
    throws(wren, "Unlikely", 1)
    wren.sees("Yes", within="#oracle")
    wren.sees("Is the ferryman awake?", within="#just-now")
    wren.is_accessible()
    throws(wren, "Be Your Own Buddy", 2)

    wren.sees("✓ Win", within=NOW)
    wren.sees("3 SP", within="#hero")
