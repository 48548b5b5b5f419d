"""The evening that must work, in each game: a GM and two phones, and a server that is killed."""

import pytest
from playwright.sync_api import expect

from tests.browser.buddies.steps import builds
from tests.browser.devices import NOW, starting


class Buddies:
    title, hero, gm = "Epic Buddies", "Mara", "Storyteller"
    roll, faces, result = starting("Roll Mindcraft"), ["1"], "Epic Win"
    answer, in_secret, hurt = "Roll Finesse", "Roll in secret", "Damage 20"

    @staticmethod
    def makes(player):
        builds(player, "Tam", "Range", "Force", "Fingercraft", "Nature", "Finesse", "Mindcraft")
        player.taps_on("Join, and go on")
        player.taps_on("Done")


class Epos:
    title, hero, gm = "EPOS", "Brand", "GM"
    roll, faces, result = "Sword 6", ["10", "1", "8"], "threw 2, Sword +6"
    answer, in_secret, hurt = "Roll the die", "Roll in secret", "Wounds 3"

    @staticmethod
    def makes(player):
        player.taps_on("Make your own")
        player.taps_on("Without dice")
        player.types("Name", "Tam")
        for skill in ("Climb", "Sword", "Lore", "Notice", "Trade"):
            player.taps_on(starting(skill))
        player.taps_on("Join the party")


def rolls_on(device):
    return device.page.locator("#story .line.roll")


@pytest.mark.parametrize("game", [Buddies, Epos])
def test_a_game_night_runs(room, server, game):
    gm = room.hosts_by_hand(game.title)
    ann, bo = room.plays_by_hand(game.hero, "Ann"), room.joins("Bo")
    ann.taps_on(game.roll)
    assert ann.taps <= 3  # from the QR code to the first roll
    game.makes(bo)
    bo.sees("Tam", within="h1")

    ann.taps_on("My own die")
    ann.page.reload()
    ann.taps_through(game.roll, *game.faces)
    gm.sees(game.result, within=NOW)
    ann.taps_on("My own die")

    gm.taps_on("Ask everyone")
    for player in (ann, bo):
        player.sees(f"THE {game.gm.upper()} ASKS", within=NOW)
        player.taps_on(game.answer, within=NOW)
    gm.taps_on(game.hero, within="#ask")
    gm.taps_on(game.in_secret)
    expect(rolls_on(gm)).to_have_count(5)

    bo.taps_on("Story")
    bo.types("Talk", "/roll 2d6 # the wager", enter=True)
    bo.taps_on(starting("Whisper"))
    bo.types("Talk", "I pocket the ring.", enter=True)
    gm.sees("I pocket the ring.")
    gm.taps_on("Bo", within="#talk")
    gm.types("Narrate", "It is still warm.", enter=True)
    gm.taps_on("To all")
    gm.types("Narrate", "The mill wheel stops.", enter=True)
    bo.sees("It is still warm.")
    ann.sees("The mill wheel stops.")
    for secret in ("pocket the ring", "still warm"):
        ann.holds_nothing_of(secret)

    gm.taps_on(starting(game.hero), within="#party")
    gm.taps_on("Damage")
    gm.taps_on("Done")
    ann.sees(game.hurt, within="header")
    with gm.within_taps(2):
        gm.taps_on(starting("Undo"))
    ann.sees("Unhurt", within="header")

    server.kill()
    ann.control(game.roll).click()
    for device in (ann, bo):
        device.sees("Offline")
    server.start()
    ann.taps_on("Story")
    for device, rolls in ((ann, 6), (bo, 6), (gm, 7)):
        expect(rolls_on(device)).to_have_count(rolls)
        expect(device.page.locator("#offline")).to_be_hidden()
