"""Talents, their speeds, and the Aptitudes that rank them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from inglenook.engine.model import one_of

FAST, SLOW = -1, 1
BASE_ORDER = 4


class Scope(NamedTuple):
    speed: int
    covers: str


TALENTS = {
    "Finesse": Scope(FAST, "keeping your feet, sneaking, dodging, tumbling"),
    "Fingercraft": Scope(0, "locks, pockets, signing, forging"),
    "Force": Scope(SLOW, "lifting, shoving, hauling, holding fast"),
    "Mindcraft": Scope(FAST, "lore, plans, memory, wits, the uncanny"),
    "Nature": Scope(SLOW, "plants, beasts, the elements, medicine"),
    "Range": Scope(FAST, "shooting, spotting, shouting, teleporting"),
    "Speechcraft": Scope(SLOW, "charming, lying, haggling, translating"),
}
CRAFTS = ("Fingercraft", "Mindcraft", "Speechcraft")

TRAINED = ("Trained Expert", "Trained Adept", "Trained Basic")
APTITUDES = (*TRAINED, "Neutral", "Poor", "Inept", "Dangerous")

Talent = Annotated[str, one_of(TALENTS, "Talent")]
Aptitude = Annotated[str, one_of(APTITUDES, "Aptitude")]


def order_of_play(ranked: Sequence[str]) -> int:
    return BASE_ORDER + sum(TALENTS[talent].speed for talent in ranked[: len(TRAINED)])


def tie_breaks(ranked: Sequence[str]) -> tuple[int, int]:
    """Lower goes first: a Fast Trained Expert Talent, then the better Mindcraft."""
    return int(TALENTS[ranked[0]].speed != FAST), ranked.index("Mindcraft")
