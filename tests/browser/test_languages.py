"""One German phone and one English phone at the same table."""

from random import Random

import pytest
from playwright.sync_api import expect

from inglenook.languages import GERMAN
from inglenook.messages import PLACEHOLDER
from tests.browser.devices import PHONE, TOO_WIDE, starting

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
STEPS = 30

ASK = """async ([address, command]) => {
    const sending = command && { method: "POST", body: JSON.stringify(command) };
    return (await fetch(address, sending ?? {})).json();
}"""


def asks(device, path="", command=None):
    table = device.page.locator("#page").get_attribute("data-table")
    return device.page.evaluate(ASK, [f"api/tables/{table}{path}", command])


def telling_phrases():
    """Runs of words that only an English reader may meet, and those that only a German may."""
    said = [(english, forms[0]) for (_context, english), forms in GERMAN.catalogue.forms.items()]
    english, german = ("\n".join(each) for each in zip(*said, strict=True))

    def only_in(own, other):
        runs = PLACEHOLDER.sub("\n", own).splitlines()
        return {it for run in runs if len((it := run.strip()).split()) > 2 and it not in other}

    return only_in(english, german), only_in(german, english)


@pytest.mark.parametrize(
    ("game", "heroes"), [("EPOS", ("Brand", "Hild")), ("Epic Buddies", ("Mara", "Grum"))]
)
def test_each_phone_reads_an_evening_in_its_own_language(room, game, heroes):
    gm, (english, german) = room.hosts(game), telling_phrases()
    ann, jens = room.plays(heroes[0], "Ann"), room.device(NARROW, locale="de-DE")
    jens.page.goto(room.invite)
    jens.types("Dein Name", "Jens")
    jens.taps_on("Beitreten")
    jens.taps_on(starting(heroes[1]))
    asks(gm, "/commands", {"type": "load_adventure", "begin": True})

    for step in range(STEPS):
        revision = taps_an_offer([gm, ann, jens], Random(step))
        for phone, foreign in ((ann, german), (jens, english)):
            phone.page.wait_for_selector(f'#page[data-revision="{revision}"]')
            text = phone.page.locator("#page").text_content()
            assert [each for each in foreign if each in text] == []
        assert jens.page.locator("html, .pane").evaluate_all(TOO_WIDE) == []

    ann.taps_on("Menu")
    ann.control("Deutsch").click()
    ann.sees("Spielanleitung")
    ann.taps_on("Fertig")
    asks(gm, "/commands", {"type": "roll", "dice": "3d8"})
    expect(ann.page.locator("#page")).to_contain_text("Spielleitung würfelt 3W8")
    gm.sees("rolls 3d8")


def taps_an_offer(devices, random):
    """What waits comes first. Otherwise the GM moves the story on, or starts a fight."""
    prompts = [(it, prompt) for it in devices for prompt in asks(it)["prompts"]]
    waiting = [(it, prompt) for it, prompt in prompts if prompt["waits"]]
    moving = [(it, prompt) for it, prompt in prompts if it is devices[0]]
    offers = [
        (device, offer["command"])
        for device, prompt in (waiting if waiting and random.random() < 0.8 else moving)
        for offer in prompt["offers"]
        if "asks" not in offer and "barred" not in offer
    ]
    device, command = random.choice(offers)
    return asks(device, "/commands", command)["seq"]


def test_the_language_can_be_changed_before_joining(room):
    room.hosts("EPOS")
    jens = room.device(NARROW)
    jens.page.goto(room.invite)
    jens.sees("Your name")
    jens.control("Deutsch").click()
    jens.page.wait_for_selector("html[lang=de]")

    jens.types("Dein Name", "Jens")
    jens.is_accessible()
