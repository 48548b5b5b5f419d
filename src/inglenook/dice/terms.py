"""What a dice formula is made of. The roller and the odds both work from these.

`str()` of a term is its standard spelling, and `reach` is how far from zero it could ever land.
"""

from typing import NamedTuple

from inglenook import limits
from inglenook.dice.sources import die_name


class Number(NamedTuple):
    value: int

    @property
    def reach(self) -> int:
        return self.value

    def __str__(self) -> str:
        return str(self.value)


class Open:
    """The open d10 of EPOS."""

    reach = 10 * limits.DICE

    def __str__(self) -> str:
        return "open"


class Pool(NamedTuple):
    """Dice of one kind. An explosion adds a die to the pool, before any are kept or dropped."""

    size: int
    sides: int
    explodes: bool = False
    picks: tuple[tuple[str, int], ...] = ()  # such as ("kh", 3), applied in turn

    def kept(self, thrown: int) -> range:
        """Which of so many dice count, by their places from lowest to highest."""
        places = range(thrown)
        for pick, number in self.picks:
            match pick:
                case "kh":
                    places = places[-number:]
                case "kl":
                    places = places[:number]
                case "dh":
                    places = places[:-number]
                case "dl":
                    places = places[number:]
        return places

    @property
    def reach(self) -> int:
        return abs(self.sides) * (limits.DICE if self.explodes else self.size)

    def __str__(self) -> str:
        picks = "".join([f"{pick}{number}" for pick, number in self.picks])
        return f"{self.size}{die_name(self.sides)}{'!' * self.explodes}{picks}"


class Minus(NamedTuple):
    term: "Term"

    @property
    def reach(self) -> int:
        return self.term.reach

    def __str__(self) -> str:
        return f"-{_bracketed(self.term, Sum, Minus)}"


class Product(NamedTuple):
    terms: tuple["Term", ...]
    reach: int

    def __str__(self) -> str:
        return " * ".join([_bracketed(term, Sum) for term in self.terms])


class Sum(NamedTuple):
    terms: tuple["Term", ...]
    reach: int

    def __str__(self) -> str:
        first, *others = self.terms
        words = [_bracketed(first, Sum)]
        for term in others:
            if isinstance(term, Minus):
                words += "-", _bracketed(term.term, Sum)
            else:
                words += "+", _bracketed(term, Sum)
        return " ".join(words)


Term = Number | Open | Pool | Minus | Product | Sum


def _bracketed(term: Term, *kinds: type) -> str:
    return f"({term})" if isinstance(term, kinds) else str(term)
