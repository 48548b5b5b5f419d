"""What the forms of Epic Buddies show is what counts."""

import re

from playwright.sync_api import expect

from tests.browser.buddies.steps import throws
from tests.browser.devices import starting


def test_a_sign_changes_a_number_and_the_wheel_does_not(gm, mara):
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

    gm.sees("Damage 20", within="#party")


def test_the_amount_that_is_picked_last_is_dealt_to_every_target(gm, mara):
    gm.taps_through("Add foes", "× 2", starting("Brute"), "Start an Encounter")
    mara.taps_on("My own die")
    throws(mara, "Roll Mindcraft", 3)
    gm.types("Another amount", "15")
    gm.taps_through("10 Light", "Hurt Brute 1", "Hurt Brute 2")

    expect(gm.page.locator(".targets").get_by_text("took 10")).to_have_count(2)


def test_picks_count_before_the_table_has_heard_of_them(room, gm):
    room.seat("Ann", "Mara"), room.seat("Bo", "Pip")
    gm.taps_on("Mara", within="#ask")
    with gm.cut_off():
        for name in ("Pip", starting("Range"), "Reaction", "Roll for them"):
            gm.control(name, within="#ask").click()

    gm.sees(re.compile("Pip .*Range"), within="#story")
    gm.sees(re.compile("react", re.I), within="#story")


def test_an_npcs_order_of_play_follows_a_new_ranking_and_steps_at_once(room, gm):
    gm.taps_through("Add foes", starting("Regular"), starting("Regular"), "The full sheet")
    slowest_first = ("Force", "Mindcraft", "Speechcraft", "Nature", "Fingercraft", "Range")
    gm.taps_through("Rank all seven", *map(starting, slowest_first))
    promised = gm.page.inner_text(".panel .facts b")
    gm.taps_on("Keep this ranking")
    expect(gm.number("Order of Play")).to_have_value(promised)
    assert promised != "4"

    gm.taps_on("Order of Play: less")
    gm.sees(f"Order {int(promised) - 1}", within="#foes")
