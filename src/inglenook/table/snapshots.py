"""Tables as they stand, kept in memory. Each use checks its snapshot against the database."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

import sqlalchemy as sa

from inglenook import limits
from inglenook.engine.game import AnyGame
from inglenook.engine.model import slim
from inglenook.engine.notebook.pages import Part
from inglenook.engine.rows import new_edition
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState, HouseRules
from inglenook.games import GAMES
from inglenook.markdown import Rollable
from inglenook.store import pages, parts, seats
from inglenook.store.faults import read_json
from inglenook.store.tables import Record
from inglenook.table.excerpts import amended, excerpt, shared
from inglenook.table.heard import Heard

ROOM = 24 * limits.MB  # of states as they are stored; in memory they take several times that
OVERHEAD = 40_000  # bytes that each snapshot is reckoned to take besides


@dataclass(frozen=True)
class StoredTexts:
    """Stands for the notebook's texts, which are not in memory. Any writing makes a new one."""

    edition: int = field(default_factory=new_edition)
    last_read: dict[str, tuple[object, object]] = field(default_factory=dict)
    """By seat: a fingerprint, and what was made of the texts under it."""
    rollables: dict[str, list[tuple[Part, int, Rollable]]] = field(default_factory=dict)
    """The tables on those pages that have been at hand."""


@dataclass(frozen=True)
class Snapshot:
    """One table at one revision. Every thread reads the same one, so nobody changes its state."""

    record: Record
    state: AnyState
    size: int
    """Of the state as it is stored, in bytes."""
    seats: dict[str, TableSeat]
    notes: dict[str, str]
    """Private notes, by seat."""
    latest: dict[str, list[Heard]] = field(default_factory=dict)
    """The newest entries, for each seat that has asked for them."""
    whispers: dict[str, list[Heard]] = field(default_factory=dict)
    """Likewise the newest whispers, which may be older than all of those."""
    texts: StoredTexts = field(default_factory=StoredTexts, compare=False)

    def leads_to(self, record: Record) -> bool:
        """A table that has been restored under its old id has a new invite."""
        return self.record.invite == record.invite and self.record.revision < record.revision


def load(
    connection: sa.Connection, game: AnyGame, record: Record, old: Snapshot | None
) -> Snapshot:
    """If another server has played on from an `old` snapshot, only what it changed is read."""
    if not (old and old.leads_to(record)):
        return fetch(connection, game, record)()
    changed = parts.load(connection, record.id, since=old.record.revision)
    paths = parts.paths_of(changed)
    state = amended(old.state, parts.joined(changed, onto=excerpt(old.state)), paths)
    replaced = parts.split(excerpt(old.state, paths))
    size = old.size + growth({key: replaced.get(key) for key in changed}, changed)
    seated, notes = _beside_the_state(connection, record.id)
    # Views are remembered for as long as the seats are the very same.
    return Snapshot(record, state, size, old.seats if seated == old.seats else seated, notes)


def fetch(connection: sa.Connection, game: AnyGame, record: Record) -> Callable[[], Snapshot]:
    """What it returns does the slow part, for which the database need not be held."""
    stored, beside = parts.load(connection, record.id), _beside_the_state(connection, record.id)

    def read() -> Snapshot:
        rules = {"rules": _house_rules(game.key, stored["rules"])} if stored.get("rules") else {}
        state = shared(game.state.read(parts.joined(stored) | rules))
        slim(state)
        return Snapshot(record, state, parts.size_of(stored), *beside)

    return read


@lru_cache(16)
def _house_rules(game: str, stored: str) -> HouseRules:
    """Most tables play by the same ones, and so share all that is worked out from them."""
    return GAMES[game].rules.read(read_json(stored))


def _beside_the_state(
    connection: sa.Connection, id: str
) -> tuple[dict[str, TableSeat], dict[str, str]]:
    return seats.at(connection, id), pages.own_notes(connection, id)


def growth(old: parts.Parts, new: parts.Parts) -> int:
    return parts.size_of(new) - parts.size_of(old)


def _weight(snapshot: Snapshot) -> int:
    """A huge table must not take all the room, or it and the others would be read in turn."""
    return min(snapshot.size + OVERHEAD, ROOM // 3)


class Snapshots:
    """When they fill their room, those of the tables that were used longest ago are let go."""

    def __init__(self, room: int = ROOM) -> None:
        self._kept: OrderedDict[str, Snapshot] = OrderedDict()
        self._room, self._lock = room, threading.Lock()

    def get(self, id: str) -> Snapshot | None:
        return self._kept.get(id)

    def keep(self, snapshot: Snapshot) -> None:
        with self._lock:
            if old := self._kept.pop(snapshot.record.id, None):
                self._room += _weight(old)
            self._room -= _weight(snapshot)
            while self._room < 0 and self._kept:
                self._room += _weight(self._kept.popitem(last=False)[1])
            self._kept[snapshot.record.id] = snapshot
