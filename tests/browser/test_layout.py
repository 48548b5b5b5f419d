"""What only a browser can tell of the styles."""

import pytest

from tests.browser.devices import PHONE, TOO_WIDE
from tests.browser.test_campaigns import switches_on_a_tv

SEND = """async (command) => {
  const address = document.querySelector("#page").dataset.commands;
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(address, { method: "POST", headers, body: JSON.stringify(command) });
  if (!answer.ok) throw new Error(await answer.text());
  return (await fetch(address.replace(/.commands$/, ""))).json();
}"""
# A browser without :has() drops the whole of a rule that has it in any selector.
NEEDING_HAS = """() => {
  const within = (group) => [...group.cssRules ?? []].flatMap((rule) => [rule, ...within(rule)]);
  return [...document.styleSheets].flatMap(within).map((rule) => rule.selectorText ?? "")
    .filter((selector) => selector.includes(":has("))
    .filter((selector) => document.querySelector(selector.replace(/::[a-z-]+/g, "")));
}"""


def sends(gm, type, **fields):
    """Send a command from the GM's page, and give back their view."""
    return gm.page.evaluate(SEND, {"type": type, **fields})


@pytest.mark.parametrize(
    ("game", "hero", "start"),
    [("EPOS", "Brand", "start_fight"), ("Epic Buddies", "Mara", "start_encounter")],
)
def test_the_shared_screen_needs_no_rule_that_an_old_tv_would_drop(room, game, hero, start):
    gm = room.hosts(game)
    tv = switches_on_a_tv(room, gm)
    sends(gm, "take", name=hero)
    view = sends(gm, "load_adventure", begin=True)
    sends(gm, "add_foes", preset=view["presets"][0]["id"], count=2)
    sends(gm, start)
    sends(gm, "roll", dice="8d6")
    sends(gm, "pause")
    tv.sees("Paused")

    assert tv.page.evaluate(NEEDING_HAS) == []
    assert gm.page.evaluate(NEEDING_HAS) != []


@pytest.mark.parametrize("game", ["EPOS", "Epic Buddies"])
def test_a_hidden_hurt_foe_keeps_its_name_in_the_cast(room, game):
    gm = room.hosts(game)
    preset = sends(gm, "say", text="Hush.")["presets"][-2]["id"]
    view = sends(gm, "add_foes", preset=preset, name="Assassin", count=2, hidden=True)
    sends(gm, "damage", character=next(iter(view["characters"])), amount=10)
    gm.sees("10", within="#foes")

    for width in (1000, 1280, 1440):
        gm.page.set_viewport_size({"width": width, "height": 800})
        name = gm.page.locator("#foes .clipped").first
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth"), width


def test_on_the_gms_phone_what_is_pending_moves_nothing_below_it(room):
    gm = room.hosts("EPOS", PHONE)
    for hero in ("Brand", "Ysa"):
        sends(gm, "take", name=hero)
    sends(gm, "add_scene", title="The weir")
    scenes = sends(gm, "roll", dice="d6")["stage"]["scenes"]
    sends(gm, "open_scene", scene=next(iter(scenes)))
    gm.sees("The weir", within=".open-scene")
    place = gm.page.locator(".open-scene").bounding_box()

    for skill in ("Notice", "Climb", "Sneak"):
        sends(gm, "ask", skill=skill)
        gm.sees(skill, within="#desk")
        assert gm.page.locator(".open-scene").bounding_box() == place

    gm.taps_on("Show more")
    assert gm.page.locator("#pending").bounding_box()["height"] > 300
    place = gm.page.locator(".open-scene").bounding_box()
    sends(gm, "ask", skill="Brawl")
    gm.sees("Brawl", within="#desk")
    assert gm.page.locator(".open-scene").bounding_box() == place


def test_the_gms_tools_fit_the_narrowest_phone_in_german(room):
    gm = room.hosts("EPOS", PHONE | {"viewport": {"width": 320, "height": 640}, "locale": "de-DE"})
    sends(gm, "take", name="Brand")
    sends(gm, "award", later=True)
    gm.sees("1", within=".tools")

    assert gm.page.locator(".tools").evaluate_all(TOO_WIDE) == []


def test_beside_the_stage_a_small_laptop_has_room_to_read_the_story(room):
    room.table("Epic Buddies")
    far = room.plays("Mara", kind={"viewport": {"width": 1280, "height": 720}})
    far.sees("Mara", within="#stage")

    assert far.page.locator(".story .scroll").bounding_box()["height"] > 200
    assert far.page.locator("#stage").bounding_box()["height"] > 320
