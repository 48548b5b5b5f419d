"""Ending an evening and beginning the next; and an evening alone, on one phone."""

import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, starting
from tests.browser.test_campaigns import has_a_tv

PREVIOUSLY = "[role=group][aria-label=Previously]"


def begins(room, kind):
    gm = room.hosts("EPOS", kind)
    gm.seat.does("load_adventure", begin=True)
    return gm


def test_an_evening_ends_in_two_taps_and_the_next_opens_with_previously(room):
    gm = begins(room, LAPTOP)
    brand, tv = room.plays("Brand"), has_a_tv(room, gm.seat)
    gm.taps_on("Experience")
    gm.taps_on("Note for later")
    gm.taps_on("Done")

    with gm.within_taps(2):
        gm.taps_on("End the evening")
        drafted = gm.field("The recap").input_value()
        gm.types("The recap", f"{drafted}\n\nNobody paid for the soup.")
        gm.is_accessible()
        gm.taps_on("End the evening")

    gm.sees("Evening 2", within=".top")
    for device in (brand, tv):
        device.sees("Brand joined the story.", within=PREVIOUSLY)
        device.sees("Nobody paid for the soup.", within=PREVIOUSLY)
    brand.is_accessible()
    brand.taps_on(starting("1 more"))
    brand.sees("1 free experience die", within=".now")
    brand.taps_on("Notebook")
    brand.taps_on(starting("Previously"))
    expect(brand.page.get_by_role("heading", name="Evening 1", exact=True)).to_be_visible()

    gm.taps_on(starting("Next scene"))
    for device in (gm, tv):
        expect(device.page.locator(PREVIOUSLY)).to_have_count(0)


def test_one_phone_is_enough_for_an_evening_alone(room):
    ysa = begins(room, PHONE)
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
