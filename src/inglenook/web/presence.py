"""Which players are connected. Only an open page counts, and never a command."""

import threading
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from inglenook.store.presence import SeatAt

LINGER = 12  # seconds for which a player still counts as here, so that a reload does not show
RENEW = 4  # seconds between writes
GAP = 3  # seconds of silence that end a visit; a page that polls is heard twice in them
SETTLE = 6
"""Seconds until a return shows, so that nobody is seen to wake a phone for the pause card."""


class _Visit(NamedTuple):
    began: float
    last_heard: float


class Visits:
    """The players whom this server hears from. When each came is never stored."""

    def __init__(self) -> None:
        self._visits: dict[SeatAt, _Visit] = {}
        self._lock = threading.Lock()

    def hear(self, seats: Iterable[SeatAt], now: float) -> None:
        with self._lock:
            for seat in seats:
                visit = self._visits.get(seat)
                goes_on = visit and now - visit.last_heard <= GAP
                self._visits[seat] = _Visit(visit.began if visit and goes_on else now, now)

    def lengths(self, now: float) -> dict[SeatAt, float]:
        """Of the visits that are going on."""
        with self._lock:
            visits = {seat: it for seat, it in self._visits.items() if now - it.last_heard <= GAP}
            self._visits = visits
            return {seat: it.last_heard - it.began for seat, it in visits.items()}


def to_renew(
    visits: Mapping[SeatAt, float], until: Mapping[SeatAt, float], now: float
) -> list[SeatAt]:
    """All in one write, once any of them is due. A first visit shows at once, as joining does."""
    here = [
        seat
        for seat, length in visits.items()
        if seat not in until or until[seat] > now or length >= SETTLE
    ]
    return here if any(until.get(seat, 0) <= now + LINGER - RENEW for seat in here) else []
