"""The chances of the open d10, and of one open throw less another, in closed form.

The 10s and 1s of a throw are a walk in steps of ten, and the last die adds an offset:

    P(total) = Σ _walk(n) · _OFFSETS[total − 10n],    _walk(n) = (5√6/12) · (5 − 2√6)^|n|

Two throws make a walk of `_walks(n)`, the convolution of `_walk` with itself, and two offsets.
"""

from math import sqrt

_RATIO = 5 - 2 * sqrt(6)  # each further ten is this much rarer
_PEAK = 5 * sqrt(6) / 12
_WALK_TOTAL = 5 / 4
_OVERLAP = (1 + _RATIO**2) / (1 - _RATIO**2)
_FAR = 400  # tens; from here on a weight is too small for a float

# A last die of 2 to 9 ends in 2 to 9 if it is added, but in 8 to 1 if it is subtracted. So the
# subtracted ones are moved from the 9s to the 1s, which is why one of these weights is negative.
_OFFSETS = dict.fromkeys(range(2, 10), 0.1) | {-9: 0.01, -1: -0.01}

# The weights of one offset less another.
_GAPS = {
    gap: sum(weight * _OFFSETS.get(offset - gap, 0) for offset, weight in _OFFSETS.items())
    for gap in range(-18, 19)
}


def chance(total: int) -> float:
    """The chance that an open throw comes to exactly `total`."""
    tens, units = divmod(total, 10)
    if units == 0:
        return 0.0
    if units == 1:
        return _walk(tens + 1) / 100
    if units == 9:
        return _walk(tens) / 10 - _walk(tens + 1) / 100
    return _walk(tens) / 10


def at_least(total: int) -> float:
    """The chance that an open throw comes to `total` or more."""
    tens, units = divmod(total, 10)
    if units < 2:
        return _walk_from(tens)
    return _walk_from(tens + 1) + _walk(tens) * (10 - units) / 10 - _walk(tens + 1) / 100


def opposed_chance(lead: int) -> float:
    """The chance that one open throw beats another by exactly `lead`."""
    tens, units = divmod(abs(lead), 10)
    if tens == 0:
        return _lead(units)
    base, slope = _LINES[units]
    return _RATIO**tens * (base + slope * tens) if tens < _FAR else 0.0


def opposed_at_least(lead: int) -> float:
    """The chance that one open throw beats another by `lead` or more."""
    if lead <= 0:
        return 1 - opposed_at_least(1 - lead)
    tens = min(lead // 10 + 1, _FAR)
    # The rest of this ten one by one, and all the tens above it as a series.
    centre = tens + _RATIO / (1 - _RATIO)
    above = _RATIO**tens / (1 - _RATIO) * sum([base + slope * centre for base, slope in _LINES])
    return sum(map(opposed_chance, range(lead, 10 * tens))) + above


def _walk(tens: int) -> float:
    return _PEAK * _RATIO ** abs(tens) if -_FAR < tens < _FAR else 0.0


def _walk_from(tens: int) -> float:
    """The chance of a throw of 10·tens or more."""
    if tens <= 0:
        return 1 - _walk_from(1 - tens)
    return _walk(tens) / (1 - _RATIO) / _WALK_TOTAL


def _walks(tens: int) -> float:
    return _PEAK**2 * _RATIO ** abs(tens) * (abs(tens) + _OVERLAP)


def _lead(lead: int) -> float:
    """The chance of a lead, by its definition."""
    tens, units = divmod(lead, 10)
    return sum([_GAPS.get(units - 10 * step, 0) * _walks(tens + step) for step in (-1, 0, 1, 2)])


def _line(units: int) -> tuple[float, float]:
    """From a lead of 10 on, no offset reaches across the peak of `_walks`. So the chance of
    10·n + units is _RATIO^n times a straight line in n, and two points give its base and slope."""
    first, second = (_lead(10 * tens + units) / _RATIO**tens for tens in (1, 2))
    return 2 * first - second, second - first


_LINES = [_line(units) for units in range(10)]
