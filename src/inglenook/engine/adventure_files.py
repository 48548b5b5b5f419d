"""Reading an adventure's file a scene at a time.

The file may be as long as all that a table holds. Each scene is held to the limits of a whole file,
and is checked before the next is read, so nonsense is refused where it begins.
"""

import re
from collections.abc import Iterator
from typing import Any

from inglenook import limits
from inglenook.engine import file_limits, files
from inglenook.engine.adventure import Adventure, WrittenScene, check_count, read_scene
from inglenook.engine.model import Model, Values
from inglenook.engine.play import Play
from inglenook.engine.stage import Scene
from inglenook.engine.state import check_size

# Every byte is in some token, and no search runs long enough to stop the other threads.
_TOKEN = re.compile(
    rb"""
      (?P<heading> \[\[ [ \t]{0,99}+ ["']? (?i:scenes) ["']? [ \t]{0,99}+ \]\] )
    | (?P<text> %s )
    | [^"'\#\[]{1,1000}+ | \[
    """
    % file_limits.STRING_OR_COMMENT.pattern.encode(),
    re.VERBOSE | re.DOTALL,
)


class _LaterPart(Model):
    scenes: dict[int, WrittenScene]
    """By their places in the whole file, so that a refusal names the right one."""


def read_adventure(play: Play[Any], content: bytes) -> tuple[str, list[Scene]]:
    """The title, and the scenes as checked against the table's rules."""
    parts = _parts(content)
    opening = Adventure.read(files.for_game(next(parts), play.game.key, play.game.title))
    scenes, size = list[Scene](), 0
    for written in _scenes(opening, parts):
        scenes.append(read_scene(play, written))
        size += len(scenes[-1].model_dump_json().encode())
        check_count(len(scenes))
        check_size(size)
    return opening.title, scenes


def _scenes(opening: Adventure, later: Iterator[Values]) -> Iterator[WrittenScene]:
    yield from opening.scenes
    for place, part in enumerate(later, len(opening.scenes)):
        placed = {
            key: dict(enumerate(value, place)) if isinstance(value, list) else value
            for key, value in part.items()
        }
        yield from _LaterPart.read(placed).scenes.values()


def _parts(content: bytes) -> Iterator[Values]:
    start = lines = 0
    for end in _ends(content):
        check_size(end - start - limits.FILE_OUTLINE)
        yield files.parse_part(content[start:end], lines)
        start, lines = end, lines + content.count(b"\n", start, end)


def _ends(content: bytes) -> Iterator[int]:
    """Where each scene ends. The first one's part holds the top of the file too."""
    in_a_scene, outline = False, 0
    for token in _TOKEN.finditer(content):
        if token.lastgroup == "heading":
            if in_a_scene:
                yield token.start()
            in_a_scene, outline = True, 0
        outline += 1 if token.lastgroup == "text" else len(token[0])
        file_limits.check_outline(outline)
    yield len(content)
