"""Lines of the story in Discord's Markdown, in which whatever people typed stays text."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from inglenook.engine.story import Line
from inglenook.messages import Message, _
from inglenook.store.channels import Piece

LIMIT = 2000  # Discord's, for one post

# With its colon escaped, an address is no link, and a word between colons no emoji.
_MARKUP = re.compile(r"[\\`*_~|<>#@\[\]]|:(?=//|[\w+-]{1,40}:)")
_LIST_START = re.compile(r"^[ \t]*(?:(?=[-+])|[0-9]+(?=\.))", re.MULTILINE)
_LEADS = {"scene": "## ", "heading": "### ", "roll": "🎲 ", "event": "▸ ", "aside": "-# "}


def escaped(text: str | Message) -> str:
    plain = "\n".join(str(text).splitlines())
    return _LIST_START.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", plain))


def written(line: Line) -> str:
    lead = f"**{escaped(line.who)}:** " if line.kind == "speech" else _LEADS.get(line.kind, "")
    result = f": **{escaped(line.result)}**" if line.result else ""
    remarks = [line.remarks, _("own die") if line.by_hand else None]
    after = "".join(f" ({escaped(each)})" for each in remarks if each)
    return lead + escaped(line.text) + result + after


def with_link(said: Message, link: str) -> str:
    """In angle brackets, a link gets no preview."""
    return f"**{escaped(said)}** <{link}>"


def split(text: str) -> Iterator[str]:
    """Pieces that each fit in a post."""
    rest = text.strip()
    while size(rest) > LIMIT:
        end = _cut(rest)
        yield rest[:end].rstrip()
        rest = rest[end:].lstrip()
        if start := _LIST_START.match(rest):
            rest = f"{start[0]}\\{rest[start.end() :]}"
    if rest:
        yield rest


def one_post(pieces: Sequence[Piece]) -> list[Piece]:
    """As many of the first pieces as fit."""
    totals = accumulate(size(each.text) + 1 for each in pieces)
    return [each for each, total in zip(pieces, totals, strict=True) if total - 1 <= LIMIT]


def content(pieces: Sequence[Piece]) -> str:
    return "\n".join(each.text for each in pieces)


def size(text: str) -> int:
    """In UTF-16, where an emoji counts twice, since Discord does not say how it counts."""
    return len(text.encode("utf-16-le")) // 2


def _cut(text: str) -> int:
    """At a line's end or a space if one is near, and never between a backslash and its mark."""
    fitting = text[:LIMIT].encode("utf-16-le")[: 2 * LIMIT].decode("utf-16-le", "ignore")
    for gap in "\n ":
        if (end := fitting.rfind(gap)) > len(fitting) // 2:
            return end
    backslashes = len(fitting) - len(fitting.rstrip("\\"))
    return len(fitting) - backslashes % 2
