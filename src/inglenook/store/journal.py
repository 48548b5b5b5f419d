"""The append-only record of what happened at one table."""

import hashlib
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from inglenook.engine.once import one_copy
from inglenook.store import direct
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
    digest: str | None = None


def digest_of(sent: dict[str, Any]) -> str:
    """Tells a command that is sent again from another one, without keeping its words."""
    return hashlib.sha256(json.dumps(sent, sort_keys=True).encode()).hexdigest()[:32]


class Told(NamedTuple):
    """An entry without its changes, and those of its lines that were asked for.

    Packed, they take little memory.
    """

    undone: bool
    kinds: tuple[tuple[str, Any], ...]
    """Each audience, with each kind of line that it is told."""
    packed: bytes

    @classmethod
    def of(cls, entry: Entry, lines: list[dict[str, Any]], *, undone: bool = False) -> "Told":
        kinds = one_copy(tuple(sorted({(line["audience"], line["kind"]) for line in lines})))
        whole = to_json([vars(replace(entry, changes=[])), lines])
        return cls(undone, kinds, zlib.compress(whole, 1))

    @property
    def entry(self) -> Entry:
        return unpacked(self.packed)[0]

    @property
    def lines(self) -> list[dict[str, Any]]:
        return unpacked(self.packed)[1]


@lru_cache(256)
def unpacked(packed: bytes) -> tuple[Entry, list[dict[str, Any]]]:
    """Every seat looks through the same newest entries, so nobody changes these."""
    entry, lines = from_json(zlib.decompress(packed))
    return Entry(**entry), lines


_TABLE = sa.bindparam("table", type_=sa.Text)
_FIRST, _LAST = (sa.bindparam(name, type_=sa.Integer) for name in ("first", "last"))
_ENTRY = [column for column in entries.c if column.name != "table_id"]
_ENTRIES = sa.select(*_ENTRY).where(entries.c.table_id == _TABLE)
_BETWEEN = _ENTRIES.where(entries.c.seq.between(_FIRST, _LAST)).order_by(entries.c.seq)
_LINES_BETWEEN = (
    sa.select(*lines.c["seq", "line"])
    .where(lines.c.table_id == _TABLE, lines.c.seq.between(_FIRST, _LAST))
    .order_by(lines.c.seq, lines.c.n)
)
_SENT = "SELECT seq FROM entries WHERE table_id = ? AND key = ? AND seat"
_ADD_ENTRY = (
    "INSERT INTO entries (table_id, seq, time, seat, key, undoes, digest, command, faces, changes) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_ADD_LINE = (
    "INSERT INTO lines (table_id, seq, n, audience, spoken, folded, line) "
    "VALUES (?, ?, ?, ?, ?, ?, ?)"
)
END = 2**31 - 1  # later than any entry


_LISTENERS = " " + lines.c.audience + " "  # a line may have several, with spaces between
_UNDO = entries.alias("undo")
_UNDONE = sa.exists().where(_UNDO.c.table_id == lines.c.table_id, _UNDO.c.undoes == lines.c.seq)


class _Queries:
    """Of the lines that so many audiences hear (None: of all lines)."""

    def __init__(self, audiences: int | None) -> None:
        heard = [lines.c.table_id == _TABLE]
        if audiences is not None:  # words that were taken back are left to the GM
            hearers = [sa.bindparam(f"audience{n}", type_=sa.Text) for n in range(audiences)]
            among = (_LISTENERS.contains(each) for each in hearers)
            heard += [sa.or_(*among), ~(lines.c.spoken & _UNDONE)]
        between = sa.select(lines.c.seq).where(*heard, lines.c.seq.between(_FIRST, _LAST))
        page = between.distinct().limit(sa.bindparam("limit"))
        self.oldest, self.newest = page.order_by(lines.c.seq), page.order_by(lines.c.seq.desc())
        self.whispered = self.newest.where(lines.c.spoken, lines.c.audience != sa.bindparam("all"))
        holds = lines.c.folded.like(sa.bindparam("pattern"), escape="/")
        self.holding = between.add_columns(lines.c.folded).where(holds)
        of_entry = (entries.c.table_id == lines.c.table_id) & (entries.c.seq == lines.c.seq)
        shown = entries.c["seq", "time", "seat", "key", "command", "faces", "undoes"]
        self.told = (
            sa.select(lines.c.line, _UNDONE, *shown)
            .join_from(lines, entries, of_entry)
            .where(*heard, lines.c.seq.in_(sa.bindparam("seqs", expanding=True)))
            .order_by(lines.c.seq, lines.c.n)
        )


_queries = cache(_Queries)
Audiences = Sequence[str] | None
"""None stands for all."""


class Journal:
    def __init__(self, connection: sa.Connection, table_id: str) -> None:
        self._connection, self._id = connection, table_id

    def append(self, entry: Entry, told: Iterable[StoredLine]) -> None:
        self.extend([(entry, told)])

    def extend(self, batch: Sequence[tuple[Entry, Iterable[StoredLine]]]) -> None:
        direct.for_each(self._connection, _ADD_ENTRY, (self._row_of(entry) for entry, _ in batch))
        rows = (
            (self._id, entry.seq, n, it.audience, it.spoken, it.folded, direct.as_json(it.line))
            for entry, told in batch
            for n, it in enumerate(told)
        )
        direct.for_each(self._connection, _ADD_LINE, rows)

    def _row_of(self, it: Entry) -> tuple[object, ...]:
        in_json = map(direct.as_json, (it.command, it.faces, it.changes))
        return self._id, it.seq, it.time, it.seat, it.key, it.undoes, it.digest, *in_json

    def between(self, first: int, last: int) -> list[tuple[Entry, list[dict[str, Any]]]]:
        """Those entries and all between them, each with all its lines."""
        told: dict[int, list[dict[str, Any]]] = defaultdict(list)
        for seq, line in self._rows(_LINES_BETWEEN, first=first, last=last):
            told[seq].append(line)
        found = self._rows(_BETWEEN, first=first, last=last)
        return [(Entry(*row), told[row.seq]) for row in found]

    def sent(self, seat: str | None, key: str) -> Entry | None:
        by = (f"{_SENT} = ?", self._id, key, seat) if seat else (f"{_SENT} IS NULL", self._id, key)
        for (seq,) in direct.run(self._connection, *by):
            return Entry(*self._rows(_BETWEEN, first=seq, last=seq)[0])
        return None

    def since(self, seq: int) -> list[Entry]:
        """That entry and all later ones."""
        return [Entry(*row) for row in self._rows(_BETWEEN, first=seq, last=END)]

    def lines(self, seq: int) -> list[dict[str, Any]]:
        return [line for _, line in self._rows(_LINES_BETWEEN, first=seq, last=seq)]

    def heard(self, audiences: Audiences, seqs: range, limit: int) -> list[int]:
        """The first few of those entries, in their order, with a line for these audiences."""
        if not seqs:
            return []
        queries, given = _for(audiences)
        query = queries.oldest if seqs.step > 0 else queries.newest
        return [seq for (seq,) in self._rows(query, limit=limit, **_ends(seqs), **given)]

    def whispered(self, audiences: Audiences, seqs: range, limit: int, everyone: str) -> list[int]:
        """The newest few in which these audiences hear words that not `everyone` does."""
        queries, given = _for(audiences)
        rows = self._rows(queries.whispered, limit=limit, all=everyone, **_ends(seqs), **given)
        return [seq for (seq,) in rows]

    def holding(self, word: str, audiences: Audiences, seqs: range) -> Sequence[tuple[int, str]]:
        """The lines with that word in them, as a search compares them, each after its entry."""
        queries, given = _for(audiences)
        return self._rows(queries.holding, pattern=_anywhere(word), **_ends(seqs), **given)

    def told(self, audiences: Audiences, seqs: Sequence[int]) -> list[Told]:
        """Oldest first."""
        queries, given = _for(audiences)
        rows = self._rows(queries.told, seqs=seqs, **given)
        story: dict[int, tuple[Entry, bool, list[dict[str, Any]]]] = {}
        for line, undone, seq, time, seat, key, command, faces, undoes in rows:
            if seq not in story:
                entry = Entry(seq, time, seat, key, command, faces, undoes=undoes)
                story[seq] = entry, undone, []
            story[seq][-1].append(line)
        return [Told.of(entry, told, undone=undone) for entry, undone, told in story.values()]

    def _rows(self, query: sa.Executable, **given: object) -> Sequence[Any]:
        return self._connection.execute(query, {"table": self._id, **given}).all()


def _for(audiences: Audiences) -> tuple[_Queries, dict[str, str]]:
    given = {f"audience{n}": f" {audience} " for n, audience in enumerate(audiences or ())}
    return _queries(None if audiences is None else len(audiences)), given


def _ends(seqs: range) -> dict[str, int]:
    return {"first": min(seqs[0], seqs[-1]), "last": max(seqs[0], seqs[-1])}


def _anywhere(word: str) -> str:
    """The LIKE pattern for text that holds this very word."""
    return f"%{re.sub('[/%_]', lambda found: '/' + found[0], word)}%"
