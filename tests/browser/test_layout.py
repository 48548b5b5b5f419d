"""What only a browser can tell of the styles."""

import pytest

from tests.browser.devices import NARROWEST, PHONE, TOO_WIDE


@pytest.mark.parametrize(("game", "foe"), [("EPOS", "Ogre"), ("Epic Buddies", "Boss")])
def test_a_hidden_hurt_foe_keeps_its_name_in_the_cast(room, game, foe):
    gm = room.hosts(game)
    preset = gm.seat.preset(foe)
    gm.seat.does("add_foes", preset=preset, name="Assassin", count=2, hidden=True)
    gm.seat.does("damage", character=gm.seat.id_of("Assassin 1"), amount=10)
    gm.sees("10", within="#foes")

    for width in (1000, 1280, 1440):
        gm.page.set_viewport_size({"width": width, "height": 800})
        name = gm.page.locator("#foes .clipped").first
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth"), width


def test_on_the_gms_phone_what_is_pending_moves_nothing_below_it(room):
    gm = room.hosts("EPOS", PHONE)
    for hero in ("Brand", "Ysa"):
        gm.seat.does("take", name=hero)
    gm.seat.does("add_scene", title="The weir")
    gm.seat.does("roll", dice="d6")
    gm.seat.does("open_scene", scene=next(iter(gm.seat.view["stage"]["scenes"])))
    gm.sees("The weir", within=".open-scene")
    place = gm.page.locator(".open-scene").bounding_box()

    for skill in ("Notice", "Climb", "Sneak"):
        gm.seat.does("ask", skill=skill)
        gm.sees(skill, within="#desk")
        assert gm.page.locator(".open-scene").bounding_box() == place

    gm.taps_on("Show more")
    assert gm.page.locator("#pending").bounding_box()["height"] > 300
    place = gm.page.locator(".open-scene").bounding_box()
    gm.seat.does("ask", skill="Brawl")
    gm.sees("Brawl", within="#desk")
    assert gm.page.locator(".open-scene").bounding_box() == place


def test_on_the_gms_phone_the_words_to_read_aloud_are_in_sight(room):
    gm = room.hosts("EPOS", PHONE)
    gm.seat.does("take", name="Brand")
    room.seat("Ann", "Ysa")
    gm.seat.does("add_scene", title="The weir")
    scene = next(iter(gm.seat.view["stage"]["scenes"]))
    gm.seat.does("edit_scene", scene=scene, field="read_aloud", value="The water roars.")
    gm.seat.does("open_scene", scene=scene)
    for n in range(8):
        gm.seat.does("add_clock", name=f"The water rises by {n} feet")
    gm.sees("by 7 feet", within=".open-scene")

    words = gm.page.locator(".open-scene .script").bounding_box()
    assert words["y"] + words["height"] < gm.page.get_by_label("Tabs").bounding_box()["y"]


def test_the_gms_tools_fit_the_narrowest_phone_in_german(room):
    gm = room.hosts("EPOS", NARROWEST | {"locale": "de-DE"})
    gm.seat.does("take", name="Brand")
    gm.seat.does("award", later=True)
    gm.sees("1", within=".tools")

    assert gm.page.locator(".tools").evaluate_all(TOO_WIDE) == []


def test_beside_the_stage_a_small_laptop_has_room_to_read_the_story(room):
    room.table("Epic Buddies")
    far = room.plays("Mara", kind={"viewport": {"width": 1280, "height": 720}})
    far.sees("Mara", within="#stage")

    assert far.page.locator(".story .scroll").bounding_box()["height"] > 200
    assert far.page.locator("#stage").bounding_box()["height"] > 320
