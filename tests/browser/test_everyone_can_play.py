"""The keyboard, the screen reader, and axe on every panel."""

import re

import pytest

from inglenook.games import GAMES
from tests.browser.devices import LAPTOP, NARROWEST, NOW, starting
from tests.promises.evenings import panels_of

# These are the same in every game.
ALIKE = {"backups", "clocks", "discord", "face", "invite", "pictures", "screen", "unseen"}
OF = """(panel) => {
    const opener = [...document.querySelectorAll("[data-choose]")]
        .map((each) => JSON.parse(each.dataset.choose)).find((each) => each.panel === panel);
    return opener?.of ?? document.querySelector("#party li").id.replace("cast-", "");
}"""


def presses(device, name):
    """Tab to a control and press Enter."""
    control = device.control(name).first
    found = control.element_handle()
    for _ in range(150):
        focused = found.evaluate("(it) => it.isConnected ? it === document.activeElement : null")
        if focused is None:  # It has been drawn anew.
            found = control.element_handle()
        elif focused:
            device.page.keyboard.press("Enter")
            return device.settles()
        else:
            device.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard does not reach {name}.")


def listens(device):
    """Returns a function that gives all that a screen reader has said since."""
    device.page.evaluate("""() => {
        const news = document.querySelector("#news");
        window.said = [];
        new MutationObserver(() => said.push(news.textContent)).observe(news, {childList: true});
    }""")
    return lambda: " | ".join(device.page.evaluate("said"))


def test_a_round_of_epic_buddies_is_played_from_the_keyboard_and_announced_once(room):
    gm, pip = room.hosts("Epic Buddies"), room.plays("Pip", kind=LAPTOP)
    said = listens(pip)
    for name in ("Add foes", starting("Brute"), "Start an Encounter"):
        presses(gm, name)
    for name in ("My own die", starting("Roll Finesse")):
        presses(pip, name)
    pip.page.keyboard.press("3")
    presses(gm, "Hurt Brute")
    presses(pip, "End turn")
    for name in ("Roll for Brute", "Next: Pip"):
        presses(gm, name)
    pip.sees("ROUND 2")

    assert said().count("Pip rolls Finesse: Win") == 1
    assert (said().count("Brute’s turn"), said().count("Pip’s turn")) == (1, 2)


def test_a_round_of_epos_is_played_from_the_keyboard_and_announced_once(room):
    gm, brand = room.hosts("EPOS"), room.plays("Brand", kind=LAPTOP)
    said = listens(brand)
    for name in ("Add foes", starting("Ogre"), "Start the fight"):
        presses(gm, name)
    for name in ("12 Defend", "My own die", "Roll the die"):
        presses(brand, name)
    for key in "09":
        brand.page.keyboard.press(key)
        brand.settles()
    for name in ("Roll for the foes", starting("Apply and")):
        presses(gm, name)
    brand.sees("LAST ROUND")

    assert said().count("Brand throws for round 1: 19") == 1
    assert len(re.findall(r"Round 1\. What do you do", said())) == 1


@pytest.mark.parametrize(
    ("game", "hero", "roll", "left_out"),
    [("buddies", "Pip", starting("Roll Finesse"), set()), ("epos", "Ysa", "Track 5", ALIKE)],
    ids=["buddies", "epos"],
)
def test_every_panel_is_accessible_on_the_narrowest_phone(room, game, hero, roll, left_out):
    gm = room.hosts(GAMES[game].title, NARROWEST)
    room.plays(hero).taps_on(roll)
    gm.sees(hero, within=NOW)

    for panel in sorted(set(panels_of(game)) - left_out):
        query = f"?panel={panel}&of={gm.page.evaluate(OF, panel)}"
        gm.page.evaluate(
            "(query) => history.replaceState(null, '', location.pathname + query)", query
        )
        gm.page.evaluate("dispatchEvent(new Event('popstate'))")
        gm.settles()
        assert gm.page.locator(f"[id^=panel-{panel}-]").is_visible(), panel
        gm.is_accessible()
