"""Things of which a campaign may hold thousands. A command pays only for those that it touches."""

from collections.abc import Callable, Hashable, Iterator, Mapping, MutableMapping
from itertools import count
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator

from inglenook.engine.model import Model, oldest_first

M = TypeVar("M", bound=Model)
T = TypeVar("T")

_editions = count()


class Shared(dict[str, M]):
    """Rows that no longer change. One state hands them on to the next, with what was `derived`."""

    def __init__(self, rows: Mapping[str, M]) -> None:
        super().__init__(rows)
        self.derived: dict[Hashable, Any] = {}


Rows = Annotated[MutableMapping[str, M], AfterValidator(oldest_first)]
"""Things by their ids, like `Keyed`, but each is stored in a row of its own."""

APART = (("characters",), ("presets",), ("pages",), ("stage", "scenes"), ("stage", "pictures"))
"""Where in the state there are `Rows`."""


class Borrowed(MutableMapping[str, M]):
    """Rows that others are reading. Whoever takes one out is given a copy, and may change it."""

    def __init__(self, rows: Mapping[str, M]) -> None:
        self.lender, self.rows = rows, dict(rows)
        self.touched: set[str] = set()

    def __getitem__(self, id: str) -> M:
        if id not in self.touched:
            shared = self.rows[id]
            self[id] = shared.model_validate(shared.model_dump(mode="json"))
        return self.rows[id]

    def __setitem__(self, id: str, thing: M) -> None:
        self.rows[id] = thing
        self.touched.add(id)

    def __delitem__(self, id: str) -> None:
        del self.rows[id]
        self.touched.add(id)

    def __contains__(self, id: object) -> bool:
        return id in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def skimmed(rows: Mapping[str, M]) -> Mapping[str, M]:
    """For a rule that looks through them all. It must change none that it finds this way."""
    return rows.rows if isinstance(rows, Borrowed) else rows


def derived(rows: Mapping[str, M], work: Callable[..., T], *given: Hashable) -> T:
    """`work(rows, *given)`, which is done once for as long as none of the rows changes."""
    if isinstance(rows, Borrowed) and not rows.touched:
        rows = rows.lender
    if not isinstance(rows, Shared):
        return work(skimmed(rows), *given)
    if (key := (work, *given)) not in rows.derived:
        rows.derived[key] = work(rows, *given)
    result: T = rows.derived[key]
    return result


def new_edition(*_of: object) -> int:
    """A number that this process has not given out before. It is for caches, and never shown."""
    return next(_editions)


def edition_of(rows: Mapping[str, M]) -> int:
    """It stays the same for as long as none of the rows changes."""
    return derived(rows, new_edition)
