"""Whom the first words of a typed line name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from inglenook.engine.words import fold

_QUOTED = re.compile(r'["“„\[]([^"“”\]]+)["“”\]][:,]?\s*(.*)', re.DOTALL)
_ARTICLES = ("a", "an", "the")  # They begin a sentence oftener than they stand for a name.


class Called(NamedTuple):
    name: str
    id: str | None


class RollCall:
    def __init__(self, everyone: Iterable[Called]) -> None:
        self._answering: dict[str, list[Called]] = defaultdict(list)
        for each in everyone:
            for spelling in _spellings(each.name):
                self._answering[spelling].append(each)
        self._longest = max((len(each.split()) for each in self._answering), default=0)

    def answering(self, name: str) -> list[Called]:
        return self._answering.get(_bare(name), [])

    def at_start(self, text: str) -> tuple[list[Called], str]:
        """Those whom the start of the text could name, and the words that follow."""
        if quoted := _QUOTED.fullmatch(text):
            whole = [it for it in self.answering(quoted[1]) if _bare(it.name) == _bare(quoted[1])]
            return whole, quoted[2]
        for length in range(self._longest, 0, -1):
            parts = text.split(maxsplit=length)
            if named := self.answering(" ".join(parts[:length])):
                return named, "".join(parts[length:])
        return [], text


def _spellings(name: str) -> set[str]:
    """Bob the Barbarian answers to that, and to Bob."""
    first = _bare(name.split()[0])
    return {_bare(name)} if first in _ARTICLES else {_bare(name), first}


def _bare(name: str) -> str:
    return fold(name).removeprefix("@").rstrip(":,")
