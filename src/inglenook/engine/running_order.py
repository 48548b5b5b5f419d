"""The order of the scenes. Each has a place of its own, so a move changes no other."""

from collections.abc import Mapping
from typing import Protocol

from inglenook.engine.model import in_order_made

Place = tuple[int, ...]
"""Places sort as words do, so there is always room between two."""


class Placed(Protocol):
    @property
    def place(self) -> Place: ...


class RunningOrder:
    def __init__(self, scenes: Mapping[str, Placed]) -> None:
        self.places = {id: each.place or in_order_made(id) for id, each in scenes.items()}
        self.ids = sorted(self.places, key=self.places.__getitem__)
        self.numbers = {id: n for n, id in enumerate(self.ids)}

    def beside(self, id: str, step: int) -> str | None:
        number = self.numbers[id] + step
        return self.ids[number] if 0 <= number < len(self.ids) else None

    def place_before(self, id: str | None, newest: str) -> Place:
        """None stands for the end. The `newest` id makes it unlike any place that undo restores."""
        unique = in_order_made(newest)
        if id is None:
            return unique
        earlier = self.beside(id, -1)
        return _between(self.places[earlier] if earlier else (), self.places[id]) + unique


def _between(low: Place, high: Place) -> Place:
    """It stays between them, whatever is added to its end."""
    parting = next((n for n, (a, b) in enumerate(zip(low, high, strict=False)) if a != b), None)
    if parting is None:
        return (*low, high[len(low)] - 1)
    kept, rest = low[: parting + 1], low[parting + 1 :]
    return (*kept, rest[0] + 1 if rest else 0)
