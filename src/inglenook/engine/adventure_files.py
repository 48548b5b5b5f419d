"""Reading an adventure's file a scene or a page at a time.

The file may be as long as all that a table holds. Each part is held to the limits of a whole file,
and is checked before the next is read, so nonsense is refused where it begins.
"""

import re
from collections.abc import Iterator
from typing import Any

from inglenook import limits
from inglenook.engine import file_limits, files
from inglenook.engine.adventure import (
    Adventure,
    AdventureContents,
    WrittenClock,
    WrittenPage,
    WrittenScene,
    check_count,
    read_scene,
)
from inglenook.engine.commands import pages
from inglenook.engine.model import Model, Values, as_key
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import check_size
from inglenook.messages import _

# Every byte is in some token, and no search runs long enough to stop the other threads.
_TOKEN = re.compile(
    rb"""
      (?P<heading> \[\[ [ \t]{0,99}+ ["']? (?i:scenes|pages) ["']? [ \t]{0,99}+ \]\] )
    | (?P<text> %s )
    | [^"'\#\[]{1,1000}+ | \[
    """
    % file_limits.STRING_OR_COMMENT.pattern.encode(),
    re.VERBOSE | re.DOTALL,
)


class _Opening(Adventure):
    scenes: list[WrittenScene] = []
    """A page may come before the first."""


class _LaterPart(Model):
    """Things by their places in the whole file, so that a refusal names the right one."""

    scenes: dict[int, WrittenScene] = {}
    pages: dict[int, WrittenPage] = {}
    clocks: dict[int, WrittenClock] = {}


def read_adventure(play: Play[Any], content: bytes) -> tuple[str, AdventureContents]:
    """The title, and all else as checked against the table's rules."""
    parts = _parts(content)
    opening = _Opening.read(files.for_game(next(parts), play.game.key, play.game.title))
    contents, size = AdventureContents(pages=opening.pages, clocks=opening.clocks), 0
    for written in _scenes(opening, parts, contents):
        contents.scenes.append(read_scene(play, written))
        size += len(contents.scenes[-1].model_dump_json().encode())
        check_count(len(contents.scenes))
        check_size(size)
    if not contents.scenes:
        raise Refusal(_("An adventure needs at least one scene, under [[scenes]]."))
    return opening.title, contents


def _scenes(
    opening: Adventure, later: Iterator[Values], contents: AdventureContents
) -> Iterator[WrittenScene]:
    """The pages and clocks that come between them are added to `contents`."""
    yield from opening.scenes
    for part in later:
        read = _LaterPart.read(_placed(part, contents))
        contents.pages += read.pages.values()
        contents.clocks += read.clocks.values()
        pages.check_count(len(contents.pages))
        yield from read.scenes.values()


def _placed(part: Values, before: AdventureContents) -> Values:
    counts = {name: len(things) for name, things in before}
    return {
        key: dict(enumerate(it, counts.get(as_key(key), 0))) if isinstance(it, list) else it
        for key, it in part.items()
    }


def _parts(content: bytes) -> Iterator[Values]:
    start = lines = 0
    for end in _ends(content):
        check_size(end - start - limits.FILE_OUTLINE)
        yield files.parse_part(content[start:end], lines)
        start, lines = end, lines + content.count(b"\n", start, end)


def _ends(content: bytes) -> Iterator[int]:
    """Where each scene or page ends. The first one's part holds the top of the file too."""
    in_a_part, outline = False, 0
    for token in _TOKEN.finditer(content):
        if token.lastgroup == "heading":
            if in_a_part:
                yield token.start()
            in_a_part, outline = True, 0
        outline += 1 if token.lastgroup == "text" else len(token[0])
        file_limits.check_outline(outline)
    yield len(content)
