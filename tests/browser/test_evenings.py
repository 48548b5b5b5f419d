"""Ending an evening and beginning the next."""

import re

from playwright.sync_api import expect

from tests.browser.devices import PREVIOUSLY, starting


def test_an_evening_ends_in_two_taps_and_the_next_opens_with_previously(room):
    gm = room.hosts("EPOS")
    gm.seat.does("load_adventure", begin=True)
    brand, tv = room.plays("Brand"), room.switches_on_a_tv(gm.seat)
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
    brand.taps_on(re.compile("1 free experience die"), within=PREVIOUSLY)
    brand.sees("1 free experience die", within=".now")
    brand.taps_on("Notebook")
    brand.taps_on(starting("Previously"))
    expect(brand.page.get_by_role("heading", name="Evening 1", exact=True)).to_be_visible()

    gm.taps_on(starting("Next scene"))
    for device in (gm, tv):
        expect(device.page.locator(PREVIOUSLY)).to_have_count(0)
