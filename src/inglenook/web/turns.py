"""A table's pages and stories are read one at a time, so that no table can crowd out another."""

import asyncio
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from fastapi import Depends

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def _turn(id: str) -> AsyncIterator[None]:
    async with _turns.setdefault(id, asyncio.Lock()):
        yield


InTurn = Depends(_turn, scope="function")
"""Whoever waits holds no thread. The turn ends before the answer is sent, however slowly."""
