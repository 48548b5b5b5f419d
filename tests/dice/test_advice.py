"""What people bring from dice bots and other tables is read as they mean it, or refused."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inglenook.dice.parser import parse
from inglenook.dice.sources import DiceError

SIDES = st.sampled_from([4, 6, 10, 20, 100])
BONUS = st.sampled_from(["", "+5", " - 1", "+2+1"])
FORMULAS = st.builds("{}d{}{}".format, st.sampled_from(["", 1, 2, 5]), SIDES, BONUS)
PURPOSES = [
    *["damage", "dex", "def", "extra effort", "explosion", "wisdom", "fire", "to hit", "khopesh"],
    *["open the door", "Brand’s axe", "off-hand", "für Würde", "death save", "adventure", "run!"],
]
# Each changes the roll where it comes from, in a way that has no spelling here or needs a choice.
SWITCHES = [
    *[">8", ">=8", "<3", "=6", "cs>8", "t8", "t8 f1", "f1", "r1", "ro<2", "rr1", "r", "mi2", "k1"],
    *["b1", "h", "sd", "!!", "!p", "!>3", "e3", "ie6", "x2", "/2", "^2", "%2", "²", "[fire]+2"],
    *["fire + d4", "vs 15", "drop lowest", "keep the best", "exploding", "reroll ones", "twice"],
    *["plus two", "halved", "crit", "adv to hit", "to hit with advantage", ", d6", "; d6", "d6+1"],
]


def refusal(text):
    with pytest.raises(DiceError) as refused:
        parse(text)
    return str(refused.value).partition("”: ")[2], refused.value.place


def offered(reason):
    """The formulas that a refusal tells one to write."""
    return re.findall(r"[Ww]rite (\d*d\d\S*?)\.?(?: |$)", reason)


@pytest.mark.parametrize("purpose", PURPOSES)
@settings(max_examples=10)
@given(formula=FORMULAS)
def test_words_about_a_roll_are_told_to_become_a_comment_and_the_roll_stays(formula, purpose):
    text = f"{formula} {purpose}"
    reason, place = refusal(text)
    assert "put # before it" in reason
    obeyed = parse(f"{text[:place]}#{text[place:]}")
    assert (obeyed.read_as, obeyed.comment) == (parse(formula).read_as, purpose)


@pytest.mark.parametrize("switch", SWITCHES)
@settings(max_examples=20)
@given(formula=FORMULAS, gap=st.sampled_from(["", " "]), loud=st.booleans())
def test_what_would_change_a_roll_is_never_passed_off_as_something_else(formula, gap, switch, loud):
    gap = " " if switch == "d6+1" else gap  # "+5d6" is five dice to everyone
    text = formula + gap + switch
    reason, _ = refusal(text.upper() if loud else text)
    assert "#" not in reason
    assert offered(reason) == []


@given(SIDES, BONUS, st.sampled_from(["adv", "ADV", "with advantage", "dis", "disadvantage"]))
def test_advantage_is_told_the_formula_that_means_the_same(sides, bonus, word):
    meant = parse(f"2d{sides}{'kl' if 'dis' in word else 'kh'}{bonus}")
    for text in (f"1d{sides}{bonus} {word}", f"d{sides} {word}{bonus}"):
        assert [parse(each) for each in offered(refusal(text)[0])] == [meant]


@given(st.integers(2, 20), st.sampled_from(["#", " # ", "x", " x ", " "]), FORMULAS)
def test_several_rolls_at_once_are_refused_as_that(times, joint, formula):
    formula = f"1{formula}" if joint == " " else formula  # "6 d6" is six dice to everyone
    assert "one at a time" in refusal(f"{times}{joint}{formula}")[0]
