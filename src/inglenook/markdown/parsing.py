"""Tokens of a text. The parser is loaded on first use, since the command line starts without it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from inglenook.markdown.comments import without_comments

if TYPE_CHECKING:
    from markdown_it import token

Token: TypeAlias = "token.Token"

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def parsed(text: str) -> list[Token]:
    from inglenook.markdown.syntax import WHOLE

    return WHOLE.parse(without_comments(text))


def blocks(text: str) -> list[Token]:
    """Quicker than `parsed`: nothing within a line is read, and comments are not cut out."""
    from inglenook.markdown.syntax import BLOCKS

    return BLOCKS.parse(text)


def lines_of(text: str) -> list[str]:
    """With their ends, and numbered as the parser numbers them."""
    return _LINE.findall(text)


def lines_at(token: Token) -> slice:
    assert token.map
    return slice(*token.map)


def within(tokens: list[Token], opening: int) -> Iterator[Token]:
    """The tokens between the one at this place and the one that closes it."""
    for place in range(opening + 1, len(tokens)):
        if tokens[place].level <= tokens[opening].level:
            return
        yield tokens[place]
