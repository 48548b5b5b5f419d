"""Counting how a fight goes, over many runs of it."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from inglenook.dice.sources import Dice
from inglenook.engine.game import AnyGame
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import HouseRules, Sheet
from inglenook.engine.tactics import FightResult, Side, Tactics
from inglenook.messages import _

Z = 1.96  # standard errors either side, for 95%


class Fate(NamedTuple):
    name: str
    side: Side
    goes_down: float
    """The share of fights that leave them down."""


@dataclass(frozen=True)
class Forecast:
    """Shares run from 0 to 1. A margin is how far chance alone may have moved one, at 95%."""

    fights: int
    party_wins: float
    foes_win: float
    undecided: float
    margin: float
    mean_rounds: float
    usual_rounds: tuple[int, int]
    """At least eight fights in ten last from the first of these to the second."""
    nobody_down: float
    """The share of fights that leave the whole party standing."""
    fighters: list[Fate]
    tactics: str
    """What the simulated fighters do, in the language of whoever asked."""

    def as_view(self) -> Values:
        return vars(self) | {"fighters": [each._asdict() for each in self.fighters]}


def tactics_of(game: AnyGame) -> Tactics:
    if game.tactics is None:
        raise Refusal(_("{game} has no fights to forecast.", game=game.title))
    return game.tactics


@dataclass(frozen=True)
class Matchup:
    """Two sides, and the rules that they fight by."""

    game: AnyGame
    rules: HouseRules
    party: Sequence[Sheet]
    foes: Sequence[Sheet]
    circumstances: Values = field(default_factory=dict)
    """What the game's tactics are told besides the sheets."""

    @property
    def tactics(self) -> Tactics:
        return tactics_of(self.game)

    def fights(self, dice: Dice) -> Iterator[FightResult]:
        """The same fight, over and over."""
        fight = self.tactics.prepare(self.rules, self.party, self.foes, **self.circumstances)
        while True:
            yield fight(dice)

    def forecast(self, fights: Iterable[FightResult]) -> Forecast:
        """The figures of these fights, of which there is at least one."""
        winners: Counter[str] = Counter()
        rounds: Counter[int] = Counter()
        friends = len(self.party)
        down = [0] * (friends + len(self.foes))
        unharmed = 0
        for fight in fights:
            winners[fight.winner] += 1
            rounds[fight.rounds] += 1
            down = [times + fell for times, fell in zip(down, fight.down, strict=True)]
            unharmed += not any(fight.down[:friends])
        count = winners.total()
        lengths = sorted(rounds.elements())
        return Forecast(
            fights=count,
            party_wins=winners["party"] / count,
            foes_win=winners["foes"] / count,
            undecided=winners["nobody"] / count,
            margin=margin(winners["party"] / count, count),
            mean_rounds=sum(lengths) / count,
            usual_rounds=(lengths[count // 10], lengths[-1 - count // 10]),
            nobody_down=unharmed / count,
            fighters=[
                Fate(sheet.name, "party" if place < friends else "foes", down[place] / count)
                for place, sheet in enumerate([*self.party, *self.foes])
            ],
            tactics=str(self.tactics.stated),
        )


def margin(share: float, count: int) -> float:
    """The distance to the far end of Wilson's interval, which is not empty even at 0 or 1."""
    pull = Z * Z / count
    centre = (share + pull / 2) / (1 + pull)
    return abs(centre - share) + sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)


class QuickDice:
    """Dice for simulations, where nobody's fate hangs on the last bit of fairness."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed).random

    def throw(self, sides: int) -> int:
        return int(self._random() * sides) + 1
