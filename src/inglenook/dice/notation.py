"""Rolls a formula such as `4d6kh3 + 2` or `open+5 # climbing`."""

from math import prod
from typing import NamedTuple

from inglenook import limits
from inglenook.dice.open_d10 import chain, throw_open
from inglenook.dice.parser import parse
from inglenook.dice.sources import Dice, DiceError, Die, NeedsDie
from inglenook.dice.terms import Minus, Number, Open, Pool, Product, Sum, Term
from inglenook.messages import _


class Roll(NamedTuple):
    total: int
    dice: list[Die]
    read_as: str
    comment: str

    @property
    def faces(self) -> list[int]:
        """Every face in the order thrown. Given by hand, they make the same roll again."""
        return [die.face for die in self.dice]


def roll(text: str, dice: Dice) -> Roll:
    """Roll a formula, throwing its dice from left to right.

    Raises DiceError if it cannot be read, and NeedsDie if faces given by hand run out.
    """
    term, read_as, comment = parse(text)
    roller = _Roller(dice)
    return Roll(roller.total(term), roller.thrown, read_as, comment)


class _Roller:
    """Holds the dice of one roll as they fall."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.thrown: list[Die] = []

    def total(self, term: Term) -> int:
        match term:
            case Pool():
                return self._pool(term)
            case Number():
                return term.value
            case Sum():
                return sum(map(self.total, term.terms))
            case Product():
                return prod(map(self.total, term.terms))
            case Minus():
                return -self.total(term.term)
            case Open():
                return self._open()

    def _open(self) -> int:
        try:
            total, faces = throw_open(self._dice)
        except NeedsDie as need:
            raise NeedsDie(need.sides, self.thrown + need.thrown, need.hint) from None
        self._make_room(len(faces))
        self.thrown += chain(faces)
        return total

    def _pool(self, pool: Pool) -> int:
        start = len(self.thrown)
        due = pool.size
        while due:
            due = self._throw(due, pool)
        if pool.picks:
            self._drop(pool, start)
        return sum([die.face for die in self.thrown[start:] if die.mark != "dropped"])

    def _throw(self, handful: int, pool: Pool) -> int:
        """Throw a handful of the pool's dice, and say how many of them exploded."""
        self._make_room(handful)
        sides, exploded = pool.sides, 0
        for _die in range(handful):
            try:
                face = self._dice.throw(sides)
            except NeedsDie:
                raise NeedsDie(sides, self.thrown) from None
            again = pool.explodes and face == sides
            self.thrown.append(Die(sides, face, "again" if again else ""))
            exploded += again
        return exploded

    def _drop(self, pool: Pool, start: int) -> None:
        thrown = self.thrown
        ranked = sorted(range(start, len(thrown)), key=lambda at: thrown[at].face)
        kept = pool.kept(len(ranked))
        for at in ranked[: kept.start] + ranked[kept.stop :]:
            thrown[at] = Die(pool.sides, thrown[at].face, "dropped")

    def _make_room(self, dice: int) -> None:
        if len(self.thrown) + dice > limits.DICE:
            raise DiceError(
                _("A roll may use at most {most:,} dice, explosions included.", most=limits.DICE)
            )
