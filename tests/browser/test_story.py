"""Reading back in the story while play goes on."""

import pytest
from playwright.sync_api import expect


def narrates(gm, first, last):
    for n in range(first, last + 1):
        gm.does("say", text=f"Bell <{n}> rings")


@pytest.fixture
def gm(room):
    return room.table("EPOS")


@pytest.fixture
def ann(room, gm):
    seat = room.seat("Ann")
    narrates(gm, 1, 40)
    ann = seat.opens()
    ann.taps_on("Story")
    ann.sees("<40>")
    return ann


def test_the_line_that_is_being_read_stays_put_and_a_button_leads_back_to_now(gm, ann):
    line = ann.page.locator("#story").get_by_text("<11>")
    line.scroll_into_view_if_needed()
    expect(ann.control("Back to now")).to_be_visible()
    ann.settles()
    place = line.bounding_box()
    narrates(gm, 41, 45)

    ann.sees("New lines")
    assert line.bounding_box() == place
    ann.is_accessible()
    ann.taps_on("Back to now")
    expect(ann.page.locator("#story").get_by_text("<45>")).to_be_in_viewport()
    expect(ann.control("Back to now")).to_have_count(0)


def test_a_search_tells_of_new_lines_and_ones_own_line_ends_it(gm, ann):
    ann.types("Search the story", "<7>", enter=True)
    narrates(gm, 41, 41)
    ann.sees("New lines")
    ann.says("Found it")

    expect(ann.page.locator("#story").get_by_text("Found it")).to_be_in_viewport()
    expect(ann.page.get_by_label("Search the story")).to_have_value("")
