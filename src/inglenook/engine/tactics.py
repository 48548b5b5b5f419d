"""What a game tells the forecast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from inglenook.dice.sources import Dice

MOST_ROUNDS = 200
"""A fight that lasts longer has no winner."""

Side = Literal["party", "foes"]


class FightResult(NamedTuple):
    winner: Literal["party", "foes", "nobody"]
    rounds: int
    down: Sequence[bool]
    """For each of the party, then each foe: whether they ended down."""


@dataclass(frozen=True)
class Tactics:
    stated: str
    """What the simulated fighters do, in a sentence or two."""
    prepare: Callable[[Any, Sequence[Any], Sequence[Any]], Callable[[Dice], FightResult]]
    """(house rules, the party's sheets, the foes' sheets): a function that fights once."""
    side: Callable[[Any], Side | None]
    """(a character at the table): whom they would fight for, if they are able and about."""
