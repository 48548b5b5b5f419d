"""Searching the story. The database is held for one short stretch at a time."""

from collections.abc import Iterator, Sequence
from time import sleep

from inglenook.store.database import Database
from inglenook.store.journal import Audiences, Journal

STRETCH = 250  # entries
CLUE = 6  # letters; the database's own matching can cost a text's length times a word's
GIVE_WAY = 0.0005  # seconds; or else SQLite's one connection is taken again before anyone wakes


def finds(
    database: Database,
    table_id: str,
    audiences: Audiences,
    words: Sequence[str],
    seqs: range,
) -> Iterator[int]:
    """Those entries, in the order of `seqs`, with a line that holds every word."""
    for start in range(0, len(seqs), STRETCH):
        stretch = seqs[start : start + STRETCH]
        with database.reading() as connection:
            lines = Journal(connection, table_id).holding(words[0][:CLUE], audiences, stretch)
        sleep(GIVE_WAY)
        found = {seq for seq, text in lines if all(word in text for word in words)}
        yield from sorted(found, key=stretch.index)
