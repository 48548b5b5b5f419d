import pytest
from hypothesis import given
from hypothesis import strategies as st

from inglenook.engine.commands.notes import merged
from inglenook.engine.refusals import Refusal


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
    assert gm.story[-1] == "Ysa writes in the party’s notes"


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
