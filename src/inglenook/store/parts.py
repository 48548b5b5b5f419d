"""A table's state, in parts: each of its `Rows`, and each field besides. A tap writes just a few.

A part's key is its path, such as "encounter" or "stage/scenes/12-1". A part that is removed keeps
its row, with no value, so that another server learns of that as it learns of any change.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import Any

import sqlalchemy as sa

from inglenook.engine.rows import APART
from inglenook.store import direct
from inglenook.store.faults import read_json
from inglenook.store.schema import parts

Plain = dict[str, Any]
Parts = dict[str, str | None]
"""JSON by key. None stands for a part that is gone."""

_SINCE = sa.select(*parts.c["key", "value"]).where(
    parts.c.table_id == sa.bindparam("table"), parts.c.revision > sa.bindparam("since")
)
_KEEP = (
    "INSERT INTO parts (table_id, key, revision, value) VALUES (?, ?, ?, ?) "
    "ON CONFLICT (table_id, key) DO UPDATE SET revision = excluded.revision, value = excluded.value"
)


def split(values: Plain) -> Parts:
    return {"/".join(path): direct.as_json(value) for path, value in _parts(values)}


def _parts(values: Plain) -> Iterator[tuple[tuple[str, ...], Any]]:
    rest = {key: dict(it) if isinstance(it, dict) else it for key, it in values.items()}
    for *parents, name in APART:
        holder = reduce(lambda holder, key: holder.get(key, {}), parents, rest)
        yield from (((*parents, name, id), row) for id, row in holder.pop(name, {}).items())
    yield from (((key,), value) for key, value in rest.items())


def joined(stored: Parts, onto: Plain | None = None) -> Plain:
    """The values of these parts, put together."""
    values = onto or {}
    for (*parents, name), value in sorted(zip(paths_of(stored), stored.values(), strict=True)):
        holder = reduce(lambda holder, key: holder.setdefault(key, {}), parents, values)
        if value is None:
            holder.pop(name, None)
        else:
            holder[name] = read_json(value)
    return values


def paths_of(keys: Iterable[str]) -> list[list[str]]:
    return [key.split("/") for key in keys]


def differing(old: Parts, new: Parts) -> Parts:
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


def size_of(stored: Parts) -> int:
    """In bytes."""
    return sum(len(value.encode()) for value in stored.values() if value)


def load(connection: sa.Connection, table_id: str, since: int = -1) -> Parts:
    """Those that have changed since that revision; by default, all."""
    return dict(connection.execute(_SINCE, {"table": table_id, "since": since}).all())


def keep(
    connection: sa.Connection, table_id: str, revision: int, changed: Mapping[str, str | None]
) -> None:
    rows = ((table_id, key, revision, value) for key, value in changed.items())
    direct.for_each(connection, _KEEP, rows)
