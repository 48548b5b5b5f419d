import pytest

from inglenook.table import fairness
from tests.playing import Evening


@pytest.fixture
def evening():
    return Evening("buddies")


def tally(person):
    """The faces that came up, by kind of die."""
    kinds = fairness.seen_by(person.table, person.seat)
    return {it["die"]: {face: n for face, n in it["faces"].items() if n} for it in kinds}


def test_every_face_counts_even_a_dropped_one(evening):
    evening.table_will_throw(6, 6, 2, 10, 1, 8, -1, 77)
    evening.gm.sends("roll", dice="3d6kh1 + open + dF + d100")

    assert tally(evening.gm) == {
        "d6": {"2": 1, "6": 2},
        "d10": {"1": 1, "8": 1, "10": 1},
        "dF": {"−": 1},
    }


def test_a_seat_counts_only_the_rolls_that_it_may_see(evening):
    ann, bob = evening.joins("Ann"), evening.joins("Bob")
    evening.table_will_throw(1, 2, 3, 4)
    for audience in ("all", "gm", "blind"):
        ann.sends("roll", dice="d6", audience=audience, faces=[] if audience == "blind" else None)
    evening.gm.sends("roll", dice="d4", audience="gm")

    assert tally(bob) == {"d6": {"1": 1}}
    assert tally(ann) == {"d6": {"1": 1, "2": 1}}
    assert tally(evening.gm) == {"d6": {"1": 1, "2": 1, "3": 1}, "d4": {"4": 1}}


def test_dice_thrown_by_hand_are_left_out_even_when_corrected(evening):
    mara = evening.plays("Mara")
    entry = mara.does("roll_talent", talent="Force", faces=[1])
    evening.gm.sends("correct", entry=entry["seq"], fields={"talent": "Range"})

    assert tally(mara) == {}


def test_a_roll_counts_once_whether_corrected_or_voided(evening):
    mara = evening.plays("Mara")
    evening.table_will_throw(3, 4)
    entry = mara.does("roll_talent", talent="Force")
    evening.gm.sends("correct", entry=entry["seq"], fields={"talent": "Range"})
    evening.gm.undoes(mara.sends("roll", dice="d6"))

    assert tally(mara) == {"d6": {"3": 1, "4": 1}}


def test_a_long_story_is_counted_in_stretches_and_misses_nothing(evening, monkeypatch):
    monkeypatch.setattr(fairness, "STRETCH", 3)
    for thrown in range(1, 9):
        evening.table_will_throw(5)
        evening.gm.sends("roll", dice="d6")
        assert tally(evening.gm) == {"d6": {"5": thrown}}


@pytest.mark.parametrize(
    ("faces", "judged", "unusual"),
    [([6] * 29, False, False), ([6] * 30, True, True), ([1, 2, 3, 4, 5, 6, 6] * 10, True, False)],
)
def test_only_a_long_and_very_uneven_run_is_called_unusual(evening, faces, judged, unusual):
    evening.table_will_throw(*faces)
    evening.gm.sends("roll", dice=f"{len(faces)}d6")

    [d6] = fairness.seen_by(evening.table, evening.gm.seat)

    assert (d6["as_uneven"] is not None, d6["unusual"]) == (judged, unusual)
