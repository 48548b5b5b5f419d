"""The EPOS sheet and house rules in Chromium."""

from playwright.sync_api import expect

from tests.browser.devices import starting


def test_the_sheet_and_the_house_rules_are_edited_in_place(room):
    gm, brand = room.hosts("EPOS"), room.plays("Brand")
    gm.taps_through("Table ▾", starting("House rules"), "Skills")
    gm.types("A new skill", "Sailing", enter=True)
    gm.taps_on("Arms")
    gm.types("A new weapon", "Boathook", enter=True)
    sword = gm.page.locator("#weapon-4")
    sword.locator("summary").first.click()
    sword.get_by_text("Skill: Sword").click()
    gm.taps_on("Ride", within="#weapon-4")
    gm.sees("Damage 3 · Ride · Close combat")
    gm.is_accessible()
    gm.taps_on("Done")

    brand.taps_on("Sheet")
    brand.sees("Sword is used with Ride −2.")
    brand.taps_on("Add or remove a skill")
    brand.control("Remove Climb").click()
    brand.sees("Remove Climb? Its value of 4 will be lost.")
    brand.control("Remove Climb").click()
    expect(brand.page.get_by_role("spinbutton", name="Climb")).to_have_count(0)
    gm.sees("was 4")

    brand.taps_through("Sailing", "Sailing: more", "Boathook 1")
    brand.types("Where Tinderbox is kept", "under his hat", enter=True)
    brand.is_accessible()
    brand.taps_on("Play")
    with brand.within_taps(1):
        brand.taps_on("Sailing 1")
    gm.sees("Brand tests Sailing")
    gm.taps_on(starting("Brand"), within="#party")
    expect(gm.page.get_by_label("Where Tinderbox is kept")).to_have_value("under his hat")

    brand.taps_on("Menu")
    brand.taps_on(starting("Odds"))
    brand.sees("Hitting in close combat")
    brand.is_accessible()
