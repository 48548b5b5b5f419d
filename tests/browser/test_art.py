"""Faces and backdrops, picked with taps."""

from playwright.sync_api import expect

LOADED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def shows(device, within, address):
    image = device.page.locator(f'{within} img[src="{address}"]').first
    expect(image).to_be_visible()
    expect(image).not_to_have_js_property("naturalWidth", 0)


def test_a_backdrop_and_a_face_are_picked_and_a_first_load_stays_under_150_kb(room):
    gm = room.hosts("EPOS")
    ann = room.joins("Ann")
    gm.taps_on("Scenes")
    gm.types("A new scene’s title", "The well", enter=True)
    gm.taps_through("Prepare The well", "Ruins", "Open it for the table")
    shows(ann, "#scene-strip", "static/backdrops/ruins.svg")

    ann.taps_on("Make your own")
    ann.page.locator(".panel .tile").last.click()  # typed in, so no skill need be picked
    ann.sees("Points:")
    ann.types("Name", "Tam")
    fourth = ann.page.get_by_label("Face 4")
    first_offered = fourth.input_value()
    ann.taps_on("More faces")
    expect(fourth).not_to_have_value(first_offered)
    fourth.check()
    picked = fourth.input_value()
    ann.page.locator("#make-it").click()
    shows(gm, ".cast", f"faces/{picked}.svg")

    ann.page.context.new_cdp_session(ann.page).send("Network.clearBrowserCache")
    ann.page.reload()
    shows(ann, "#scene-strip", "static/backdrops/ruins.svg")
    assert 20_000 < ann.page.evaluate(LOADED) < 150_000
