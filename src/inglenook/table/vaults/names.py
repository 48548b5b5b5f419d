"""Names for the files of a zip, which every system takes and which do not collide."""

import posixpath
import re
from collections import Counter

from inglenook.engine.words import fold
from inglenook.table.archives.exporting import file_name

_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d|__macosx|thumbs|desktop)(?=\.|$)")
_DEEPEST = 12  # folders


def safe(name: str) -> str:
    step = file_name(name, otherwise="_").rstrip(". ")
    return f"_{step}" if _DEVICE.match(step) else step


def safe_folder(folder: str) -> str:
    steps = [safe(step) for step in folder.split("/") if step.strip(". ")]
    return "/".join(steps[:_DEEPEST])


class FileNames:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def is_free(self, path: str) -> bool:
        return fold(path) not in self._taken

    def take(self, folder: str, stem: str, ending: str) -> str:
        """The first that is free of "Guard.md", "Guard 2.md" and so on."""
        wanted = posixpath.join(safe_folder(folder), safe(stem))
        path, key = wanted + ending, fold(wanted + ending)
        while not self.is_free(path):
            self._tries[key] += 1
            path = f"{wanted} {self._tries[key] + 1}{ending}"
        self._taken.add(fold(path))
        return path
