"""In a note all is secret, but for the callouts that are marked for the players."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from inglenook.markdown.comments import comments
from inglenook.markdown.parsing import blocks, lines_at, lines_of

_TOLD = re.compile(r"read[-_]?aloud|players", re.IGNORECASE)
_MIGHT_TELL = re.compile(rf"\[!(?:{_TOLD.pattern})", re.IGNORECASE)
_ASIDE = re.compile(r"[ \t>]*\[!(?:secrets?|gm|dm|hidden|spoiler)\b", re.IGNORECASE)


class Parts(NamedTuple):
    text: str | None
    """None if there is no such callout."""
    secret: str


def parts_of(body: str) -> Parts:
    if not _MIGHT_TELL.search(body):
        return Parts(None, body.strip())
    lines, told, secret, place = lines_of(body), [], [], 0
    for start, title, quoted in _callouts(body, lines):
        if start >= place:
            aloud, asides = _without_asides(quoted)
            secret += ["".join(lines[place:start]), asides]
            told.append(f"{title}\n{aloud}")
            place = start + 1 + len(quoted)
    secret.append("".join(lines[place:]))
    return Parts(_joined(told) if told else None, _joined(secret))


def leading_parts_of(body: str) -> Parts:
    """Undoes `body_of` whatever the parts hold, even callouts of their own."""
    lines = lines_of(body.lstrip())
    if not lines or not _MIGHT_TELL.search(lines[0]):
        return Parts(None, body.strip())
    quoted = _unquoted(lines[1:], depth=1)
    return Parts("".join(quoted).strip(), "".join(lines[1 + len(quoted) :]).strip())


def body_of(parts: Parts) -> str:
    if parts.text is None:
        return parts.secret
    quoted = (f"> {line}" if line else ">" for line in parts.text.split("\n"))
    return "\n".join(["> [!players]", *quoted, "", parts.secret]).rstrip()


def _callouts(body: str, lines: list[str]) -> Iterator[tuple[int, str, list[str]]]:
    """The first line's number, the title and the other lines of each."""
    places = [0, *accumulate(map(len, lines))]
    edges = [edge for start, end in comments(body) for edge in (start, end - 1)]
    for token in blocks(body):
        if not _TOLD.fullmatch(token.meta.get("callout", "")):
            continue
        start, end = lines_at(token).start, lines_at(token).stop
        before, mark, _rest = lines[start].partition("[!")
        quoted = _unquoted(lines[start + 1 : end], before.count(">"))
        ends = places[start], places[start + 1 + len(quoted)]
        begins_or_ends_in_a_comment = any(bisect_left(edges, each) % 2 for each in ends)
        if mark and not begins_or_ends_in_a_comment:
            yield start, token.meta["title"], quoted


def _unquoted(lines: list[str], depth: int) -> list[str]:
    """A line without its `>` ends the callout, though Markdown would run on: it may be secret."""
    marks = re.compile(rf"(?:[ \t]*>){{{depth}}} ?")
    return [marks.sub("", line, count=1) for line in takewhile(marks.match, lines)]


def _without_asides(lines: list[str]) -> tuple[str, str]:
    """A callout such as `[!secret]` stays secret, even within one that is told."""
    aloud: list[str] = []
    asides: list[str] = []
    aside_depth = None
    for line in lines:
        depth = line[: len(line) - len(line.lstrip(" \t>"))].count(">")
        if aside_depth is not None and depth < aside_depth and not line.strip(" \t>\n"):
            aside_depth = None
        if aside_depth is None and _ASIDE.match(line):
            aside_depth = depth
        (aloud if aside_depth is None else asides).append(line)
    return "".join(aloud), "".join(asides)


def _joined(pieces: list[str]) -> str:
    return "\n\n".join(each.strip("\n") for each in pieces if each.strip()).strip()
