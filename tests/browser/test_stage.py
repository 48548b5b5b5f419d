"""The stage on a TV and on a laptop."""

import re

import pytest
from playwright.sync_api import expect

from inglenook import limits
from tests.browser.devices import LAPTOP, TV

SIZES = [(1920, 1080), (1280, 720), (1024, 768)]
# The words in an element that lie whole inside every box round them.
IN_SIGHT = """(element) => {
  const range = document.createRange(), seen = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const boxes = ["[data-fit]", "#stage"]
      .map((each) => text.parentElement.closest(each).getBoundingClientRect());
    for (const word of text.data.matchAll(/\\S+/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const at = range.getBoundingClientRect();
      const within = (box) => at.top >= box.top - 2 && at.bottom <= box.bottom + 2
        && at.left >= box.left - 2 && at.right <= box.right + 2;
      if (boxes.every(within)) seen.push(word[0]);
    }
  }
  return seen.join(" ");
}"""
# A browser without :has() drops the whole of a rule that has it in any selector.
NEEDING_HAS = """() => {
  const within = (group) => [...group.cssRules ?? []].flatMap((rule) => [rule, ...within(rule)]);
  return [...document.styleSheets].flatMap(within).map((rule) => rule.selectorText ?? "")
    .filter((selector) => selector.includes(":has("))
    .filter((selector) => document.querySelector(selector.replace(/::[a-z-]+/g, "")));
}"""


def in_sight(device, selector):
    device.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return device.page.locator(selector).evaluate(IN_SIGHT)


def at_every_size(tv):
    for width, height in SIZES:
        tv.page.set_viewport_size({"width": width, "height": height})
        yield width


def test_a_tv_joins_by_its_code_and_cuts_no_text_off(room):
    gm, tv = room.hosts("EPOS"), room.device(TV)
    tv.page.goto(f"{room.url}/tv")
    code = tv.page.locator("#tv-code").inner_text()
    tv.is_accessible()
    gm.taps_on("Scenes")
    gm.taps_on("Shared screen")
    gm.types("The TV’s code", code, enter=True)
    gm.sees("The TV has joined")
    tv.sees("A game of EPOS")

    verse = [f"Line {n} of the song" for n in range(1, 15)]
    gm.seat.does("say", text="\n".join(verse))
    tv.sees(verse[-1])
    for size in at_every_size(tv):
        assert in_sight(tv, ".said") == " ".join(verse), size

    tv.page.clock.install()
    tv.page.reload()
    words = [f"w{n:04}" for n in range(limits.TEXT // 6)]
    gm.seat.does("say", text=" ".join(words))
    tv.sees(words[-1])
    tv.is_accessible()
    read = set()
    for _ in range(int(tv.page.locator("[data-leaf]").get_attribute("data-leaf").split()[-1])):
        read |= {*tv.page.locator(".said").evaluate(IN_SIGHT).split()}
        tv.page.clock.fast_forward("02:00")
    assert read == set(words)
    assert tv.page.locator(".said").evaluate("box => box.scrollTop") == 0


def test_twelve_foes_have_whole_names_on_a_tv_and_a_laptop_and_a_phone_loads_none_of_it(room):
    gm = room.table("Epic Buddies")
    tv, pip, mara = room.switches_on_a_tv(gm), room.plays("Pip", kind=LAPTOP), room.plays("Mara")
    gm.does("load_adventure", begin=True)
    preset = gm.view["presets"][0]["id"]
    gm.does("add_foes", preset=preset, name="Marsh Goblin Spearman", count=13)
    gm.does("start_encounter")
    gm.does("roll", dice="2d6")

    def names_are_whole(device):
        shown = in_sight(device, ".their-side")
        return (
            all(f"Marsh Goblin Spearman {n} " in shown for n in range(1, 13)) and "1 more" in shown
        )

    for device in (tv, pip):
        device.sees("rolls 2d6", within="#stage")
        expect(device.page.locator("#stage .acting")).to_be_in_viewport()
        device.is_accessible()
    assert names_are_whole(pip)
    for size in at_every_size(tv):
        assert names_are_whole(tv), size
    assert tv.page.evaluate(NEEDING_HAS) == []

    loaded = mara.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert [each for each in loaded if "/stage/" in each] == []
    pip.page.set_viewport_size({"width": 600, "height": 900})
    expect(pip.page.locator("#stage")).to_have_count(0)


def test_a_shared_screen_in_the_gms_own_browser_keeps_secrets_and_can_be_switched_off(room):
    gm = room.hosts("EPOS")
    gm.types("Narrate", "/w gm The butler did it", enter=True)
    gm.taps_through("Scenes", "Shared screen", "Make its link")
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


@pytest.mark.parametrize(
    ("game", "hero", "start"),
    [("EPOS", "Brand", "start_fight"), ("Epic Buddies", "Mara", "start_encounter")],
)
def test_the_shared_screen_needs_no_rule_that_an_old_tv_would_drop(room, game, hero, start):
    gm = room.table(game)
    tv = room.switches_on_a_tv(gm)
    gm.does("take", name=hero)
    gm.does("load_adventure", begin=True)
    gm.does("add_foes", preset=gm.view["presets"][0]["id"], count=2)
    gm.does(start)
    gm.does("roll", dice="8d6")
    gm.does("pause")
    tv.sees("Paused")

    assert tv.page.evaluate(NEEDING_HAS) == []
    assert gm.opens(LAPTOP).page.evaluate(NEEDING_HAS) != []
