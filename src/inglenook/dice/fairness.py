"""Whether thrown faces look like those of a fair die."""

from collections.abc import Sequence
from math import erfc, exp, gamma, sqrt

LEAST = 5  # throws expected of each face, below which Pearson's test cannot be trusted


def as_uneven(counts: Sequence[int]) -> float | None:
    """How often a fair die falls at least this unevenly; None if the throws are too few."""
    expected = sum(counts) / len(counts)
    if expected < LEAST:
        return None
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    return _chi_squared_tail(statistic, len(counts) - 1)


def _chi_squared_tail(statistic: float, freedom: int) -> float:
    """The upper incomplete gamma function, stepped up from order 0 or ½."""
    half, start = statistic / 2, freedom % 2 / 2
    orders = [start + step for step in range(freedom // 2)]
    series = exp(-half) * sum(half**order / gamma(order + 1) for order in orders)
    return min(1.0, float(series) + (erfc(sqrt(half)) if start else 0))
