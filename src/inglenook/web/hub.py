"""Keeping open pages current. After a change, all of a table's are drawn in one pass."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from inglenook import limits
from inglenook.languages import Language
from inglenook.messages import language
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Campaigns, Member
from inglenook.web.regions import Held

POLL = 0.25  # seconds between looks for other processes' changes


class Update(NamedTuple):
    revision: int
    frame: str
    held: Held
    """What the device holds once it has the frame."""


@dataclass(eq=False)
class Watch:
    """One open page. `changed` is set whenever there is something to send it."""

    member: Member
    connection: HTTPConnection
    revision: int
    """The newest that it has been told of."""
    language: Language = field(default_factory=language)
    choices: str | None = None
    """As a query string, once the page has said what they are."""
    held: Held = field(default_factory=Held)
    unsent: str | None = None
    ended: bool = False
    outdated: bool = False
    """Whether it is to fetch itself, for a change that has no revision."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def take(self, update: Update | None) -> None:
        """None ends the watch."""
        if update:
            self.revision, self.unsent, self.held = update
        else:
            self.ended = True
        self.changed.set()

    def told_only(self, revision: int) -> Update:
        """The page then fetches itself."""
        return Update(revision, str(revision), self.held)


Draw = Callable[[list[Watch]], Awaitable[list[Update | None]]]


class Room:
    """The open pages of one table."""

    def __init__(self, draw: Draw) -> None:
        self.watches: set[Watch] = set()
        self._draw, self._revision, self._stale = draw, 0, asyncio.Event()
        self.task = asyncio.create_task(self._keep_current())

    def moved_to(self, revision: int = 0) -> None:
        self._revision = max(self._revision, revision)
        if self._due():
            self._stale.set()

    def _due(self) -> list[Watch]:
        """A device that is slow to take its frames is not drawn for until it has caught up."""
        ready = (each for each in self.watches if each.unsent is None and not each.ended)
        return [each for each in ready if each.revision < self._revision]

    async def _keep_current(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            if due := self._due():
                await self._update(due)

    async def _update(self, due: list[Watch]) -> None:
        for watch, update in zip(due, await self._updates(due), strict=True):
            watch.take(update)

    async def _updates(self, due: list[Watch]) -> list[Update | None]:
        try:
            return await self._draw(due)
        except Exception as fault:  # a page that fetches itself is told what is wrong
            if not isinstance(fault, StoreError):
                logging.getLogger(__name__).exception("A page could not be drawn.")
            return [each.told_only(self._revision) for each in due]


class Hub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._rooms: dict[str, Room] = {}

    def tell(self, table: str, revision: int) -> None:
        """Safe to call from any thread."""
        if self._loop and table in self._rooms:
            self._loop.call_soon_threadsafe(self._wake, table, revision)

    def has_room_for(self, member: Member) -> bool:
        room = self._rooms.get(member.table.id)
        seats = [each.member.seat.id for each in room.watches] if room else []
        return seats.count(member.seat.id) < limits.SOCKETS

    def members(self) -> list[Member]:
        return [watch.member for room in self._rooms.values() for watch in room.watches]

    def outdate_gms(self, table: str) -> None:
        for watch in self._rooms[table].watches if table in self._rooms else ():
            if watch.member.seat.is_gm:
                watch.outdated = True
                watch.changed.set()

    @contextmanager
    def watching(self, watch: Watch, draw: Draw) -> Iterator[Room]:
        table = watch.member.table.id
        room = self._rooms[table] = self._rooms.get(table) or Room(draw)
        room.watches.add(watch)
        try:
            yield room
        finally:
            room.watches.remove(watch)
            if not room.watches:
                self._rooms.pop(table).task.cancel()

    async def run(self, campaigns: Campaigns) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(POLL)
            if tables := list(self._rooms):
                with suppress(StoreError):  # pages report that themselves; keep looking
                    revisions = await run_in_threadpool(campaigns.revisions, tables)
                    for table in tables:
                        self._wake(table, revisions.get(table))

    def _wake(self, table: str, revision: int | None) -> None:
        if (room := self._rooms.get(table)) is None:
            return
        if revision is not None:
            return room.moved_to(revision)
        for watch in room.watches:
            watch.take(None)
