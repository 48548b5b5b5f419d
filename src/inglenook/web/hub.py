"""Telling open pages that their table has moved on."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.concurrency import run_in_threadpool

from inglenook.store.faults import StoreError
from inglenook.table.house import House

POLL = 0.25  # seconds between looks for other processes' changes


@dataclass(eq=False)
class Watch:
    """What one page is to be told. `changed` is set whenever there is news."""

    revision: int = 0
    deleted: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._watches: dict[str, set[Watch]] = {}

    def tell(self, table: str, revision: int) -> None:
        """Safe to call from any thread."""
        if self._loop and table in self._watches:
            self._loop.call_soon_threadsafe(self._wake, table, revision)

    @contextmanager
    def watching(self, table: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(table, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[table].remove(watch)
            if not self._watches[table]:
                del self._watches[table]

    async def run(self, house: House) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(POLL)
            if tables := list(self._watches):
                with suppress(StoreError):  # pages report that themselves; keep looking
                    revisions = await run_in_threadpool(house.revisions, tables)
                    for table in tables:
                        self._wake(table, revisions.get(table))

    def _wake(self, table: str, revision: int | None) -> None:
        for watch in self._watches.get(table, ()):
            if revision is None:
                watch.deleted = True
                watch.changed.set()
            elif revision > watch.revision:
                watch.revision = revision
                watch.changed.set()
