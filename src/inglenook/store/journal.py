"""The append-only record of what happened at one table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sa

from inglenook.store.schema import entries, lines


class StoredLine(NamedTuple):
    audience: str
    spoken: bool
    folded: str
    line: dict[str, Any]


@dataclass
class Entry:
    seq: int
    time: float
    seat: str | None = None
    key: str | None = None
    command: dict[str, Any] = field(default_factory=dict)
    faces: list[int] = field(default_factory=list)
    changes: list[Any] = field(default_factory=list)
    undoes: int | None = None


class Told(NamedTuple):
    """An entry, with those of its lines that were asked for."""

    entry: Entry
    lines: list[dict[str, Any]]
    undone: bool


_ENTRY = [column for column in entries.c if column.name != "table_id"]
_undo = entries.alias("undo")
_UNDONE = sa.exists().where(_undo.c.table_id == lines.c.table_id, _undo.c.undoes == lines.c.seq)


class Journal:
    def __init__(self, connection: sa.Connection, table_id: str) -> None:
        self._connection, self._id = connection, table_id

    def append(self, entry: Entry, told: Iterable[StoredLine]) -> None:
        self.extend([(entry, told)])

    def extend(self, batch: Sequence[tuple[Entry, Iterable[StoredLine]]]) -> None:
        here = {"table_id": self._id}
        self._connection.execute(entries.insert(), [here | vars(entry) for entry, _ in batch])
        if rows := [
            here | {"seq": entry.seq, "n": n} | each._asdict()
            for entry, told in batch
            for n, each in enumerate(told)
        ]:
            self._connection.execute(lines.insert(), rows)

    def between(self, first: int, last: int) -> list[tuple[Entry, list[dict[str, Any]]]]:
        """Those entries and all between them, each with all its lines."""
        told: dict[int, list[dict[str, Any]]] = defaultdict(list)
        query = sa.select(*lines.c["seq", "line"]).order_by(lines.c.seq, lines.c.n)
        query = query.where(lines.c.table_id == self._id, lines.c.seq.between(first, last))
        for seq, line in self._connection.execute(query):
            told[seq].append(line)
        found = self._entries(entries.c.seq.between(first, last))
        return [(entry, told[entry.seq]) for entry in found]

    def sent(self, seat: str, key: str) -> Entry | None:
        return next(iter(self._entries(entries.c.seat == seat, entries.c.key == key)), None)

    def since(self, seq: int) -> list[Entry]:
        """That entry and all later ones."""
        return self._entries(entries.c.seq >= seq)

    def lines(self, seq: int) -> list[dict[str, Any]]:
        query = sa.select(lines.c.line).where(lines.c.table_id == self._id, lines.c.seq == seq)
        return list(self._connection.scalars(query.order_by(lines.c.n)))

    def story(
        self,
        audiences: Sequence[str] | None,
        limit: int,
        before: int | None,
        words: Sequence[str],
        after: int | None = None,
    ) -> list[Told]:
        """The newest entries with a line for these audiences (None: for any), oldest first.

        With `after`, they are the first that follow that entry instead.
        """
        heard = [lines.c.table_id == self._id]
        if audiences is not None:  # words that were taken back are left to the GM
            heard += [lines.c.audience.in_(audiences), ~(lines.c.spoken & _UNDONE)]
        wanted = [lines.c.folded.contains(word, autoescape=True) for word in words]
        if before is not None:
            wanted.append(lines.c.seq < before)
        if after is not None:
            wanted.append(lines.c.seq > after)
        page = sa.select(lines.c.seq).where(*heard, *wanted).distinct()
        page = page.order_by(lines.c.seq.desc() if after is None else lines.c.seq)
        page = page.limit(limit).correlate(None)
        of_entry = (entries.c.table_id == lines.c.table_id) & (entries.c.seq == lines.c.seq)
        shown = [column for column in _ENTRY if column.name != "changes"]
        query = (
            sa.select(lines.c.line, _UNDONE, *shown)
            .join_from(lines, entries, of_entry)
            .where(*heard, lines.c.seq.in_(page))
            .order_by(lines.c.seq, lines.c.n)
        )
        story: dict[int, Told] = {}
        for line, undone, seq, time, seat, key, command, faces, undoes in self._connection.execute(
            query
        ):
            entry = Entry(seq, time, seat, key, command, faces, undoes=undoes)
            story.setdefault(seq, Told(entry, [], undone)).lines.append(line)
        return list(story.values())

    def _entries(self, *conditions: sa.ColumnElement[bool]) -> list[Entry]:
        query = sa.select(*_ENTRY).where(entries.c.table_id == self._id, *conditions)
        return [Entry(*row) for row in self._connection.execute(query.order_by(entries.c.seq))]
