"""What a game tells the forecast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from inglenook.dice.sources import Dice
from inglenook.engine.model import Values
from inglenook.messages import Message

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
    stated: Message
    """What the simulated fighters do, in a sentence or two."""
    prepare: Callable[..., Callable[[Dice], FightResult]]
    """(house rules, the party's sheets, the foes' sheets): a function that fights once."""
    side: Callable[[Any], Side | None]
    """(a character at the table): whom they would fight for, if they are able and about."""
    circumstances: Callable[[Values, Sequence[Values]], Values] = lambda view, fighters: {}
    """(the GM's plain view, the party and then the foes in it): further keywords for `prepare`."""
