"""Telling open pages that their table has moved on."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.concurrency import run_in_threadpool

from inglenook import limits
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Campaigns, Member

POLL = 0.25  # seconds between looks for other processes' changes


@dataclass(eq=False)
class Watch:
    """What one page is to be told. `changed` is set whenever there is news."""

    seat: str
    token: str
    """Empty for the host's browser, which needs none."""
    revision: int
    checked: int | None = None
    """The revision at which the token was last known to be good."""
    ended: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def end(self) -> None:
        self.ended = True
        self.changed.set()


class Hub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._watches: dict[str, set[Watch]] = {}

    def tell(self, table: str, revision: int) -> None:
        """Safe to call from any thread."""
        if self._loop and table in self._watches:
            self._loop.call_soon_threadsafe(self._wake, table, revision)

    def has_room_for(self, member: Member) -> bool:
        watches = self._watches.get(member.table.id, ())
        return sum(each.seat == member.seat.id for each in watches) < limits.SOCKETS

    @contextmanager
    def watching(self, member: Member, revision: int) -> Iterator[Watch]:
        table, watch = member.table.id, Watch(member.seat.id, member.token, revision)
        self._watches.setdefault(table, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[table].remove(watch)
            if not self._watches[table]:
                del self._watches[table]

    async def run(self, campaigns: Campaigns) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(POLL)
            if tables := list(self._watches):
                with suppress(StoreError):  # pages report that themselves; keep looking
                    revisions = await run_in_threadpool(campaigns.revisions, tables)
                    for table in tables:
                        self._wake(table, revisions.get(table))
                    await self._show_out(campaigns)

    async def _show_out(self, campaigns: Campaigns) -> None:
        """A token is only ever taken away with an entry, so quiet tables need no look."""
        due = {
            watch: watch.revision
            for watches in self._watches.values()
            for watch in watches
            if watch.token and watch.checked != watch.revision
        }
        if due:
            good = await run_in_threadpool(campaigns.tokens, [each.token for each in due])
            for watch, revision in due.items():
                watch.checked = revision
                if watch.token not in good:
                    watch.end()

    def _wake(self, table: str, revision: int | None) -> None:
        for watch in self._watches.get(table, ()):
            if revision is None:
                watch.end()
            elif revision > watch.revision:
                watch.revision = revision
                watch.changed.set()
