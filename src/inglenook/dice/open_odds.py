"""The chances of the open d10, and of one open throw less another, in closed form.

The 10s and 1s of a throw are a walk in steps of ten, which stands at 10·n with the weight
`_walk(n)`; the last die then adds an offset. Two throws make a walk of `_walks(n)`.
"""

from math import sqrt

MEAN = 27 / 5

_RATIO = 5 - 2 * sqrt(6)  # each further ten is this much rarer
_PEAK = 5 * sqrt(6) / 12
_WALK_TOTAL = 5 / 4
_OVERLAP = (1 + _RATIO**2) / (1 - _RATIO**2)
_FAR = 400  # tens; from here on a weight is too small for a float

# Ending on −2 to −9 takes a 1, so it is a tenth as likely. It lands where 8 to 1 would from the
# ten below, which leaves these weights: the 9s and the 1s alone need a term from the next ten.
_OFFSETS = dict.fromkeys(range(2, 10), 0.1) | {-9: 0.01, -1: -0.01}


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
    return sum([weight * _walks(tens + step) for step, weight in _LEADS[units]])


def opposed_at_least(lead: int) -> float:
    """The chance that one open throw beats another by `lead` or more."""
    if lead <= 0:
        return 1 - opposed_at_least(1 - lead)
    # Past the next few tens the walks are all on one side of zero, and sum as a series.
    tens = lead // 10 + 2
    near = sum(map(opposed_chance, range(lead, 10 * tens)))
    return near + sum(
        weight * _walks_from(tens + step) for leads in _LEADS for step, weight in leads
    )


def _walk(tens: int) -> float:
    return _PEAK * _RATIO ** abs(tens) if -_FAR < tens < _FAR else 0.0


def _walk_from(tens: int) -> float:
    """The chance of a throw of 10·tens or more."""
    if tens <= 0:
        return 1 - _walk_from(1 - tens)
    return _walk(tens) / (1 - _RATIO) / _WALK_TOTAL


def _walks(tens: int) -> float:
    tens = abs(tens)
    return _PEAK**2 * _RATIO**tens * (tens + _OVERLAP) if tens < _FAR else 0.0


def _walks_from(tens: int) -> float:
    """The sum of `_walks` from `tens`, which is not negative, upwards."""
    return (_walks(tens) + _PEAK * _walk(tens + 1) / (1 - _RATIO)) / (1 - _RATIO)


def _leads(units: int) -> list[tuple[int, float]]:
    """How two last dice make a lead ending in `units`: tens left to the walks, and weight."""
    weights: dict[int, float] = {}
    for mine, my_weight in _OFFSETS.items():
        for theirs, their_weight in _OFFSETS.items():
            step, rest = divmod(units - (mine - theirs), 10)
            if rest == 0:
                weights[step] = weights.get(step, 0) + my_weight * their_weight
    return list(weights.items())


_LEADS = [_leads(units) for units in range(10)]
