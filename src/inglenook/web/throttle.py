"""How often something may happen, and how long it may take."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager

from inglenook import limits
from inglenook.errors import InglenookError
from inglenook.messages import Message, _

REMEMBERED = 10_000


class TooFast(InglenookError):
    pass


class TooSlow(InglenookError):
    pass


class Throttle:
    """A bucket for each sender, which holds `burst` turns and refills at `rate` a second."""

    def __init__(
        self,
        burst: float,
        rate: float,
        message: Message,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._burst, self._rate, self._message, self._clock = burst, rate, message, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, sender: Hashable) -> None:
        with self._lock:
            now = self._clock()
            turns, then = self._buckets.pop(sender, (self._burst, now))
            turns = min(self._burst, turns + (now - then) * self._rate)
            self._buckets[sender] = (turns - 1 if turns >= 1 else turns, now)
            if len(self._buckets) > REMEMBERED:
                self._buckets.popitem(last=False)
        if turns < 1:
            raise TooFast(self._message)


class Pacer:
    """Gives up on requests' bodies that stall or trickle.

    When a sender has too many on the way, the most stalled goes, and never the newest: or else a
    stranger behind the same tunnel could keep everyone from joining.
    """

    def __init__(self) -> None:
        self._arriving: dict[Hashable, list[asyncio.Timeout]] = {}

    @asynccontextmanager
    async def pacing(self, sender: Hashable) -> AsyncIterator[Callable[[int], None]]:
        """Tell what this yields how many more bytes have come."""
        clock = asyncio.get_running_loop().time

        def earn_time(size: int) -> None:
            if self._holds(sender, timeout):
                earned = _deadline(timeout) + size / limits.SLOWEST
                timeout.reschedule(min(earned, clock() + limits.STALL))

        try:
            async with asyncio.timeout(limits.STALL) as timeout:
                self._add(sender, timeout)
                try:
                    yield earn_time
                finally:
                    self._remove(sender, timeout)
        except TimeoutError:
            raise TooSlow(
                _(
                    "The request stalled for {seconds} seconds, came at under {slowest:,} bytes a"
                    " second, or was one of more than {bodies} at once. Send it again.",
                    seconds=limits.STALL,
                    slowest=limits.SLOWEST,
                    bodies=limits.BODIES,
                )
            ) from None

    def _holds(self, sender: Hashable, timeout: asyncio.Timeout) -> bool:
        return timeout in self._arriving.get(sender, ()) and not timeout.expired()

    def _add(self, sender: Hashable, timeout: asyncio.Timeout) -> None:
        others = [each for each in self._arriving.get(sender, ()) if not each.expired()]
        if len(others) >= limits.BODIES:
            most_stalled = min(others, key=_deadline)
            others.remove(most_stalled)
            most_stalled.reschedule(0)
        self._arriving[sender] = [*others, timeout]

    def _remove(self, sender: Hashable, timeout: asyncio.Timeout) -> None:
        if others := [each for each in self._arriving.pop(sender, ()) if each is not timeout]:
            self._arriving[sender] = others


def _deadline(timeout: asyncio.Timeout) -> float:
    return timeout.when() or 0
