import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inglenook import limits
from inglenook.dice.notation import roll
from inglenook.dice.sources import FUDGE, DiceError, Die, GivenDice, NeedsDie, RandomDice
from inglenook.dice.words import NotationError


def by_hand(text, *faces):
    dice = GivenDice(faces)
    result = roll(text, dice)
    dice.finish()
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total", "read_as"),
    [
        ("open+5", [10, 1, 8], 7, "open + 5"),
        ("OPEN-Open", [4, 1, 7], 11, "open - open"),
        ("1D10+3", [4], 7, "1d10 + 3"),
        (" 2 W 6 − 1 ", [3, 4], 6, "2d6 - 1"),
        ("\ufeff2d6\u00a0+\t1\r\n", [3, 4], 8, "2d6 + 1"),
        ("\uff12d\u0666", [3, 4], 7, "2d6"),
        ("-d4+3", [4], -1, "-1d4 + 3"),
        ("2 d6 + 1 d4", [3, 4, 1], 8, "2d6 + 1d4"),
        ("2dFkh + d6xkh", [0, 1, 6, 2], 7, "2dFkh1 + 1d6!kh1"),
        ("+d4", [4], 4, "1d4"),
        ("5--d4", [4], 9, "5 - -1d4"),
        ("10-3-2", [], 5, "10 - 3 - 2"),
        ("10-(3-2)", [], 9, "10 - (3 - 2)"),
        ("1+2*d6", [5], 11, "1 + 2 * 1d6"),
        ("(1+2)×-d6", [5], -15, "(1 + 2) * -1d6"),
        ("-(d6+1)", [5], -6, "-(1d6 + 1)"),
        ("d%", [37], 37, "1d100"),
        ("d%", [0], 100, "1d100"),
        ("4dF+1", [-1, 0, 1, 1], 2, "4dF + 1"),
        ("4d6kh3", [2, 6, 2, 5], 13, "4d6kh3"),
        ("2d20 KL", [17, 4], 4, "2d20kl1"),
        ("3d6dh", [2, 6, 5], 7, "3d6dh1"),
        ("4d6dl2", [2, 6, 1, 5], 11, "4d6dl2"),
        ("3d20dl1dh1", [20, 1, 9], 9, "3d20dl1dh1"),
        ("2d6!", [6, 3, 6, 2], 17, "2d6!"),
        ("d6x+2", [6, 1], 9, "1d6! + 2"),
        ("d10e10", [10, 3], 13, "1d10!"),
        ("2d6!kh2", [6, 3, 5], 11, "2d6!kh2"),
    ],
)
def test_a_formula_is_read_as_players_mean_it(text, faces, total, read_as):
    result = by_hand(text, *faces)
    assert (result.total, result.read_as) == (total, read_as)


def test_a_comment_is_kept_as_typed_and_never_rolled():
    result = by_hand("d6 # Über +2d6 # <b> ", 3)
    assert (result.total, result.comment) == (3, "Über +2d6 # <b>")


def test_dice_show_in_the_order_thrown_with_what_became_of_them():
    assert by_hand("2d6!kh2+open", 6, 1, 4, 1, 5).dice == [
        Die(6, 6, "again"),
        Die(6, 1, "dropped"),
        Die(6, 4),
        Die(10, 1, "again"),
        Die(10, 5),
    ]


def test_fudge_dice_show_minus_blank_and_plus():
    assert [die.label for die in by_hand("3dF", -1, 0, 1).dice] == ["−", "0", "+"]
    assert set(roll("100dF", RandomDice(1)).faces) == {-1, 0, 1}
    with pytest.raises(DiceError, match="A dF has no 3"):
        by_hand("dF", 3)


@pytest.mark.parametrize(
    ("text", "faces", "sides", "thrown"),
    [
        ("d4+dF", [2], FUDGE, [Die(4, 2)]),
        ("d6!", [6], 6, [Die(6, 6, "again")]),
        ("d4+open", [2, 10], 10, [Die(4, 2), Die(10, 10, "again")]),
    ],
)
def test_a_roll_by_hand_asks_for_its_next_die(text, faces, sides, thrown):
    with pytest.raises(NeedsDie) as need:
        by_hand(text, *faces)
    assert (need.value.sides, need.value.thrown) == (sides, thrown)


@pytest.mark.parametrize(
    ("text", "place", "reason"),
    [
        ("2d6 3", 4, "before this number"),
        ("1 0", 2, "before this number"),
        ("2d6 fire", 4, "put # before it"),
        ("2d6+", 4, "At the end.*expected a number"),
        ("2d", 2, "how many sides"),
        ("d0", 1, "at least one side"),
        ("0d6", 0, "at least one die"),
        ("d6²", 2, "not dice notation"),
        ("1.5*d6", 1, "must be whole"),
        ("d6/2", 2, "no division"),
        ("2(d6)", 1, "To multiply"),
        ("2open", 1, r"open\+open"),
        ("1+(d6", 2, "never closed"),
        ("d6)", 2, "never opened"),
        ("2d6kh3", 3, "cannot keep 3 of 2 dice"),
        ("2d6kh0", 3, "cannot keep 0"),
        ("2d6dl2", 3, "cannot drop 2 of 2 dice"),
        ("4d6kh2kl3", 6, "cannot keep 3 of 2 dice"),
        ("4d6k3", 3, "write kh"),
        ("4d6d1", 3, "write dl or dh"),
        ("d6x2", 2, "explode or multiply"),
        ("d6 x (1+1)", 3, "explode or multiply"),
        ("2xd6", 1, "To multiply"),
        ("d10e9", 3, "only on its 10"),
        ("6#4d6", 1, "repeats nothing"),
        ("d20+5 d6+3", 6, "second roll"),
        ("d6!!", 3, "only once"),
        ("4d6kh3!", 6, "only before any are kept"),
        ("open!", 4, "only ordinary dice"),
        ("dF!", 2, "cannot explode"),
        ("d1!", 2, "always explodes"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, place, reason):
    with pytest.raises(NotationError, match=reason) as refusal:
        roll(text, GivenDice([]))
    assert refusal.value.place == place


@pytest.mark.parametrize("text", ["", "  ", "# only words"])
def test_a_roll_of_nothing_is_refused(text):
    with pytest.raises(DiceError, match="Say which dice"):
        by_hand(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("1001d6", "1,000 dice", id="many dice"),
        pytest.param("600d6+400d6+open", "1,000 dice", id="many dice in all"),
        pytest.param("999999999999d6", "1,000 dice", id="a huge count"),
        pytest.param("900d2!", "1,000 dice, explosions included", id="explosions"),
        pytest.param("open+" * 999 + "open", "1,000 dice", id="open throws"),
        pytest.param("d" + "9" * 19_000, "at most 1,000,000", id="huge sides"),
        pytest.param("9*" * 9_000 + "9", "total could pass", id="a tower"),
        pytest.param("(" * 51 + "1" + ")" * 51, "50 deep", id="nesting"),
        pytest.param("1" + " " * 20_000, "20,000 characters", id="length"),
    ],
)
def test_a_roll_past_a_limit_is_refused_by_name(text, limit):
    with pytest.raises(DiceError, match=limit) as refusal:
        roll(text, RandomDice(1))
    assert len(str(refusal.value)) < 200


def test_a_roll_right_at_a_limit_is_thrown():
    assert roll("1000d1", RandomDice(1)).total == 1_000
    assert by_hand("1+" * 9_999 + "1").total == 10_000
    assert by_hand("1-1*-(" * 50 + "1" + ")" * 50).total == 51


WORDS = [*"0123456dDwW%f+-−*()!xe# ", "10", "d6", "2d4", "kh", "kl", "dh", "dl", "open"]


@settings(max_examples=1_500)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=8).map("".join), st.integers())
def test_any_text_is_either_refused_or_can_be_replayed_as_it_was_read(text, seed):
    try:
        result = roll(text, RandomDice(seed))
    except DiceError:
        return
    assert abs(result.total) <= limits.TOTAL
    assert by_hand(result.read_as, *result.faces) == result._replace(comment="")


ARITHMETIC = st.recursive(
    st.integers(0, 9).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*"), inner).map("".join)
        | st.tuples(st.sampled_from(["(", "-("]), inner, st.just(")")).map("".join)
    ),
    max_leaves=10,
)


@given(ARITHMETIC)
def test_arithmetic_agrees_with_python_both_as_typed_and_as_read(text):
    result = by_hand(text)
    assert result.total == eval(text) == eval(result.read_as)
