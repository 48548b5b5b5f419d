from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inglenook.dice import open_odds
from inglenook.dice.notation import roll
from inglenook.dice.odds import odds
from inglenook.dice.sources import DiceError, GivenDice, NeedsDie, faces_of


def enumerated(text):
    """Hand the real roller every face of every die that it asks for, down to negligible chains."""
    totals, going = Counter(), [((), 1.0)]
    while going:
        faces, chance = going.pop()
        try:
            totals[roll(text, GivenDice(faces)).total] += chance
        except NeedsDie as need:
            choices = faces_of(need.sides)
            if chance > 1e-16:
                going += [((*faces, face), chance / len(choices)) for face in choices]
    return totals


def assert_agrees_with_the_roller(text):
    expected, result = enumerated(text), odds(text)
    for total in {*expected, *result.chances}:
        assert result.chances.get(total, 0) == pytest.approx(expected[total], abs=1e-12)
    mean = sum(total * chance for total, chance in expected.items())
    assert result.mean == pytest.approx(mean, abs=1e-10)


@pytest.mark.parametrize(
    "text",
    [
        "7",
        "d%",
        "4dF",
        "4d6kh3",
        "2d20kh",
        "2d20kl",
        "5d4dl1dh2",
        "d6*d6-d4",
        "d6!",
        "2d4!",
        "2d3!kh2",
        "2d4!kl1",
        "2d2!dl1",
        "2d4!dh1",
        "2d3!kh2kl1",
        "3d2!dl1dh1",
        "d4!*-d4!",
    ],
)
def test_odds_mean_what_the_roller_means(text):
    assert_agrees_with_the_roller(text)


POOLS = st.sampled_from(["2", "d1", "d3", "dF", "2d2", "2dFkh", "2d3kl", "3d2dl", "3d2dh2"])


@given(st.sampled_from(["{}+{}*{}", "-{}-({}-{})", "({}-{})*-{}"]), st.tuples(POOLS, POOLS, POOLS))
def test_any_mixture_of_small_dice_agrees_with_the_roller(shape, pools):
    assert_agrees_with_the_roller(shape.format(*pools))


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("open+5", lambda total: open_odds.chance(total - 5)),
        ("open-open", open_odds.opposed_chance),
        ("2*open", lambda total: 0 if total % 2 else open_odds.chance(total // 2)),
        ("open+d4", lambda total: sum(open_odds.chance(total - d4) / 4 for d4 in (1, 2, 3, 4))),
    ],
)
def test_the_open_d10_mixes_with_anything(text, chance):
    result = odds(text)
    for total in range(-400, 400):
        assert result.chances.get(total, 0) == pytest.approx(chance(total), abs=1e-13)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("open", 5.4),
        ("open-open", 0),
        ("20d6", 70),
        ("8d6!", 33.6),
        ("d100*d100", 2550.25),
        ("1000d1", 1000),
        ("2d1000kh", 667.1665),
        ("10d10kh3+10d10kl3", 33),
        ("3d200dl1dh1", 100.5),
    ],
)
def test_common_rolls_are_answered(text, mean):
    result = odds(text)
    assert result.mean == pytest.approx(mean, abs=1e-11)
    assert sum(result.chances.values()) == pytest.approx(1, abs=1e-12)
    assert list(result.chances) == sorted(result.chances)


def test_at_least_counts_the_total_itself():
    assert odds("2d6").at_least(10) == pytest.approx(1 / 6)


def test_only_what_cannot_fail_is_certain():
    dice = odds("30d6")
    assert dice.at_least(30) == 1 > dice.at_least(31)
    assert dice.at_least(181) == 0 < dice.at_least(180)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("100d100", "too much work"),
        ("1000d1000000", "too much work"),
        ("500d100kh250", "too much work"),
        ("d1000*d1000*d1000", "too much work"),
        ("open*open*open", "too much work"),
        ("3d1000kh2", "limited to 200 sides"),
        ("900d2!", "1,000 dice"),
        ("2d6 3", "At character 5"),
    ],
)
def test_odds_that_cannot_be_given_are_refused_up_front(text, reason):
    with pytest.raises(DiceError, match=reason):
        odds(text)
