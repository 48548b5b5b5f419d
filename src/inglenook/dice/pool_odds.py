"""The chances of a pool of ordinary dice, by way of icepool, and how long they will take.

However it falls, an exploding pool of n dice ends as n dice that did not explode and some number
that show their highest face. So it is an ordinary pool, with a top that varies in length.
"""

import math
import threading
from collections import defaultdict
from functools import reduce
from operator import add
from typing import NamedTuple

from inglenook import limits
from inglenook.dice.sources import DiceError, faces_of
from inglenook.dice.terms import Pool
from inglenook.messages import _

Chances = dict[int, float]

# What may be cut from an endless tail. Even a thousand such cuts stay far below 1e-12.
NEGLIGIBLE = 1e-16

# icepool fills tables that all its callers share, and takes no lock of its own.
_ICEPOOL = threading.Lock()


class Estimate(NamedTuple):
    """Upper bounds on a job. A step is about a microsecond, as measured on a modest machine."""

    steps: float
    totals: int  # how many there can be
    low: int
    high: int
    dice: int


class _Case(NamedTuple):
    """The pool after a certain number of explosions."""

    chance: float
    kept: range  # of the dice that did not explode, by their places from lowest to highest
    bonus: int  # from the exploded dice that are kept


def pool_chances(pool: Pool) -> Chances:
    cases = _cases(pool)
    sums = {kept: _sum(pool.size, _faces(pool), kept) for kept in {case.kept for case in cases}}
    chances: Chances = defaultdict(float)
    for case in cases:
        for total, chance in sums[case.kept].items():
            chances[total + case.bonus] += case.chance * chance
    return chances


def pool_estimate(pool: Pool) -> Estimate:
    cases, faces = _cases(pool), _faces(pool)
    steps = sum(_steps(pool.size, len(faces), kept) for kept in {case.kept for case in cases})
    steps += sum(1 + len(case.kept) * len(faces) / 3 for case in cases)
    low = min(case.bonus + len(case.kept) * faces[0] for case in cases)
    high = max(case.bonus + len(case.kept) * faces[-1] for case in cases)
    return Estimate(steps, high - low + 1, low, high, pool.size + len(cases) - 1)


def _faces(pool: Pool) -> range:
    """Those that do not explode."""
    return faces_of(pool.sides)[: -1 if pool.explodes else None]


def _cases(pool: Pool) -> list[_Case]:
    cases = []
    for explosions, chance in enumerate(_explosions(pool)):
        kept = pool.kept(pool.size + explosions)
        plain = range(kept.start, min(kept.stop, pool.size))
        cases.append(_Case(chance, plain, pool.sides * (len(kept) - len(plain))))
    return cases


def _explosions(pool: Pool) -> list[float]:
    """The chances of none, one, two and so on: a negative binomial distribution."""
    if not pool.explodes:
        return [1.0]
    chances = [(1 - 1 / pool.sides) ** pool.size]
    while True:
        ratio = (pool.size + len(chances) - 1) / len(chances) / pool.sides
        # The ratio only falls, so a geometric series bounds all that is left.
        if ratio < 1 and chances[-1] * ratio / (1 - ratio) < NEGLIGIBLE:
            return chances
        chances.append(chances[-1] * ratio)


def _sum(size: int, faces: range, kept: range) -> Chances:
    if not kept:
        return {0: 1.0}
    import icepool

    with _ICEPOOL:
        die = icepool.Die(faces)
        if len(kept) == size:
            result = reduce(add, [die] * size)  # `size @ die` recurses once for each die
        elif _is_extreme(size, kept):
            result = die.highest(size) if kept.start else die.lowest(size)
        else:
            # The shared evaluator and the cache of pools would hold on to every pool for good.
            evaluator = icepool.evaluator.SumEvaluator()
            result = evaluator.evaluate(die.pool(size)[kept.start : kept.stop])
            icepool.Pool.clear_cache()
        ways = result.denominator()
        return {total: count / ways for total, count in result.items()}


def _steps(size: int, sides: int, kept: range) -> float:
    """What `_sum` takes. icepool counts in whole numbers, which grow with the pool."""
    if not kept:
        return 0
    digits = size * sides.bit_length()
    if len(kept) == size:
        pairs = sides * (sides + 3) * size * (size - 1) / 2
        return 30 * size + 2 * sides + pairs / 4 * (1 + digits / 2000)
    if _is_extreme(size, kept):
        return 100 + sides * (6 + math.pow(digits, 1.6) / 20_000)
    if sides > limits.ODDS_SIDES:  # icepool recurses once for each side
        raise DiceError(
            _(
                "Odds for keeping or dropping dice are limited to {most} sides, "
                "unless only the highest or the lowest die is kept.",
                most=limits.ODDS_SIDES,
            )
        )
    depth = min(kept.stop, size - kept.start)
    states = depth * (12 + sides * (len(kept) + 2) / 6) / 4
    return 500 + size**2 / 3 + sides * (depth + 1) * (states + size) * (1.5 + digits / 400)


def _is_extreme(size: int, kept: range) -> bool:
    return kept in (range(1), range(size - 1, size))
