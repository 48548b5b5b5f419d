"""One German phone and one English phone at the same table."""

from random import Random

import pytest
from playwright.sync_api import expect

from inglenook.languages import GERMAN
from inglenook.messages import PLACEHOLDER
from tests.browser.devices import NARROWEST, TOO_WIDE, starting

STEPS = 30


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
    gm, (english, german) = room.table(game), telling_phrases()
    ann = room.plays(heroes[0], "Ann")
    jens = room.plays(heroes[1], "Jens", NARROWEST | {"locale": "de-DE"})
    gm.does("load_adventure", begin=True)

    for step in range(STEPS):
        revision = taps_an_offer([gm, ann.seat, jens.seat], Random(step))
        for phone, own, foreign in ((ann, english, german), (jens, german, english)):
            text = phone.page.locator(f'#page[data-revision="{revision}"]').text_content()
            assert any(each in text for each in own)
            assert [each for each in foreign if each in text] == []
        assert jens.page.locator("html, .pane").evaluate_all(TOO_WIDE) == []

    ann.taps_on("Menu")
    ann.control("Deutsch").click()
    ann.sees("Spielanleitung")
    ann.taps_on("Fertig")
    gm.does("roll", dice="3d8")
    expect(ann.page.locator("#page")).to_contain_text("Spielleitung würfelt 3W8")


def taps_an_offer(seats, random):
    """What waits comes first. Otherwise the GM moves the story on, or starts a fight."""
    prompts = [(it, prompt) for it in seats for prompt in it.view["prompts"]]
    waiting = [(it, prompt) for it, prompt in prompts if prompt["waits"]]
    moving = [(it, prompt) for it, prompt in prompts if it is seats[0]]
    offers = [
        (seat, offer["command"])
        for seat, prompt in (waiting if waiting and random.random() < 0.8 else moving)
        for offer in prompt["offers"]
        if "asks" not in offer and "barred" not in offer
    ]
    seat, command = random.choice(offers)
    return seat.does(**command)["seq"]


def test_the_language_is_changed_before_joining_and_for_that_phone_alone(room):
    gm = room.hosts("EPOS")
    jens = room.device(NARROWEST)
    jens.page.goto(room.invite)
    expect(jens.field("Your name")).to_be_visible()
    jens.control("Deutsch").click()
    jens.page.wait_for_selector("html[lang=de]")

    jens.types("Dein Name", "Jens")
    jens.is_accessible()
    jens.taps_on("Beitreten")
    jens.taps_on(starting("Hild"))
    gm.seat.does("roll", dice="3d8")
    expect(jens.page.locator("#page")).to_contain_text("Spielleitung würfelt 3W8")
    gm.sees("rolls 3d8")
