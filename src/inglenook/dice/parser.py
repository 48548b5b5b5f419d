"""Reads dice notation whole, or refuses it with the place of the fault.

sum     = product { ("+" | "-") product }
product = signed { "*" signed }
signed  = [ "+" | "-" ] ( number | pool | "open" | "(" sum ")" )
pool    = [ number ] "d" ( number | "%" | "f" ) [ explode ] { pick [ number ] }
explode = "!" | "x" | "e" [ number ]
pick    = "kh" | "kl" | "dh" | "dl"
"""

from functools import lru_cache
from typing import NamedTuple

from inglenook import limits
from inglenook.dice.advice import advice, names_dice
from inglenook.dice.sources import FUDGE, DiceError
from inglenook.dice.terms import Minus, Number, Open, Pool, Product, Sum, Term
from inglenook.dice.words import END, NotationError, Words
from inglenook.messages import Message, _, plural

_EXPLODE = ("!", "x", "e")
_PICKS = ("kh", "kl", "dh", "dl")
_DIGITS = len(str(limits.NUMBER))


class Formula(NamedTuple):
    term: Term
    read_as: str
    comment: str


@lru_cache(maxsize=64)  # a table rolls the same few formulas all evening
def parse(text: str) -> Formula:
    if len(text) > limits.TEXT:
        raise DiceError(_("A roll may be at most {most:,} characters long.", most=limits.TEXT))
    formula, _hash, comment = text.partition("#")
    parser = _Parser(formula)
    if parser.next == END:
        raise DiceError(_("Say which dice to roll, such as 2d6+3 or open+5."))
    term = parser.sum(depth=0)
    if parser.next != END:
        raise parser.stray()
    if not parser.dice and names_dice(comment):
        reason = _("# begins a comment and repeats nothing. Make several rolls one at a time.")
        raise NotationError(reason, text, len(formula))
    return Formula(term, str(term), comment.strip())


def _cannot_pick(keeps: bool, dice: int) -> Message:
    if keeps:
        return plural(
            "you cannot keep {number:,} of {n:,} die.",
            "you cannot keep {number:,} of {n:,} dice.",
            dice,
        )
    return plural(
        "you cannot drop {number:,} of {n:,} die.",
        "you cannot drop {number:,} of {n:,} dice.",
        dice,
    )


class _Parser(Words):
    dice = 0
    _spaces_counts = False

    def sum(self, depth: int) -> Term:
        start = self.place
        terms = [self._product(depth)]
        while self.next in ("+", "-"):
            sign, term = self.take(), self._product(depth)
            terms.append(Minus(term) if sign == "-" else term)
        if len(terms) == 1:
            return terms[0]
        return Sum(tuple(terms), self._in_reach(sum([term.reach for term in terms]), start))

    def _product(self, depth: int) -> Term:
        first = self._signed(depth)
        if self.next != "*":
            return first
        terms, reach = [first], first.reach
        while self.next == "*":
            place = self.place
            self.take()
            terms.append(self._signed(depth))
            reach = self._in_reach(reach * terms[-1].reach, place)
        return Product(tuple(terms), reach)

    def _signed(self, depth: int) -> Term:
        if self.next in ("+", "-") and self.take() == "-":
            return Minus(self._atom(depth))
        return self._atom(depth)

    def _atom(self, depth: int) -> Term:
        start = self.place
        if self.next == "(":
            return self._parenthesis(depth + 1)
        if self.next == "open":
            self.take()
            self._count(1, start)
            return Open()
        number = self._number()
        if self.next == "d":
            self._spacing(number is not None and self.after_a_space)
            return self._pool(1 if number is None else number, start)
        if number is None:
            raise self.fault(_("expected a number, dice such as 2d6, or open."))
        return Number(number)

    def _spacing(self, spaced: bool) -> None:
        """`2 d6 + 1 d4` is one roll, but `d20+5 d6` may be an attack and its damage."""
        if not self.dice:
            self._spaces_counts = spaced
        elif spaced and not self._spaces_counts:
            raise self.fault(
                _(
                    "this could begin a second roll. Make two rolls one at a time. "
                    "If the number counts these dice, leave out the space."
                )
            )

    def _parenthesis(self, depth: int) -> Term:
        if depth > limits.NESTING:
            raise self.fault(
                _("parentheses may be nested at most {most} deep.", most=limits.NESTING)
            )
        start = self.place
        self.take()
        term = self.sum(depth)
        if self.next == END:
            raise self.fault(_("this parenthesis is never closed."), start)
        if self.next != ")":
            raise self.stray()
        self.take()
        return term

    def _pool(self, size: int, start: int) -> Pool:
        if size == 0:
            raise self.fault(_("a roll needs at least one die."), start)
        self._count(size, start)
        self.take()
        sides = self._sides()
        explodes = self.next in _EXPLODE
        if explodes:
            self._explosion(sides)
        return Pool(size, sides, explodes, self._picks(size) if self.next in _PICKS else ())

    def _sides(self) -> int:
        if self.next in ("%", "f"):
            return 100 if self.take() == "%" else FUDGE
        place, sides = self.place, self._number()
        if sides is None:
            raise self.fault(_("say how many sides the die has, as in d6, d% or dF."))
        if sides == 0:
            raise self.fault(_("a die needs at least one side."), place)
        return sides

    def _explosion(self, sides: int) -> None:
        if sides == 1:
            raise self.fault(_("a d1 always explodes, so the roll would never end."))
        if sides == FUDGE:
            raise self.fault(_("Fudge dice cannot explode."))
        place, spelling = self.place, self.take()
        if spelling == "x" and (self.next.isdecimal() or self.next in ("(", "d", "open")):
            raise self.fault(
                _(
                    "this x could mean repeat, explode or multiply. To multiply, write *. "
                    "To explode on the highest face, write ! alone."
                ),
                place,
            )
        # Some rollers take a lower face to mean that face alone, others that face or more.
        if self._number() not in (None, sides):
            raise self.fault(_("a d{sides} explodes only on its {sides}.", sides=sides), place)

    def _picks(self, left: int) -> tuple[tuple[str, int], ...]:
        picks = []
        while self.next in _PICKS:
            place = self.place
            pick = self.take()
            given = self._number()
            number = 1 if given is None else given
            keeps = pick.startswith("k")
            if not 1 <= number <= (left if keeps else left - 1):
                raise self.fault(_cannot_pick(keeps, left).with_values(number=number), place)
            left = number if keeps else left - number
            picks.append((pick, number))
        if self.next in _EXPLODE:
            raise self.fault(
                _(
                    "dice can explode only before any are kept or dropped, as in 4d6!kh3. "
                    "To multiply, write *."
                )
            )
        return tuple(picks)

    def _number(self) -> int | None:
        if not self.next.isdecimal():
            return None
        if len(self.next) > _DIGITS or int(self.next) > limits.NUMBER:
            raise self.fault(
                _(
                    "a number may be at most {most:,}, and a roll may use at most {dice:,} dice.",
                    most=limits.NUMBER,
                    dice=limits.DICE,
                )
            )
        return int(self.take())

    def _count(self, dice: int, place: int) -> None:
        self.dice += dice
        if self.dice > limits.DICE:
            raise self.fault(_("a roll may use at most {most:,} dice.", most=limits.DICE), place)

    def _in_reach(self, reach: int, place: int) -> int:
        if reach > limits.TOTAL:
            raise self.fault(
                _("the total could pass the limit of {most:,}.", most=limits.TOTAL), place
            )
        return reach

    def stray(self) -> NotationError:
        return self.fault(advice(self._text, self.place))
