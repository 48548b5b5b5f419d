"""Joining a table, losing a seat, and getting it back."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE, starting
from tests.serving import HOST_KEY

CONTROLS = """() => [...document.querySelectorAll("#table button, .panel button")]
    .filter((each) => each.checkVisibility() && !each.closest("#pane-story"))
    .map((each) => each.getBoundingClientRect().toJSON())"""


@pytest.fixture
def gm(room):
    return room.hosts("EPOS")


def gives_name(room, name):
    device = room.device()
    device.page.goto(room.invite)
    device.types("Your name", name)
    device.taps_on("Join")
    return device


def claims(room, name):
    """Someone asks for this seat, and is given a number."""
    device = gives_name(room, name)
    device.taps_on(starting(f"Yes, I am {name}"))
    device.number = device.page.locator("#claim-number").inner_text()
    return device


def test_the_invite_helps_until_someone_joins_and_can_be_copied_over_plain_http(room, gm):
    gm.taps_on("Invite")
    gm.sees("Guest Wi-Fi")
    gm.is_accessible()
    gm.taps_on("Copy")
    room.seat("Ann")
    expect(gm.page.locator("#help")).to_have_count(0)
    gm.taps_on("Done")
    gm.page.get_by_label("Narrate").press("ControlOrMeta+V")

    assert not gm.page.evaluate("isSecureContext")
    expect(gm.page.get_by_label("Narrate")).to_have_value(room.invite)


def test_a_double_tap_on_join_makes_one_seat_and_the_key_leaves_the_address_bar(room):
    gm = room.table("EPOS")
    ann = room.device()
    ann.page.goto(room.invite)
    ann.sees("The Mill at the Weir")
    ann.is_accessible()
    ann.types("Your name", "Ann")
    ann.control("Join").evaluate("(button) => { button.click(); button.click(); }")
    ann.sees("Who will you be, Ann?")
    assert "#" not in ann.page.url

    ann.page.goto(room.invite)
    ann.sees("Who will you be, Ann?")
    assert [seat["name"] for seat in gm.view["seats"]] == ["Ann"]


def test_a_taken_character_shows_as_taken_and_the_gm_can_hand_it_on(room, gm):
    ann = room.plays("Brand", "Sam")
    other = gives_name(room, "Sam")
    other.taps_on("No, I am new here")
    expect(other.control(starting("Brand"))).to_be_disabled()
    other.sees("Taken by Sam")
    other.is_accessible()

    gm.taps_on(starting("Brand"), within="#party")
    gm.taps_on("Sam 2")
    other.sees("Brand", within="h1")
    ann.sees("Who will you be, Sam?")


def test_a_browser_that_forgot_its_seat_gets_it_back_from_the_gm(room, gm):
    ann = room.plays("Brand", "Ann")
    ann.context.clear_cookies()
    ann.page.reload()
    ann.sees("Lost your seat?")

    gm.taps_on("Invite")
    gm.taps_on("Rejoin code for Ann")
    ann.page.goto(gm.page.get_by_label("Rejoin link").input_value())
    ann.sees("Welcome back, Ann")
    ann.taps_on("Take my seat")
    ann.sees("Brand", within="h1")

    ann.page.context.clear_cookies()  # to any other browser, the code is spent
    ann.page.goto(gm.page.get_by_label("Rejoin link").input_value())
    ann.sees("That code has been used", within="main")
    expect(ann.control("Take my seat")).to_have_count(0)


@pytest.mark.parametrize(
    ("kind", "panel"), [(PHONE, "Scenes"), (LAPTOP, None)], ids=["phone", "pc"]
)
def test_the_gm_lets_bob_back_in_with_one_tap_and_nothing_moves(room, kind, panel):
    gm = room.hosts("EPOS", kind)
    room.seat("Bob", "Brand")
    gm.page.locator("#empty").wait_for(state="detached")
    if panel:
        gm.taps_on(panel)
    before = gm.page.evaluate(CONTROLS)

    bob = gives_name(room, "bob")
    bob.sees("Are you Bob?")
    bob.is_accessible()
    bob.taps_on("Yes, I am Bob, who plays Brand")
    bob.page.reload()
    bob.sees("Waiting for the GM")
    bob.is_accessible()
    gm.sees(f"Number {bob.page.locator('#claim-number').inner_text()}", within="#banner")
    assert gm.page.title().startswith("Is this Bob?")
    gm.is_accessible()
    assert gm.page.evaluate(CONTROLS) == before
    card = gm.page.locator(".banner").bounding_box()
    below, beside = card["y"] + card["height"], card["x"] + card["width"]
    assert [each for each in before if each["y"] < below and each["x"] < beside] == []

    with gm.within_taps(1):
        gm.taps_on("Let in", within="#banner")
    bob.sees("Brand", within="h1")
    assert "#" not in bob.page.url
    expect(gm.page.locator(".banner")).to_have_count(0)


def test_two_who_claim_one_seat_are_told_apart_and_the_lost_phone_is_shut_out(room, gm):
    lost = room.plays("Brand", "Bob")
    eve, bob = claims(room, "Bob"), claims(room, "Bob")
    gm.sees(f"Number {eve.number}, one of 2", within="#banner")
    gm.taps_on("No", within="#banner")
    eve.sees("The GM did not let you into that seat.")
    gm.sees(f"Number {bob.number}", within="#banner")
    gm.taps_on("Let in", within="#banner")
    bob.sees("Brand", within="h1")

    gm.taps_on("Invite")
    gm.taps_on("Shut out the others: Bob")
    gm.taps_on("Shut out the others")
    lost.sees("You have no seat at this table. Lost your seat?")
    assert lost.context.cookies() == []
    bob.page.reload()
    bob.sees("Brand", within="h1")


def test_a_door_promises_nothing_to_a_wrong_key_or_a_link_that_is_cut_short(room):
    visitor = room.device()
    for link, told in {
        "host#wrong": "That is not the host key.",
        "host": "inglenook link",
        "screen#wrong": "That link no longer works.",
        "join": "This link is cut short.",
        "rejoin#%": "This link is cut short.",
    }.items():
        visitor.page.goto(f"{room.url}/{link}")
        visitor.sees(told, within="main")
    visitor.is_accessible()


def test_the_host_key_recovers_the_gms_seat(room):
    room.table("EPOS", name="The Lost Seat")
    laptop = room.device(LAPTOP)
    laptop.page.goto(room.url)
    laptop.holds_nothing_of("The Lost Seat")
    laptop.page.goto(f"{room.url}/host#{HOST_KEY}")
    laptop.sees("A NEW TABLE")
    laptop.is_accessible()
    laptop.taps_on(starting("The Lost Seat"))

    laptop.sees("Your table is ready")


def test_a_removed_seat_is_shown_out_and_a_renewed_invite_keeps_it_out(room, gm):
    ann = room.joins("Ann")
    gm.taps_on("Invite")
    gm.taps_on("Remove Ann")
    gm.taps_on("Remove")
    ann.sees("You have no seat at this table.")
    gm.taps_on("Renew the invite")
    gm.taps_on("Renew the invite")

    ann.page.goto(room.invite)
    ann.sees("That invite no longer works.", within="main")
    assert "invited" not in ann.page.locator("main").inner_text()
    expect(ann.page.get_by_label("Your name")).to_have_count(0)
