"""The EPOS sheet and house rules in Chromium."""

from playwright.sync_api import expect

from tests.browser.devices import starting


def test_a_weapons_skill_is_tapped_and_a_skill_is_struck_out_after_a_question(room):
    gm = room.hosts("EPOS")
    brand = room.plays("Brand")
    gm.taps_on("Table ▾")
    gm.taps_on(starting("House rules"))
    gm.taps_on("Arms")
    sword = gm.page.locator("#weapon-4")
    sword.locator("summary").first.click()
    sword.get_by_text("Skill: Sword").click()
    gm.taps_on("Ride", within="#weapon-4")
    gm.sees("Damage 3 · Ride · Close combat")
    gm.is_accessible()

    brand.taps_on("Sheet")
    brand.sees("Sword is used with Ride −2.")
    brand.taps_on("Add or remove a skill")
    brand.control("Remove Climb").click()
    brand.sees("Remove Climb? Its value of 4 will be lost.")
    brand.control("Remove Climb").click()
    expect(brand.page.get_by_role("spinbutton", name="Climb")).to_have_count(0)
    brand.is_accessible()
    gm.taps_on("Done")
    gm.sees("was 4")
