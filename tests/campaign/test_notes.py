import pytest
from hypothesis import given
from hypothesis import strategies as st

from inglenook.engine.notebook.merging import merged
from inglenook.engine.refusals import Refusal
from tests.archives import rows


def test_private_notes_reach_no_other_seat_and_leave_no_line(evening, gm, brand):
    others = (gm, evening.plays("Ysa"))
    before = [(each.view | {"revision": 0}, each.story) for each in others]
    entry = brand.sends("write_notes", text="I took the silver.")

    assert brand.view["notes"]["private"] == "I took the silver."
    assert [(each.view | {"revision": 0}, each.story) for each in others] == before
    with pytest.raises(Refusal, match="not in the story"):
        gm.undoes(entry)


def test_two_people_writing_the_partys_notes_at_once_lose_nothing(evening, gm, brand):
    ysa, began = evening.plays("Ysa"), "Rope: Brand\nOwed: 4 silver\n\nThe miller lies."
    gm.sends("write_notes", party=True, text=began)
    brand.sends("write_notes", party=True, was=began, text=began.replace("4", "2"))
    ysa.sends("write_notes", party=True, was=began, text=f"{began}\n\nSo does his wife.")

    assert gm.view["notes"]["party"] == (
        "Rope: Brand\nOwed: 2 silver\n\nThe miller lies.\n\nSo does his wife."
    )
    assert "notes" not in str(gm.story)


def test_where_both_rewrite_one_line_both_versions_stay():
    assert merged("Owed: 4\nRope", "Owed: 2\nRope", "Owed: 9\nRope") == "Owed: 2\nOwed: 9\nRope"


def test_wiping_the_partys_notes_can_be_undone(gm, brand):
    gm.sends("write_notes", party=True, text="Everything we know")
    gm.undoes(brand.sends("write_notes", party=True, text=""))

    assert brand.view["notes"]["party"] == "Everything we know"


@given(*[st.lists(st.sampled_from(["", "a", "b", "c", "d", "e"]), max_size=8)] * 3)
def test_a_line_is_dropped_only_if_one_of_the_writers_dropped_it(began, mine, theirs):
    result = merged(*("\n".join(each) for each in (began, mine, theirs))).split("\n")

    for line in "abcde":
        old, counts = began.count(line), (mine.count(line), theirs.count(line))
        if min(counts) >= old:
            assert result.count(line) == max(counts)
        else:
            assert result.count(line) >= max(min(counts), max(counts) - old)


def test_private_notes_from_two_devices_merge_and_a_retry_counts_once(brand):
    began = brand.sends("write_notes", text="Rope")
    tap = {"type": "write_notes", "was": "Rope", "text": "Rope\nLamp"}
    first = brand.table.submit(brand.seat, tap, "phone")
    brand.sends("write_notes", was="Rope", text="Map\nRope")

    assert brand.table.submit(brand.seat, tap, "phone") == first
    assert brand.view["notes"]["private"] == "Map\nRope\nLamp"
    assert brand.view["revision"] == began["seq"] + 2  # which is what other devices hear of
    with pytest.raises(Refusal, match="different command"):
        brand.table.submit(brand.seat, tap | {"text": "Oil"}, "phone")


def test_notes_that_would_be_too_long_together_are_refused(brand):
    brand.sends("write_notes", text="a" * 15_000)
    with pytest.raises(Refusal, match="20,000 characters"):
        brand.sends("write_notes", was="", text="b" * 15_000)

    assert brand.view["notes"]["private"] == "a" * 15_000


def test_erased_notes_are_in_no_row(evening, brand):
    brand.sends("write_notes", text="I took the silver.")
    brand.sends("write_notes", was="I took the silver.", text="")

    assert "I took" not in str(rows(evening.campaigns.database))
