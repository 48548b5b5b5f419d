"""One table inside one transaction."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from inglenook.engine import views
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.searching import searchable
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState, check_size
from inglenook.engine.story import SPOKEN, Line
from inglenook.engine.table_view import AnyView
from inglenook.games import GAMES
from inglenook.messages import _
from inglenook.store import notes, seats, tables
from inglenook.store.faults import read_json
from inglenook.store.journal import Entry, Journal, StoredLine

FORMAT = 2


class NoAccess(Refusal):
    """A key that opens nothing, or a table that is not there; outsiders cannot tell which."""


class Transaction:
    def __init__(self, connection: sa.Connection, id: str, now: float, *, lock: bool) -> None:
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
        self.revision = record.revision
        self.seq = record.revision + 1
        """The number of the entry that this transaction may add."""

    @cached_property
    def seats(self) -> dict[str, TableSeat]:
        return seats.at(self.connection, self.id)

    def check_seated(self, seat: TableSeat) -> None:
        if seat.id not in self.seats:
            raise NoAccess(_("You no longer have a seat at this table."))

    def check_gm(self, seat: TableSeat) -> None:
        if not seat.is_gm:
            raise NotYours(_("Only the {gm} can do that.", gm=self.game.gm))

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = read_json(self.record.state)
        return values

    def state(self) -> AnyState:
        state: AnyState = self.game.state.model_validate(self.values())
        return state

    def view(self, seat: TableSeat) -> AnyView:
        return self.looking(seat)()

    def looking(self, seat: TableSeat) -> Callable[[], AnyView]:
        """Reads what a view needs. The slow part can then be done without holding the database."""
        self.check_seated(seat)
        own_notes = notes.load(self.connection, self.id, seat.id)
        outside = views.Outside(self.seats, self.id, self.revision, self.record.invite, own_notes)
        return lambda: views.view(_shared_views(self.game.key, self.record.state), seat, outside)

    def write(self, entry: Entry, lines: list[Line], values: dict[str, Any] | None = None) -> None:
        """Add the entry, and store the state that it left if that has changed."""
        state = {"state": self._packed(values), "name": values["name"]} if values else {}
        tables.update(self.connection, self.id, revision=entry.seq, played=entry.time, **state)
        self.journal.append(entry, map(stored, lines))
        self.revision = entry.seq

    def announce(self, *lines: Line) -> None:
        """Add an entry that is no command, such as someone joining."""
        self.write(Entry(self.seq, self.now), list(lines))

    def _packed(self, values: dict[str, Any]) -> str:
        """A state that is too large already may still shrink."""
        packed = to_json(values)
        if len(packed) > len(self.record.state.encode()):
            check_size(len(packed))
        return packed.decode()


@lru_cache(maxsize=6)
def _shared_views(game: str, state: str) -> views.SharedViews:
    """After a tap, everyone at the table looks at the same state."""
    return views.SharedViews(GAMES[game], GAMES[game].state.model_validate(read_json(state)))


def stored(line: Line) -> StoredLine:
    spoken = line.kind in SPOKEN
    return StoredLine(line.audience, spoken, searchable(line.in_full.english), line.stored())
