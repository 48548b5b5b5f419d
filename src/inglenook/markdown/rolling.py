"""Tables and lists to roll on."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from inglenook.markdown.contents import formula_in
from inglenook.markdown.parsing import Token, parsed, within
from inglenook.markdown.plain_text import words_in

_DIE = re.compile(r"\b\d{0,3}[dw](\d{1,4}\b|%)(?: ?[+-] ?\d{1,4}\b)?", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,6})(?: ?(?:[-‐‑‒–—−]+|to|bis) ?(\d{1,6})| ?(\+))?\.?")  # noqa: RUF001
_LISTS = ("bullet_list_open", "ordered_list_open")


class RollableRow(NamedTuple):
    low: int
    high: int | None
    """None in a row such as "11+"."""
    words: str


class Rollable(NamedTuple):
    dice: str
    title: str
    """A table's other headings, or the heading above a list. It may be empty."""
    rows: tuple[RollableRow, ...]

    def row(self, total: int) -> str | None:
        """None if the table has a gap there."""
        for low, high, words in self.rows:
            if low <= total and (high is None or total <= high):
                return words
        return None


def rollables(text: str) -> list[Rollable]:
    return [rollable for _place, rollable in rollables_in(parsed(text))]


def rollables_in(tokens: list[Token]) -> Iterator[tuple[int, Rollable]]:
    heading, open_lists = "", 0
    for place, token in enumerate(tokens):
        found = None
        if token.type == "heading_open":
            heading = words_in(within(tokens, place))
        elif token.type == "table_open":
            found = _table(_parts(tokens, place, "tr_open"), heading)
        elif token.type in _LISTS and not open_lists:
            found = _list(tokens, place, heading)
        if token.tag in ("ul", "ol"):
            open_lists += token.nesting
        if found:
            yield place, found


def _parts(tokens: list[Token], opening: int, kind: str) -> list[list[Token]]:
    """What is in each row of a table, or in each item of a list but not of the lists in it."""
    level = tokens[opening].level + (2 if kind == "tr_open" else 1)
    inside = enumerate(within(tokens, opening), opening + 1)
    starts = [place for place, token in inside if (token.type, token.level) == (kind, level)]
    return [list(within(tokens, place)) for place in starts]


def _list(tokens: list[Token], opening: int, heading: str) -> Rollable | None:
    items = _parts(tokens, opening, "list_item_open")
    if len(items) < 2 or any("checked" in each.meta for each in within(tokens, opening)):
        return None
    rows = (RollableRow(number, number, words_in(item)) for number, item in enumerate(items, 1))
    return Rollable(f"d{len(items)}", heading, tuple(rows))


def _table(lines: list[list[Token]], heading: str) -> Rollable | None:
    (first, *titles), *body = map(_cells, lines)
    die = _DIE.search(first)
    if not die or not formula_in(die[0]):
        return None
    sides = 100 if die[1] == "%" else int(die[1])
    rows = tuple(filter(None, (_row(cells, sides) for cells in body)))
    if not rows:
        return None
    # A d66 is two six-sided dice, read as tens and ones.
    tens_and_ones = sides == 66 and rows[0].low == 11
    formula = "d6*10+d6" if tens_and_ones else die[0].lower().replace("w", "d")
    return Rollable(formula, _side_by_side(titles) or heading, rows)


def _cells(line: list[Token]) -> list[str]:
    return [words_in([token]) for token in line if token.type == "inline"]


def _row(cells: list[str], sides: int) -> RollableRow | None:
    found = _RANGE.fullmatch(cells[0])
    if not found:
        return None
    low, high = found[1], found[2] or found[1]
    # The highest face of a d10 or a d100 is printed as 0 or 00.
    zero = sides if sides in (10, 100, 1000) else 0
    highest = None if found[3] else int(high) or zero
    lowest = int(low) if found[2] else int(low) or zero
    return RollableRow(lowest, highest, _side_by_side(cells[1:]))


def _side_by_side(cells: list[str]) -> str:
    return " · ".join(filter(None, cells))
