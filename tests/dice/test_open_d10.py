import pytest

from inglenook.dice.open_d10 import throw_open
from inglenook.dice.sources import DiceError, GivenDice, NeedsDie


def by_hand(*faces):
    dice = GivenDice(faces)
    throw = throw_open(dice)
    dice.finish()
    return throw.total


@pytest.mark.parametrize(
    ("faces", "total"),
    [
        ([8], 8),
        ([10, 6], 16),
        ([10, 10, 2], 22),
        ([1, 7], -7),
        ([1, 10, 5], -15),
        ([10, 1, 8], 2),
    ],
)
def test_the_authors_six_examples(faces, total):
    assert by_hand(*faces) == total


def test_a_second_one_turns_the_count_back():
    assert by_hand(1, 1, 7) == 7


def test_a_real_d10_shows_its_ten_as_zero():
    assert by_hand(0, 3) == 13


def test_a_hand_thrown_ten_or_one_asks_for_the_next_die():
    with pytest.raises(NeedsDie, match=r"10 so far\. The 1 turns it round.*subtracted"):
        by_hand(10, 1)


@pytest.mark.parametrize(
    ("faces", "reason"), [([8, 3], "already over before 3"), ([11], "A d10 has no 11")]
)
def test_faces_that_make_no_throw_are_refused(faces, reason):
    with pytest.raises(DiceError, match=reason):
        by_hand(*faces)


def test_an_endless_chain_is_refused():
    with pytest.raises(DiceError, match="at most 1,000 dice"):
        by_hand(*[10] * 1000, 5)
