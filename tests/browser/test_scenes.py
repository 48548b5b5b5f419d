"""Scenes and pictures, from the GM's preparing them to every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import NOW, PHONE, named, starting
from tests.photos import painted


def sees_picture(device, selector):
    expect(device.page.locator(f"{selector} img").first).to_have_js_property("naturalWidth", 60)


@pytest.mark.parametrize(
    ("adventure", "hero", "opening", "secret", "cue", "rolled", "next_scene"),
    [
        ("One Spoon Short", "Pip", "dumpling", "butler", "Finesse", "Pip rolls", "The Front Door"),
        ("The Mule Came Back", "Hild", "porridge", "ogre", "Heal", "Hild tests", "The Ford"),
    ],
)
def test_a_newcomer_plays_an_adventures_opening_with_a_shared_screen(
    room, adventure, hero, opening, secret, cue, rolled, next_scene
):
    gm = room.begins_by_hand(adventure)
    gm.sees("Start here", within=".open-scene")

    tv = room.switches_on_a_tv_by_hand(gm)
    gm.taps_on("Show the invite on the shared screen")
    expect(tv.page.get_by_role("img", name="QR code of the invite")).to_be_visible()
    player = room.plays(hero, name="Ann")
    tv.sees("Here so far: Ann")
    gm.taps_on("Take the invite off the shared screen")
    gm.taps_on("Done")
    tv.sees(opening, within="#stage")

    with gm.within_taps(1):
        gm.taps_on(starting(cue), within=".open-scene")
    player.page.locator(f"{NOW}:not(.quiet) .primary").first.click()
    tv.sees(rolled, within="#stage")
    expect(gm.page.locator(NOW).first).to_be_in_viewport(ratio=1)
    for device in (tv, player):
        device.holds_nothing_of(secret)
    for device in (gm, tv):
        device.is_accessible()

    gm.taps_on(starting("Next scene:"))
    tv.sees(next_scene, within="#stage")
    player.sees(next_scene, within="#scene-strip")


@pytest.mark.parametrize(
    ("game", "hero", "roll"), [("EPOS", "Odo", "Climb"), ("Epic Buddies", "Grum", "Force")]
)
def test_a_gm_on_a_phone_prepares_a_scene_and_opening_it_moves_no_control(room, game, hero, roll):
    gm = room.hosts(game, PHONE)
    player = room.plays(hero)
    gm.taps_on("Scenes")
    gm.types("A new scene’s title", "The <well>", enter=True)
    gm.taps_on("Prepare The <well>")
    gm.types("Read aloud", "Something glints below.")
    gm.types("Notes that only you see", "It is an eye.")
    gm.taps_through("Add a roll", roll, "Keep this roll ready", "Add foes")
    gm.types("Their name", "Newt")
    gm.page.locator(".panel form .grid button").first.click()
    gm.uploads("Add a picture", named("well.png", painted("teal")))
    gm.settles()
    gm.is_accessible()
    player.holds_nothing_of("glints")

    now = player.page.locator(NOW).first
    before = now.bounding_box()
    gm.taps_on("Open it for the table")
    sees_picture(player, "#scene-strip")
    assert now.bounding_box() == before
    player.taps_on(starting("The <well>"))
    player.sees("Something glints below.", within=".panel")
    player.is_accessible()

    gm.taps_on("Reveal Newt")
    gm.taps_on(roll, within=".open-scene")
    player.taps_on("Done")
    player.sees(roll, within=NOW)
    player.sees("Newt appears")
    player.holds_nothing_of("an eye")


def test_portraits_pictures_and_a_pause_reach_every_screen(room):
    gm = room.hosts("EPOS")
    tv, brand = room.switches_on_a_tv(gm.seat), room.plays("Brand")
    brand.taps_on("Sheet")
    brand.uploads("Add a portrait", named("diary.png", b"Dear diary"))
    brand.sees("not a picture", within="#notice")
    brand.uploads("Add a portrait", named("brand.png", painted("red")))
    for device, place in ((brand, ".top"), (gm, "#party"), (gm, "#story"), (tv, ".stage-foot")):
        sees_picture(device, place)

    gm.taps_on("Scenes")
    gm.taps_on("Show a picture")
    gm.uploads("Add a picture", named("weir.png", painted("green")))
    gm.types("Caption", "The weir", enter=True)
    gm.is_accessible()
    tv.holds_nothing_of("The weir")
    gm.taps_on("Show")
    sees_picture(tv, ".picture")
    tv.sees("The weir", within="#stage")
    gm.taps_on("Put it away")
    expect(tv.page.locator(".picture")).to_have_count(0)

    brand.taps_on("Story")
    brand.types("Talk", "Half a thought")
    with brand.within_taps(1):
        brand.taps_on("Pause")
    for device in (gm, tv, brand):
        expect(device.page.locator("#paused")).to_be_in_viewport()
        device.is_accessible()
    gm.taps_on("Play on", within="#paused")
    expect(brand.page.locator("#paused")).to_have_count(0)
    expect(brand.page.get_by_label("Talk", exact=True)).to_have_value("Half a thought")
