"""One table inside one transaction."""

from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from inglenook.engine.model import Values
from inglenook.engine.notebook.notebook import Notebook
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.searching import searchable
from inglenook.engine.seat import ALL, EVERY_PLAYER, TableSeat
from inglenook.engine.state import AnyState, check_size
from inglenook.engine.story import SPOKEN, Line
from inglenook.games import GAMES
from inglenook.messages import _
from inglenook.store import parts, seats, tables
from inglenook.store.journal import Entry, Journal, StoredLine, Told
from inglenook.store.tables import Record
from inglenook.table import snapshots
from inglenook.table.changes import Change
from inglenook.table.excerpts import Revised
from inglenook.table.heard import Heard
from inglenook.table.notebook.shelf import Indexed, StoredShelf, Written
from inglenook.table.snapshots import Snapshot, Snapshots, StoredTexts

FORMAT = 2
LATEST = 31  # entries that a snapshot holds for a seat
WHISPERS = 12  # likewise


class NoAccess(Refusal):
    """A key that opens nothing, or a table that is not there; outsiders cannot tell which."""


class Played(NamedTuple):
    """All that has come of a command, before any of it is stored."""

    play: Play[AnyState]
    revised: Revised
    written: Written
    changes: list[Change]
    faces: list[int]


class Transaction:
    def __init__(
        self, connection: sa.Connection, id: str, now: float, kept: Snapshots, *, lock: bool
    ) -> None:
        record = tables.load(connection, id, lock=lock)
        if record is None:
            raise NoAccess(_("That table is not here any more."))
        if record.format > FORMAT:
            newer = _(
                "“{name}” is in format {n}: update Inglenook.", name=record.name, n=record.format
            )
            raise Refusal(newer)
        if record.game not in GAMES:
            unknown = _(
                "“{name}” is for a game that this Inglenook does not have.", name=record.name
            )
            raise Refusal(unknown)
        self.connection, self.record, self.now = connection, record, now
        self.id, self.game = id, GAMES[record.game]
        self.journal = Journal(connection, id)
        self.seq = record.revision + 1
        """The number of the entry that this transaction may add."""
        self.indexed: Indexed = {}
        self.rehearsed: Played | None = None
        """What comes of its command, if that was worked out before the table was locked."""
        self._kept, self._snapshot = kept, kept.get(id)

    @property
    def revision(self) -> int:
        return self.record.revision

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None or self._snapshot.record != self.record:
            self._snapshot = snapshots.load(self.connection, self.game, self.record, self._snapshot)
        return self._snapshot

    def committed(self) -> None:
        """Only what is safely stored is left in memory for others."""
        if self._snapshot and self._snapshot.record == self.record:
            self._kept.keep(self._snapshot)

    @property
    def state(self) -> AnyState:
        return self.snapshot.state

    @property
    def seats(self) -> dict[str, TableSeat]:
        """They can be read even where the state is damaged."""
        if self._snapshot and self._snapshot.record == self.record:
            return self._snapshot.seats
        return seats.at(self.connection, self.id)

    def check_seated(self, seat: TableSeat) -> None:
        if seat.id not in self.seats:
            raise NoAccess(_("You no longer have a seat at this table."))

    def check_gm(self, seat: TableSeat) -> None:
        if not seat.is_gm:
            raise NotYours(_("Only the {gm} can do that.", gm=self.game.gm))

    def stored_state(self) -> Values:
        return parts.joined(parts.load(self.connection, self.id))

    def write(self, entry: Entry, lines: list[Line], revised: Revised | None = None) -> Told:
        """Add a command's entry, and store whatever it has changed."""
        before, told = self.snapshot, list(map(stored, lines))
        state, size = (
            (revised.state, self._store(revised)) if revised else (before.state, before.size)
        )
        self._append(entry, told, state.name)
        news = Told.of(entry, [each.line for each in told])
        latest = {} if entry.undoes else _latest(before, self.record, news)
        whispers = {} if entry.undoes else _whispers(before, self.record, news)
        self._snapshot = replace(
            before, record=self.record, state=state, size=size, latest=latest, whispers=whispers
        )
        return news

    def announce(self, *lines: Line, revised: Revised | None = None) -> None:
        """Add an entry that is no command, such as someone joining. The seats are read afresh."""
        if revised:
            self._store(revised)
        self._append(Entry(self.seq, self.now), list(map(stored, lines)), self.record.name)

    def shelf(self, seat: TableSeat) -> StoredShelf:
        return StoredShelf(self.connection, self.id, seat.id)

    def notebook(self, seat: TableSeat) -> Notebook:
        """For reading. A command has its own, which it may write in."""
        return Notebook(self.state, seat, self.shelf(seat), self.game.box.told)

    def keep_pages(self, seat: TableSeat, written: Written) -> None:
        """Store the texts and the private pages that have changed."""
        if written.rows or written.removed:
            self.shelf(seat).keep(written, self.seq)
            self._snapshot = replace(self.snapshot, texts=StoredTexts())
        if (text := written.own_notes) is not None:
            self._snapshot = replace(self.snapshot, notes=self.snapshot.notes | {seat.id: text})

    def _append(self, entry: Entry, lines: list[StoredLine], name: str) -> None:
        self.record = self.record._replace(revision=entry.seq, played=entry.time, name=name)
        tables.move_on(self.connection, self.record)
        self.journal.append(entry, lines)

    def _store(self, revised: Revised) -> int:
        """The state's new size. One that is too large already may still shrink."""
        old, new = parts.split(revised.before), parts.split(revised.after)
        growth = snapshots.growth(old, new)
        if growth > 0:
            check_size(self.snapshot.size + growth)
        parts.keep(self.connection, self.id, self.seq, parts.differing(old, new))
        return self.snapshot.size + growth


def _latest(before: Snapshot, table: Record, news: Told) -> dict[str, list[Heard]]:
    listeners = {EVERY_PLAYER.id: EVERY_PLAYER, **before.seats}
    known = before.latest.copy().items()
    return {id: _with_news(heard, table, listeners[id], news) for id, heard in known}


def _with_news(heard: list[Heard], table: Record, seat: TableSeat, news: Told) -> list[Heard]:
    if heard and not heard[0].is_in_reach(table):
        heard = [Heard(table, seat, each.told) for each in heard]
    newest = Heard(table, seat, news)
    return [*heard, newest][-LATEST:] if newest.share.heard else heard


def _whispers(before: Snapshot, table: Record, news: Told) -> dict[str, list[Heard]]:
    known = before.whispers.copy()
    listeners = [audience for audience, kind in news.kinds if kind in SPOKEN and audience != ALL]
    for id in known if listeners else ():
        if (seat := before.seats[id]).is_gm or any(map(seat.hears, listeners)):
            known[id] = [*known[id], Heard(table, seat, news)][-WHISPERS:]
    return known


def stored(line: Line) -> StoredLine:
    spoken = line.kind in SPOKEN
    return StoredLine(line.audience, spoken, searchable(line.in_full.english), line.stored())
