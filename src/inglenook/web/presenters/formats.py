"""Small things as a page writes them: chances, names, paragraphs and dice."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from babel.numbers import format_percent

from inglenook.dice.sources import Die
from inglenook.messages import Message, _, language

DICE = 24  # shown in one row
_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}


def percent(chance: float) -> str:
    sign, hundredths = _rounded(chance)
    return sign + _percentage(hundredths, language().locale)


def chance_range(least: float, most: float) -> str:
    """From the worst chance to the best, as in "17–50%"."""
    if _rounded(least) == _rounded(most):
        return percent(most)
    sign, hundredths = _rounded(least)
    return f"{sign}{hundredths}–{percent(most)}"


def _rounded(chance: float) -> tuple[str, int]:
    """Open dice make nothing certain, so rounding must not."""
    hundredths = round(100 * chance)
    if hundredths == 0 < chance:
        return "<", 1
    return (">", 99) if hundredths == 100 and chance < 1 else ("", hundredths)


@cache
def _percentage(hundredths: int, locale: str) -> str:
    return format_percent(hundredths / 100, locale=locale)


def label_of(id: str) -> str:
    """An English word that is an id in files, as it is read. A GM's own word stays as it is."""
    return id and language().translations.gettext(id)


def bar_width(value: float, most: float) -> float:
    return round(min(100 * value / most, 100), 1) if most else 100


def numbered(name: str) -> tuple[str, str]:
    """A name, apart from any number that tells one foe from the next."""
    stem, _space, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdigit() and len(number) < 3 else (name, "")


def opening_of(text: str, length: int = 160) -> str:
    """As many whole words as fit, or else as many letters."""
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0] + "…"


def paragraphs_of(text: str) -> list[str]:
    return [each.strip() for each in text.split("\n\n") if each.strip()]


def pips(face: int) -> list[tuple[int, int]]:
    """Their centres, on a d6 that is 40 wide."""
    return [(11 + place % 3 * 9, 11 + place // 3 * 9) for place in _PIPS[face]]


class DiceRow(NamedTuple):
    dice: list[Die]
    others: int
    """How many find no room."""
    label: Message
    crowding: str


def dice_row(thrown: Iterable[Sequence[Any]]) -> DiceRow:
    dice = [Die(*each) for each in thrown]
    faces = ", ".join(each.label for each in dice[:DICE])
    return DiceRow(
        dice=dice[:DICE],
        others=len(dice[DICE:]),
        label=_("Dice: {faces}", faces=faces) if faces else _("Dice: none yet"),
        crowding="many heap" if len(dice) > 6 else "many" if len(dice) > 2 else "",
    )
