"""Searching the story. The database is held for one short stretch at a time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from time import sleep

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.searching import searchable
from inglenook.engine.story import Line
from inglenook.languages import ENGLISH, Language
from inglenook.messages import PLACEHOLDER, _, language
from inglenook.store.database import Database
from inglenook.store.journal import Audiences, Journal

STRETCH = 250  # entries
CLUE = 6  # letters; the database's own matching can cost a text's length times a word's
GIVE_WAY = 0.0005  # seconds; or else SQLite's one connection is taken again before anyone wakes


Lines = Iterable[tuple[int, str]]
"""As a search compares them, each after its entry."""

_WORD = re.compile(r"\w+")
_TARGET = re.compile(r"\[\[[^\]|]*\|")  # of a link that shows other words


def check_search(search: str) -> None:
    if len(search) > limits.NAME:
        raise Refusal(_("A search may be at most {n} characters long.", n=limits.NAME))


def finds(
    database: Database,
    table_id: str,
    audiences: Audiences,
    words: Sequence[str],
    seqs: range,
) -> Iterator[int]:
    """Those entries, in the order of `seqs`, with a line that holds every word as it is read."""
    look = _InEnglish(words[0]) if language() is ENGLISH else _Translated(words[0])
    for start in range(0, len(seqs), STRETCH):
        stretch = seqs[start : start + STRETCH]
        with database.reading() as connection:
            lines = look.through(Journal(connection, table_id), audiences, stretch)
        sleep(GIVE_WAY)
        found = {seq for seq, text in lines if all(word in text for word in words)}
        yield from sorted(found, key=stretch.index)


class _InEnglish:
    def __init__(self, word: str) -> None:
        self._word = word

    def through(self, journal: Journal, audiences: Audiences, seqs: range) -> Lines:
        return journal.holding(self._word[:CLUE], audiences, seqs)


class _Translated:
    """Only the English is indexed, so a line is put into words only if its English gives a clue."""

    def __init__(self, word: str) -> None:
        self._clues = {clue for said, clue in _clues(language()) if word in said}
        self._word = "" if any(map(str.isdigit, word)) else word  # as in 2W6, or 1.000

    def through(self, journal: Journal, audiences: Audiences, seqs: range) -> Lines:
        """The lines are put into words as they are taken, when the database is free again."""
        likely = {seq for seq, text in journal.holding("", audiences, seqs) if self._fits(text)}
        entries = journal.told(audiences, [*likely]) if likely else []
        return (
            (it.entry.seq, searchable(str(Line(**line)))) for it in entries for line in it.lines
        )

    def _fits(self, english: str) -> bool:
        return self._word in english or not self._clues.isdisjoint(_WORD.findall(english))


@cache
def _clues(read_in: Language) -> list[tuple[str, str]]:
    """Each translation as a search compares it, with the longest word of each of its Englishes."""
    catalogue = read_in.catalogue
    return [
        (searchable(" ".join(forms)), _longest_word(english))
        for key, forms in catalogue.forms.items()
        for english in filter(None, (key[1], catalogue.plurals.get(key)))
    ]


def _longest_word(english: str) -> str:
    own = searchable(_TARGET.sub(" ", PLACEHOLDER.sub(" ", english)))
    return max(_WORD.findall(own), key=len, default="")
