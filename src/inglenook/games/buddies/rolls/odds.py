"""Exact chances under a table's own grid."""

from fractions import Fraction
from functools import lru_cache

from inglenook.games.buddies.rolls.outcomes import (
    SIDES,
    Outcome,
    against_foe,
    can_be_helped,
    helped,
    wins,
)

Row = tuple[Outcome, ...]


def alone(row: Row) -> Fraction:
    return Fraction(sum(map(wins, row)), SIDES)


@lru_cache
def with_buddy(row: Row, buddy: Row) -> Fraction:
    ends = (helped(own, help) if can_be_helped(own) else own for own in row for help in buddy)
    return Fraction(sum(map(wins, ends)), SIDES**2)


@lru_cache
def opposed(row: Row, foe: Row) -> Fraction:
    verdicts = [against_foe(own, theirs) for own in row for theirs in foe]
    return Fraction(verdicts.count("prevails"), SIDES**2)
