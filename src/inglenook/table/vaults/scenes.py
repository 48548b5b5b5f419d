"""Scenes take their titles from their files, and their chapters from their folders."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from posixpath import splitext

from inglenook import limits
from inglenook.engine.notebook.bringing import BroughtPage
from inglenook.table.vaults.kinds import kind_called

Path = tuple[str, ...]

_NUMBERED = re.compile(
    r"(?P<number>[0-9]{1,3})(?:\.[0-9]{1,2})*[a-z]?"
    r"(?:(?P<mark> ?[.):]\s|\s[-–—]\s|_)|[-.\s](?![0-9])|\s)[\s_]*(?P<title>\S.*)"
)


def name(scenes: Sequence[BroughtPage], earlier: Iterable[str]) -> None:
    """`earlier` holds the sources of the table's scenes, among which these may be numbered."""
    paths = [_path(each.source) for each in scenes]
    numbers, above = _Numbers([*paths, *map(_path, earlier)]), _depth_of_chapters(paths)
    for scene, path in zip(scenes, paths, strict=True):
        *folders, scene.title = (numbers.taken_off(path[: n + 1]) for n in range(len(path)))
        chapters = [each for each in folders[above:] if _holds_a_chapter(each)]
        scene.chapter = " / ".join(chapters)[: limits.NAME].strip()


def _path(source: str) -> Path:
    return tuple(" ".join(step.split()) for step in splitext(source)[0].split("/"))


def _holds_a_chapter(folder: str) -> bool:
    return kind_called(folder) != "scene"


def _depth_of_chapters(paths: list[Path]) -> int:
    """They begin at a folder of Scenes, or sooner where the scenes' folders part."""
    levels = map(set, zip(*(path[:-1] for path in paths), strict=False))
    return len([*takewhile(lambda names: len(names) == 1 and _holds_a_chapter(*names), levels)])


class _Numbers:
    """Those that the names in each folder begin with."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._within: defaultdict[Path, set[str]] = defaultdict(set)
        for path in paths:
            for n, step in enumerate(path):
                if found := _NUMBERED.fullmatch(step):
                    self._within[path[:n]].add(found["number"])

    def taken_off(self, path: Path) -> str:
        """Its last name, without a number that only gives the order."""
        found = _NUMBERED.fullmatch(path[-1])
        if found and (found["mark"] or _counts(found["number"], self._within[path[:-1]])):
            return found["title"]
        return path[-1]


def _counts(number: str, beside: set[str]) -> bool:
    """The 3 of "3 Wishes" does so only beside a 2 or a 4, and the 12 of "12 Geese" beside an 01."""
    is_padded = any(each.startswith("0") and len(each) == len(number) > 1 for each in beside)
    return is_padded or bool({str(int(number) - 1), str(int(number) + 1)} & beside)
