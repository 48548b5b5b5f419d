"""What the GM's page shows that no entry tells of: who is connected, and how Discord answers.

It is read in the background and kept in memory, so a tap costs nothing more for it.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from inglenook.store import channels, presence
from inglenook.store.faults import StoreError
from inglenook.store.presence import SeatAt
from inglenook.table.campaigns import Campaigns, Member
from inglenook.web.presence import LINGER, Visits, to_renew

LOADING = 30  # seconds that may pass between the drawing of a page and the opening of its socket


class TableStatus(NamedTuple):
    here: frozenset[str] = frozenset()
    """The ids of the players' seats."""
    discord: channels.Status | None = None


class Statuses:
    def __init__(self, campaigns: Campaigns) -> None:
        self._campaigns, self._players, self._gms = campaigns, Visits(), Visits()
        self._known: dict[str, TableStatus] = {}
        self._changed: dict[str, float] = {}

    def hear(self, members: Iterable[Member]) -> None:
        """These have a page open."""
        for table, seat, _token in members:
            if visits := {"player": self._players, "gm": self._gms}.get(seat.role):
                visits.hear([(table.id, seat.id)], self._campaigns.clock())

    def of(self, table: str) -> TableStatus:
        """Only a GM's first page reads the database."""
        if (known := self._known.get(table)) is None:
            known = self._known.setdefault(table, self._read([table])[table])
        return known

    def changed_lately(self, table: str) -> bool:
        """If so, a page whose socket is only just opening may have missed that."""
        return self._campaigns.clock() - self._changed.get(table, 0) <= LOADING

    def refresh(self, watching: Iterable[Member]) -> set[str]:
        """Store who is connected to this server, and give the tables whose status has changed."""
        self.hear(watching)
        now = self._campaigns.clock()
        with suppress(StoreError):  # a full disk can still be read
            self._store(self._players.lengths(now), now)
        old = self._known.copy()
        tables = {table for table, _seat in self._gms.lengths(now)}
        new = self._read(tables) if tables else {}
        self._known |= new
        for id in old.keys() - tables:
            self._known.pop(id, None)
        # A status that was not known may differ from what a page was drawn with before.
        changed = {id for id in tables if old.get(id) != new[id]}
        lately = {id: time for id, time in self._changed.items() if now - time <= LOADING}
        self._changed = lately | dict.fromkeys(changed, now)
        return changed

    def _store(self, visits: dict[SeatAt, float], now: float) -> None:
        if not visits:
            return
        with self._campaigns.database.reading() as connection:
            until = presence.load(connection, {table for table, _seat in visits})
        if seats := to_renew(visits, until, now):
            with self._campaigns.database.writing() as connection:
                presence.keep(connection, seats, now + LINGER)

    def _read(self, tables: Collection[str]) -> dict[str, TableStatus]:
        with self._campaigns.database.reading() as connection:
            until = presence.load(connection, tables)
            discord = channels.statuses(connection, tables)
        now, here = self._campaigns.clock(), {id: set[str]() for id in tables}
        for (table, seat), time in until.items():
            if time > now:
                here[table].add(seat)
        return {id: TableStatus(frozenset(here[id]), discord.get(id)) for id in tables}
