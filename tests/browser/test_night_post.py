"""A game that brings no template of its own is played on the default ones."""

import pytest

from tests.browser.devices import starting
from tests.serving import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", rigs=["fixed_dice", "invented_games"]) as server:
        yield server


def test_a_courier_is_made_delivers_a_letter_and_keeps_a_sheet(room):
    gm, ann = room.hosts("Night Post"), room.joins("Ann")
    ann.taps_on("Make your own")
    ann.types("Name", "Wren")
    ann.taps_through("Legs: more", "Wits: less", "Join the party")
    ann.sees("Wren", within="h1")

    gm.types("Write to someone", "the moon", enter=True)
    ann.sees("A letter for the moon", within=".now")
    ann.is_accessible()
    with ann.within_taps(1):
        ann.taps_on(starting("Legs 3 dice"))
    for device in (ann, gm):
        device.sees("Delivered", within=".now")
    gm.sees("5 hours until dawn")
    gm.is_accessible()

    ann.taps_on("Sheet")
    ann.types("Pockets", "A moth", enter=True)
    ann.taps_on("Charm: less")
    gm.sees("Charm is now 1")
    ann.sees("A moth", within="#pane-sheet")
    ann.is_accessible()
