"""A text's boxes, dice and paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from inglenook.dice.parser import parse
from inglenook.dice.sources import DiceError
from inglenook.markdown.comments import place_with_comments, without_comments
from inglenook.markdown.parsing import Token, blocks, lines_at, lines_of, parsed
from inglenook.markdown.plain_text import words_in

_BOX = re.compile(r"\[[ xX]\]")
_NAMES_DICE = re.compile(r"dice:|.*?(?:d[\d%]|\b\d*w[\d%]|\ddf|open\s*[+-])", re.IGNORECASE)
_LONGEST_FORMULA = 100


class Checkbox(NamedTuple):
    words: str
    ticked: bool


def boxes(text: str) -> list[Checkbox]:
    return [box for _place, box in boxes_in(parsed(text))] if _BOX.search(text) else []


def unticked(text: str) -> list[str]:
    return [box.words for box in boxes(text) if not box.ticked]


def ticked(text: str, number: int, done: bool = True) -> str:
    """The text with one character changed. Raises IndexError if it has no such box."""
    shown = without_comments(text)
    items = [token for token in blocks(shown) if "checked" in token.meta]
    if not 0 <= number < len(items):
        raise IndexError(number)
    line_start = sum(map(len, lines_of(shown)[: lines_at(items[number]).start]))
    place = place_with_comments(text, shown.index("[", line_start) + 1)
    return text[:place] + ("x" if done else " ") + text[place + 1 :]


def boxes_in(tokens: list[Token]) -> Iterator[tuple[int, Checkbox]]:
    for place, token in enumerate(tokens):
        if "checked" in token.meta:
            yield place, Checkbox(words_in([tokens[place + 2]]), token.meta["checked"])


def formula_in(code: str) -> str | None:
    """Of code that is a roll, such as `2d6+1` and `dice: 2d6+1`."""
    if len(code) > _LONGEST_FORMULA or not _NAMES_DICE.match(code):
        return None
    formula = re.sub(r"(?i)^dice:", "", code).strip()
    try:
        parse(formula)
    except DiceError:
        return None
    return formula


def paragraphs(text: str) -> list[str]:
    """Each block in Markdown, without comments. A whole list, table or quote is one."""
    shown = without_comments(text)
    lines = lines_of(shown)
    starts = filter(begins_paragraph, blocks(shown))
    return ["".join(lines[lines_at(token)]).rstrip() for token in starts]


def begins_paragraph(token: Token) -> bool:
    return token.level == 0 and token.nesting >= 0 and token.type != "hr"
