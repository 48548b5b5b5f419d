"""Rolling."""

from collections.abc import Iterable

from inglenook.dice import notation
from inglenook.dice.notation import Roll
from inglenook.dice.sources import DiceError, GivenDice, RandomDice
from inglenook.messages import _


def roll(dice: str, *, faces: Iterable[int] | None = None, seed: int | None = None) -> Roll:
    """Roll a formula such as "open+5" or "4d6kh3", or read `faces` that were thrown by hand."""
    if faces is None:
        return notation.roll(dice, RandomDice(seed))
    if seed is not None:
        raise DiceError(_("Give faces or a seed, not both: dice thrown by hand take no seed."))
    given = GivenDice(faces)
    result = notation.roll(dice, given)
    given.finish()
    return result
