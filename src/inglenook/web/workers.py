"""Slow work: pictures, files, PDFs and forecasts. A table waits only for its own."""

import sys
import threading
from collections import Counter
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from inglenook import limits
from inglenook.messages import _
from inglenook.table.campaigns import Member
from inglenook.web.threads import Threads
from inglenook.web.throttle import TooFast

T = TypeVar("T")


USUAL_INTERVAL = sys.getswitchinterval()
SHORT_INTERVAL = 0.0001  # seconds

_workers = threading.Semaphore(limits.WORKERS)


class _Queue:
    """One table's jobs. Its thread ends once none is left."""

    def __init__(self) -> None:
        self.thread = Threads(1, "slow work")
        self.jobs_by_seat: Counter[str] = Counter()


_queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()


async def in_turn(member: Member, work: Callable[[], T]) -> T:
    """A table's jobs take one worker between them, and none of the threads that answer requests."""
    queue = _queues.setdefault(member.table.id, _Queue())
    if queue.jobs_by_seat[member.seat.id] >= limits.JOBS:
        raise TooFast(
            _("A seat may wait for at most {n} pictures, files, PDFs and forecasts.", n=limits.JOBS)
        )
    queue.jobs_by_seat[member.seat.id] += 1
    _share_the_interpreter()
    try:
        return await queue.thread.run(_with_a_worker, work)
    finally:
        queue.jobs_by_seat[member.seat.id] -= 1
        _share_the_interpreter()


def _share_the_interpreter() -> None:
    """A busy thread keeps the others waiting for a whole interval, a hundred times in one tap."""
    busy = any(queue.jobs_by_seat.total() for queue in _queues.values())
    sys.setswitchinterval(SHORT_INTERVAL if busy else USUAL_INTERVAL)


def _with_a_worker(work: Callable[[], T]) -> T:
    with _workers:
        return work()
