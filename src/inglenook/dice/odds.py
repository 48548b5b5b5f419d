"""The chance of every total of a formula, meaning just what it means to the roller."""

from collections import defaultdict
from collections.abc import Callable
from functools import reduce
from math import fsum, nextafter
from operator import add, mul
from typing import NamedTuple

from inglenook import limits
from inglenook.dice import open_odds
from inglenook.dice.parser import parse
from inglenook.dice.pool_odds import Chances, Estimate, pool_chances, pool_estimate
from inglenook.dice.sources import DiceError
from inglenook.dice.terms import Minus, Number, Open, Pool, Product, Sum, Term
from inglenook.messages import _

Operation = Callable[[int, int], int]

# Outside these totals, and past this many dice, an open throw is negligible.
_OPEN = Estimate(steps=200, totals=297, low=-160, high=170, dice=23)


class Odds(NamedTuple):
    """`chances` runs from the lowest total to the highest, and is right to within 1e-12."""

    chances: Chances
    read_as: str
    comment: str

    @property
    def mean(self) -> float:
        mean = fsum(total * chance for total, chance in self.chances.items())
        # Rounding clears the dust that would make a 7 into 6.999999999999999, or a 0 into −1e-17.
        return float(f"{round(mean, 13):.15g}") or 0.0

    def at_least(self, total: int) -> float:
        reached = [chance for other, chance in self.chances.items() if other >= total]
        if len(reached) == len(self.chances):
            return 1.0
        return min(fsum(reached), nextafter(1, 0))  # rounding must not make it certain


def odds(text: str) -> Odds:
    """Work out a formula's odds. Raises DiceError at once if that would take too long."""
    term, read_as, comment = parse(text)
    _estimate(term)
    chances = {total: chance for total, chance in sorted(_chances(term).items()) if chance}
    return Odds(chances, read_as, comment)


def _chances(term: Term) -> Chances:
    match term:
        case Number():
            return {term.value: 1.0}
        case Open():
            totals = range(_OPEN.low, _OPEN.high)
            return {total: chance for total in totals if (chance := open_odds.chance(total))}
        case Pool():
            return pool_chances(term)
        case Minus():
            return {-total: chance for total, chance in _chances(term.term).items()}
        case Sum() | Product():
            operation = _operation(term)
            return reduce(lambda a, b: _combine(a, b, operation), map(_chances, term.terms))


def _combine(left: Chances, right: Chances, operation: Operation) -> Chances:
    chances: Chances = defaultdict(float)
    for a, chance_of_a in left.items():
        for b, chance_of_b in right.items():
            chances[operation(a, b)] += chance_of_a * chance_of_b
    return chances


def _estimate(term: Term) -> Estimate:
    """What `_chances` will take, without doing any of it."""
    match term:
        case Number():
            return Estimate(1, 1, term.value, term.value, 0)
        case Open():
            return _OPEN
        case Pool():
            return _affordable(pool_estimate(term))
        case Minus():
            steps, totals, low, high, dice = _estimate(term.term)
            return _affordable(Estimate(steps + totals / 4, totals, -high, -low, dice))
        case Sum() | Product():
            operation = _operation(term)
            return reduce(lambda a, b: _combined(a, b, operation), map(_estimate, term.terms))


def _combined(left: Estimate, right: Estimate, operation: Operation) -> Estimate:
    ends = [operation(a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
    pairs = left.totals * right.totals
    totals = min(pairs, max(ends) - min(ends) + 1)
    steps = left.steps + right.steps + pairs / 6 + totals / 3
    return _affordable(Estimate(steps, totals, min(ends), max(ends), left.dice + right.dice))


def _affordable(job: Estimate) -> Estimate:
    if job.steps + 3 * job.totals > limits.ODDS_STEPS:  # each total is also sorted and shown
        raise DiceError(
            _(
                "These odds are too much work: the limit is a few seconds. "
                "Try fewer or smaller dice."
            )
        )
    if job.dice > limits.DICE:
        raise DiceError(
            _("This roll could explode past the limit of {most:,} dice.", most=limits.DICE)
        )
    return job


def _operation(term: Sum | Product) -> Operation:
    return add if isinstance(term, Sum) else mul
