"""Small things as a page writes them: chances, names and paragraphs."""

from functools import cache

from babel.numbers import format_percent

from inglenook.engine.model import Values
from inglenook.messages import language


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


def bar_width(value: float, most: float) -> float:
    return round(min(100 * value / most, 100), 1) if most else 100


def opening_of(text: str, length: int = 160) -> str:
    """As many whole words as fit, or else as many letters."""
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0] + "…"


def other_than(character: Values, people: list[Values]) -> list[Values]:
    return [each for each in people if each["id"] != character["id"]]
