"""Dice as a page draws them: their shapes, and the order in which they land."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from inglenook.dice.sources import FUDGE, Die
from inglenook.messages import Message, _

DICE = 24  # shown in one row
_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}


class Shape(NamedTuple):
    """SVG paths, in a square that is 40 wide."""

    outline: str
    front: str
    edges: str = ""


_CUBE = Shape(
    "M10 1h20q9 0 9 9v21q0 9-9 9H10q-9 0-9-9V10q0-9 9-9z",
    "M10 1h20q9 0 9 9v18q0 9-9 9H10q-9 0-9-9V10q0-9 9-9z",
)
_KITE = Shape(
    "M20 0 40 17v8L20 40 0 25v-8z", "M20 0 33 24 20 32 7 24z", "M0 25l7-1M40 25l-7-1M20 32v8"
)
_TOKEN = Shape("M20 2a19 19 0 1 0 .1 0z", "M20 1a18 18 0 1 0 .1 0z")
_SHAPES = {
    FUDGE: _CUBE,
    4: Shape("M20 0 40 34 20 40 0 34z", "M20 0 40 34H0z"),
    6: _CUBE,
    8: Shape("M20 0 38 10v20L20 40 2 30V10z", "M20 0 38 30H2z"),
    10: _KITE,
    12: Shape(
        "M20 0 32 4 39 14v12L32 36 20 40 8 36 1 26V14L8 4z",
        "M20 6 33 16 28 31H12L7 16z",
        "M20 0v6M39 14l-6 2M32 36l-4-5M8 36l4-5M1 14l6 2",
    ),
    20: Shape(
        "M20 0 38 10v20L20 40 2 30V10z",
        "M20 5 35 29H5z",
        "M20 0v5L2 10l3 19-3 1M20 5l18 5-3 19 3 1M5 29l15 11 15-11",
    ),
}


def shape_of(sides: int) -> Shape:
    """A die that nobody owns, such as a d7, is a round token."""
    return _SHAPES.get(sides, _TOKEN)


def pips(face: int) -> list[tuple[int, int]]:
    """Their centres, on the front of a d6."""
    return [(11 + place % 3 * 9, 10 + place // 3 * 9) for place in _PIPS[face]]


class LaidDie(NamedTuple):
    die: Die
    beat: int
    """How many dice land before it is thrown."""
    turns: bool
    """It is the 1 of an open d10."""
    subtracted: bool


def laid(dice: Sequence[Die]) -> Iterator[LaidDie]:
    one_by_one, downwards = _is_chain(dice), False
    for place, die in enumerate(dice):
        turns = die == Die(10, 1, "again")
        yield LaidDie(die, place if one_by_one else 0, turns, downwards and not turns)
        downwards = die.mark == "again" and downwards != turns


def _is_chain(dice: Sequence[Die]) -> bool:
    return all(die.mark == "again" for die in dice[:-1])


def beats(dice: Sequence[Die]) -> int:
    """How many landings it takes: a handful lands together, and a chain die by die."""
    return min(len(dice), DICE if _is_chain(dice) else 1)


def climb(dice: Sequence[Die]) -> int:
    """How many of a chain's highest faces are added, less those that are subtracted."""
    highest = (each for each in laid(dice) if each.die.mark == "again" and not each.turns)
    return sum(-1 if each.subtracted else 1 for each in highest) if _is_chain(dice) else 0


def faces_in(dice: Sequence[Die]) -> str:
    """By this a script knows the row that shows a line's dice."""
    return ", ".join(each.label for each in dice[:DICE])


class DiceRow(NamedTuple):
    dice: list[LaidDie]
    others: int
    """How many find no room."""
    faces: str
    label: Message
    crowding: str


def dice_row(thrown: Iterable[Sequence[Any]]) -> DiceRow:
    dice = [Die(*each) for each in thrown]
    faces = faces_in(dice)
    return DiceRow(
        dice=list(laid(dice))[:DICE],
        others=len(dice[DICE:]),
        faces=faces,
        label=_("Dice: {faces}", faces=faces) if faces else _("Dice: none yet"),
        crowding="many heap" if len(dice) > 6 else "many" if len(dice) > 2 else "",
    )
