import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, starting
from tests.serving import HOST_KEY


@pytest.fixture
def gm(room):
    return room.hosts("EPOS")


def test_the_invite_helps_until_someone_joins_and_can_be_copied_over_plain_http(room, gm):
    gm.taps_on("Invite")
    gm.sees("Guest Wi-Fi")
    gm.is_accessible()
    gm.taps_on("Copy")
    room.joins("Ann")
    expect(gm.page.locator("#help")).to_have_count(0)
    gm.taps_on("Done")
    gm.page.get_by_label("Narrate").press("ControlOrMeta+V")

    assert not gm.page.evaluate("isSecureContext")
    expect(gm.page.get_by_label("Narrate")).to_have_value(room.invite)


def test_a_double_tap_on_join_makes_one_seat_and_the_key_leaves_the_address_bar(room, gm):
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
    gm.sees("1 player", within=".title")


def test_a_taken_character_shows_as_taken_and_the_gm_can_hand_it_on(room, gm):
    ann = room.plays("Brand", "Sam")
    other = room.joins("Sam")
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
    ann.taps_on("Take my seat")
    ann.sees("Brand", within="h1")


def test_the_host_key_recovers_the_gms_seat(room):
    room.hosts("EPOS", name="The Lost Seat")
    laptop = room.device(LAPTOP)
    laptop.page.goto(room.url)
    laptop.holds_nothing_of("The Lost Seat")
    laptop.page.goto(f"{room.url}/host#{HOST_KEY}")
    laptop.sees("A new table".upper())
    laptop.is_accessible()
    laptop.taps_on(starting("The Lost Seat"))

    laptop.sees("The table is laid")


def test_a_removed_seat_is_shown_out_and_a_renewed_invite_keeps_it_out(room, gm):
    ann = room.joins("Ann")
    gm.taps_on("Invite")
    gm.taps_on("Remove Ann")
    gm.taps_on("Remove")
    ann.sees("You have no seat at this table.")
    gm.taps_on("Renew the invite")
    gm.taps_on("Renew the invite")

    ann.page.goto(room.invite)
    ann.sees("That invite is no longer good.")
