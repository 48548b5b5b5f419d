"""A text as phrases, each of which is one message, with marks between them that stay as they are.

So a translation has the same paragraphs, boxes and rows, and ticking a box changes no phrase.
"""

import re
from collections.abc import Iterator, Mapping

from inglenook.messages import Message, Value

Phrases = Mapping[str, Message]
"""By their English."""

_OPENING = re.compile(r"\s*(?:(?:>|[-*+☐☑]\s|\d+[.)]\s|#+\s|\[[ xX]\]\s)\s*)*")
_CELL = re.compile(r"((?<!\\)\|(?![^\[]*\]\]))")  # but not the bar within a link
_SIDE_BY_SIDE = re.compile("( · )")  # a row in plain text
_LETTER = re.compile(r"[^\W\d_]")
NUMBERED = re.compile(r"(.+)( \d+)")


class Translated(str):
    """A text in the reader's language, which still knows how it is stored."""

    stored: str


def as_stored(text: str) -> str:
    return text.stored if isinstance(text, Translated) else text


def both_ways(text: str) -> tuple[str, ...]:
    return (text, text.stored) if isinstance(text, Translated) else (text,)


def phrases_of(text: str) -> Iterator[str]:
    return filter(_LETTER.search, (piece for piece, is_mark in _pieces(text) if not is_mark))


def as_message(text: str, known: Phrases) -> Message | None:
    """None unless all its phrases are known. A foe's name may have a number after it."""
    parts: list[Value] = []
    for piece, is_mark in _pieces(text):
        if is_mark or not _LETTER.search(piece):
            parts += [piece] if piece else []
        elif piece in known:
            parts.append(known[piece])
        elif (numbered := NUMBERED.fullmatch(piece)) and numbered[1] in known:
            parts += known[numbered[1]], numbered[2]
        else:
            return None
    messages = [each for each in parts if isinstance(each, Message)]
    if not messages:
        return None
    return messages[0] if len(parts) == 1 else Message("{parts}", {"parts": tuple(parts)})


def read(text: str, known: Phrases) -> str:
    """The very same text, unless it reads differently in the reader's language."""
    message = as_message(text, known)
    if message is None or (words := Translated(message)) == text:
        return text
    words.stored = text
    return words


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is a mark."""
    for line in text.splitlines(keepends=True):
        start = opening.end() if (opening := _OPENING.match(line)) else 0
        yield line[:start], True
        cells = (_CELL if line.startswith("|", start) else _SIDE_BY_SIDE).split(line[start:])
        for n, cell in enumerate(cells):
            words = "" if n % 2 else cell.strip()
            before, _words, after = cell.partition(words) if words else (cell, "", "")
            yield from ((before, True), (words, False), (after, True))
