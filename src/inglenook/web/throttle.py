"""How often something may happen."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from inglenook.errors import InglenookError

REMEMBERED = 10_000


class TooFast(InglenookError):
    pass


class Throttle:
    """A bucket for each sender, which holds `burst` turns and refills at `rate` a second."""

    def __init__(
        self, burst: float, rate: float, message: str, clock: Callable[[], float] = time.monotonic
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
