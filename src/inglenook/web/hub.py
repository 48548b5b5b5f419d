"""Telling open pages that their table has moved on."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from inglenook.store.database import StoreError
from inglenook.table.house import House

POLL = 0.25  # seconds between looks for other processes' changes


class Hub:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._watchers: dict[str, set[asyncio.Event]] = defaultdict(set)
        self.revisions: dict[str, int] = {}

    def tell(self, table: str, revision: int) -> None:
        """Safe to call from any thread."""
        if self._loop and table in self._watchers:
            self._loop.call_soon_threadsafe(self._wake, table, revision)

    @contextmanager
    def watching(self, table: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever `revisions[table]` has changed."""
        changed = asyncio.Event()
        self._watchers[table].add(changed)
        try:
            yield changed
        finally:
            self._watchers[table].remove(changed)
            if not self._watchers[table]:
                del self._watchers[table]
                self.revisions.pop(table, None)

    async def run(self, house: House) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(POLL)
            if tables := list(self._watchers):
                with suppress(StoreError):  # pages report that themselves; keep looking
                    for news in (await run_in_threadpool(house.revisions, tables)).items():
                        self._wake(*news)

    def _wake(self, table: str, revision: int) -> None:
        if table in self._watchers and revision > self.revisions.get(table, -1):
            self.revisions[table] = revision
            for changed in self._watchers[table]:
                changed.set()
