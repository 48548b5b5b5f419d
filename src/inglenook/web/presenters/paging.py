"""Long lists, a stretch at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from inglenook import limits
from inglenook.engine.game import Choices
from inglenook.engine.searching import searchable, words_of

T = TypeVar("T")

STRETCH = 40


@dataclass(frozen=True)
class Paged(Generic[T]):
    name: str
    """The choices `NAME-find` and `NAME-from` say what is searched for, and where this begins."""
    shown: list[T]
    is_long: bool
    search: str
    earlier: int | None
    later: int | None


def paged(
    things: Iterable[T], title: Callable[[T], str], choices: Choices, name: str, near: int = 0
) -> Paged[T]:
    """Unless the seat has chosen otherwise, it is the stretch that holds the thing at `near`."""
    every, search = list(things), choices.get(f"{name}-find", "")[: limits.NAME]
    words, found = words_of(search), every
    if words:
        found = [it for it in every if all(word in searchable(title(it)) for word in words)]
    chosen = choices.get(f"{name}-from", "")[:6]
    wanted = int(chosen) if chosen.isdecimal() else 0 if words else near
    start = max(0, min(wanted, len(found) - 1)) // STRETCH * STRETCH
    end = start + STRETCH
    return Paged(
        name=name,
        shown=found[start:end],
        is_long=len(every) > STRETCH or bool(words),
        search=search,
        earlier=start - STRETCH if start else None,
        later=end if end < len(found) else None,
    )
