"""What waits for a seat."""

from collections.abc import Iterator

from inglenook.engine.prompts import Prompt
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.state import State


def prompts(state: State, seat: TableSeat) -> Iterator[Prompt]:
    yield from ()
