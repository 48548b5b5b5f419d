"""A GM plays a prepared scene from its card, within the tap budgets."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SMALL_PHONE, named, starting

ADVENTURE = r'''
game = "buddies"
title = "The Drowned Bell"
clocks = [
    { name = "The bell tolls", filled = 2, secret = false },
    { name = "Vey suspects", segments = 4, filled = 3 },
]
pages = [
    { title = "Odile Marsh", kind = "person", text = "She has rowed here for forty years." },
    { title = "Captain Vey", kind = "person", other_name = "A tall stranger" },
    { title = "A letter", kind = "handout", text = "Do not ring it." },
    { title = "Silver Clapper", kind = "thing" },
    { title = "Lake omens", text = "- A heron stares\n- A heron stares back" },
]

[[scenes]]
title = "The ferry"
chapter = "Lake Orrow"
backdrop = "river"
read_aloud = "Fog lies on the lake. Somewhere under you, a bell rings once."
notes = """
[[Odile Marsh]] rows, and [[Captain Vey]] watches for [[Lake omens]].

- [ ] Slip Wren [[a letter]] and the [[Silver Clapper]]
"""

[[scenes]]
title = "The Eel and Lantern"
'''


def taps_in_sight(device, *names):
    """Each is there without scrolling."""
    with device.within_taps(len(names)):
        for name in names:
            device.settles()
            expect(device.control(name).first).to_be_in_viewport(ratio=0.9)
            device.taps_on(name)


@pytest.mark.parametrize("kind", [LAPTOP, SMALL_PHONE], ids=["laptop", "phone"])
def test_a_prepared_scene_is_played_from_its_card(room, kind):
    gm = room.hosts("Epic Buddies", kind)
    wren, grum = room.plays("Wren", "Ann"), room.plays("Grum", "Bo")
    gm.taps_on("Scenes")
    gm.uploads("Load an adventure file", named("bell.toml", ADVENTURE.encode()))
    gm.taps_on("Open The ferry")

    taps_in_sight(gm, "Enter: Odile Marsh")
    grum.sees("Odile Marsh enters")
    taps_in_sight(gm, "Hand over: A letter", "Wren")
    with wren.within_taps(1):
        wren.taps_on(starting("Read it"))
    wren.sees("Do not ring it.")
    taps_in_sight(gm, "Give: Silver Clapper", "Grum")
    grum.sees("Grum is given Silver Clapper")
    taps_in_sight(gm, "Tick: The bell tolls")
    grum.sees("3 of 6")
    taps_in_sight(gm, "Lake omens, d2")
    grum.sees("A heron stares")
    gm.is_accessible()

    if kind is SMALL_PHONE:
        gm.taps_on("Story")
    taps_in_sight(gm, "As Odile Marsh" if kind is SMALL_PHONE else "Speak as Odile Marsh")
    gm.says("Sit still.", "Narrate")
    grum.sees("Odile Marsh: Sit still.")
    gm.taps_on("Several")
    gm.taps_through("Ann", "Bo", within="#several")
    gm.says("We are followed.", "Narrate")
    grum.sees("whispered to Ann and Bo")
    for secret in ("Vey", "A letter"):
        grum.holds_nothing_of(secret)

    if kind is SMALL_PHONE:
        gm.taps_on("Now")
    taps_in_sight(gm, "Next scene: The Eel and Lantern")
    expect(gm.page.get_by_role("radio", name="As Odile Marsh")).to_have_count(0)
