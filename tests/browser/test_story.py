"""Reading back in the story, also while play goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import starting


def narrates(gm, first, last):
    for n in range(first, last + 1):
        gm.does("say", text=f"Bell <{n}> rings")


@pytest.fixture
def table(room):
    return room.table("EPOS")


@pytest.fixture
def ann(room, table):
    seat = room.seat("Ann")
    narrates(table, 1, 40)
    ann = seat.opens()
    ann.taps_on("Story")
    ann.sees("<40>")
    return ann


def test_the_line_that_is_being_read_stays_put_and_a_button_leads_back_to_now(table, ann):
    line = ann.page.locator("#story").get_by_text("<11>")
    line.scroll_into_view_if_needed()
    expect(ann.control("Back to now")).to_be_visible()
    ann.settles()
    place = line.bounding_box()
    narrates(table, 41, 45)

    ann.sees("New lines")
    assert line.bounding_box() == place
    ann.is_accessible()
    ann.taps_on("Back to now")
    expect(ann.page.locator("#story").get_by_text("<45>")).to_be_in_viewport()
    expect(ann.control("Back to now")).to_have_count(0)


def test_a_search_tells_of_new_lines_and_ones_own_line_ends_it(table, ann):
    ann.types("Search the story", "<7>", enter=True)
    narrates(table, 41, 41)
    ann.sees("New lines")
    ann.says("Found it")

    expect(ann.page.locator("#story").get_by_text("Found it")).to_be_in_viewport()
    expect(ann.page.get_by_label("Search the story")).to_have_value("")


def test_the_story_pages_back_is_searched_and_is_saved(room):
    gm = room.hosts("EPOS", name="Мельница")
    narrates(gm.seat, 1, 70)
    lines = gm.page.locator("#story .entry")

    def reads(first, last):
        expect(lines.first).to_contain_text(f"<{first}>")
        expect(lines.last).to_contain_text(f"<{last}>")

    reads(41, 70)
    for name, span in (("Earlier", (11, 40)), ("From the start", (1, 30)), ("Later", (31, 60))):
        gm.taps_on(name)
        reads(*span)
    gm.types("Search the story", "<7> BELL", enter=True)
    expect(gm.page.locator("#story mark")).to_have_text(["Bell", "<7>"])
    gm.is_accessible()
    gm.taps_on(starting("Read on from"))
    reads(7, 36)
    expect(lines.first).to_be_in_viewport()
    expect(gm.page.get_by_label("Search the story")).to_have_value("")
    gm.taps_on("Back to now")
    reads(41, 70)

    saved = gm.downloads("Save the story")
    assert saved.suggested_filename == "Мельница.md"
    assert saved.path().read_text("utf-8").count("rings") == 70
