"""Scenes, pictures, notes, the pause card, the shared screen and the chronicle."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, starting
from tests.photos import painted
from tests.serving import HOST_KEY

TV = {"viewport": {"width": 1920, "height": 1080}}


def switches_on_a_tv(room, gm):
    for name in ("Scenes", "Shared screen", "Make its link"):
        gm.taps_on(name)
    tv = room.device(TV)
    tv.page.goto(gm.page.get_by_label("Shared screen’s link").input_value())
    tv.page.wait_for_selector("#table.screen")
    return tv


def has_a_tv(room, gm):
    """A shared screen for this seat's table, without the taps."""
    tv = room.device(TV)
    key = room.posts(f"tables/{gm.table}/screen", gm.token, {})["key"]
    tv.page.goto(f"{room.url}/screen#{key}")
    tv.page.wait_for_selector("#table.screen")
    return tv


def picks(device, label, content, name="photo.png"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    device.front.get_by_label(label).set_input_files(file)
    device.settles()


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
    gm = room.device(LAPTOP)
    gm.page.goto(f"{room.url}/host#{HOST_KEY}")
    gm.page.get_by_role("button", name=adventure).filter(has_text="one evening").click()
    room.invite = gm.page.get_by_label("Invite link").input_value()
    gm.taps_on("Done")
    gm.sees("Start here", within=".open-scene")

    tv = switches_on_a_tv(room, gm)
    gm.taps_on("Show the invite on the shared screen")
    expect(tv.page.get_by_role("img", name="QR code of the invite")).to_be_visible()
    player = room.plays(hero, name="Ann")
    tv.sees("Here so far: Ann")
    gm.taps_on("Take the invite off the shared screen")
    gm.taps_on("Done")
    tv.sees(opening, within="#stage")

    with gm.within_taps(1):
        gm.taps_on(starting(cue), within=".open-scene")
    player.page.locator("#pane-play .now:not(.quiet) .primary").first.click()
    tv.sees(rolled, within="#stage")
    expect(gm.page.locator("#pane-play .now").first).to_be_in_viewport(ratio=1)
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
    for name in ("Add a roll", roll, "Keep this roll ready", "Add foes"):
        gm.taps_on(name)
    gm.types("Their name", "Newt")
    gm.page.locator(".panel form .grid button").first.click()
    picks(gm, "Add a picture", painted("teal"))
    gm.is_accessible()
    player.holds_nothing_of("glints")

    now = player.page.locator("#pane-play .now").first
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
    player.sees(roll, within="#pane-play .now")
    player.sees("Newt appears")
    player.holds_nothing_of("an eye")


def test_portraits_pictures_and_a_pause_reach_every_screen(room):
    gm = room.hosts("EPOS")
    tv, brand = has_a_tv(room, gm.seat), room.plays("Brand")
    brand.taps_on("Sheet")
    picks(brand, "Add a portrait", b"Dear diary", "diary.png")
    brand.sees("not a picture", within="#notice")
    picks(brand, "Add a portrait", painted("red"))
    for device, place in ((brand, ".top"), (gm, "#party"), (gm, "#story"), (tv, ".stage-foot")):
        sees_picture(device, place)

    gm.taps_on("Scenes")
    gm.taps_on("Show a picture")
    picks(gm, "Add a picture", painted("green"))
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


def test_a_shared_screen_in_the_gms_own_browser_keeps_secrets_and_can_be_switched_off(room):
    gm = room.hosts("EPOS")
    gm.types("Narrate", "/w gm The butler did it", enter=True)
    for name in ("Scenes", "Shared screen", "Make its link"):
        gm.taps_on(name)
    gm.is_accessible()
    with gm.context.expect_page() as opened:
        gm.taps_on("Open it in a new tab")
    tab = opened.value
    expect(tab).to_have_url(re.compile(r"/t/\w+/screen$"))
    expect(tab.locator("h1")).to_have_text("The Mill at the Weir")
    assert "butler" not in tab.content()

    gm.page.reload()
    gm.sees("The butler did it")
    gm.taps_on("Switch it off")
    gm.taps_on("Switch it off")
    expect(tab.locator("body")).to_contain_text("The shared screen is switched off.")


def test_two_people_type_in_the_partys_notes_at_once(room):
    room.table("EPOS")
    brand, ysa = room.plays("Brand"), room.plays("Ysa")
    for player, words in ((brand, "Buy rope"), (ysa, "The miller lies")):
        player.taps_on("Notebook")
        player.taps_on("Write in the party’s notes")
        player.types("The party’s notes", words)
    for player in (brand, ysa):
        player.taps_on("Save")

    for player in (brand, ysa):
        notes = player.page.get_by_role("textbox", name="The party’s notes")
        expect(notes).to_have_value("The miller lies\nBuy rope")
    ysa.taps_on("Write in your own notes")
    ysa.types("Your own notes", "So do I")
    ysa.sees("the server and its backups")
    ysa.is_accessible()
    ysa.taps_on(starting("Your own notes"))
    ysa.sees("So do I", within="#notebook .written")


def test_the_story_pages_back_is_searched_and_is_saved(room):
    gm = room.hosts("EPOS", name="Мельница")
    gm.page.evaluate("""async () => {
        for (let n = 1; n <= 70; n++) await fetch(document.querySelector("#page").dataset.commands,
            {method: "POST", body: JSON.stringify({type: "say", text: `Bell <${n}> rings`})});
    }""")
    lines = gm.page.locator("#story .entry")

    def reads(first, last):
        expect(lines.first).to_contain_text(f"<{first}>")
        expect(lines.last).to_contain_text(f"<{last}>")

    reads(41, 70)
    for name, span in (("Earlier", (11, 40)), ("From the start", (1, 30)), ("Later", (31, 60))):
        gm.taps_on(name)
        reads(*span)
    gm.types("Search the story", "<7> BELL", enter=True)
    expect(gm.page.locator("#story mark")).to_have_text(["Bell", "<7>"])
    gm.is_accessible()
    gm.taps_on(starting("Read on from"))
    reads(7, 36)
    expect(lines.first).to_be_in_viewport()
    expect(gm.page.get_by_label("Search the story")).to_have_value("")
    gm.taps_on("Back to now")
    reads(41, 70)

    with gm.page.expect_download() as saving:
        gm.taps_on("Save the story")
    assert saving.value.suggested_filename == "Мельница.md"
    assert saving.value.path().read_text("utf-8").count("rings") == 70
