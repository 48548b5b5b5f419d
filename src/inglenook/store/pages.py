"""The texts of the notebook's pages, and whole private pages. They are read only when needed.

A private page's `owner` is its seat. It is in no other row, so a GM's archive can leave it out.
"""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Any, Literal, NamedTuple, get_args

import sqlalchemy as sa

from inglenook.engine.notebook.pages import OWN_NOTES
from inglenook.store import direct
from inglenook.store.schema import pages

TABLES_OWN = ""
"""The owner of every page that is not private."""

Index = Literal["told_links", "all_links", "told_words", "all_words"]


class Row(NamedTuple):
    id: str
    owner: str
    head: dict[str, Any] | None
    """Of a private page. The others' are in the state."""
    text: str
    secret: str


class Stretch(NamedTuple):
    """The pages whose ids sort after one, and no later than another."""

    after: str = ""
    last: str | None = None
    among: tuple[str, ...] | None = None
    """If given, only those with these ids."""


_AT = pages.c.table_id == sa.bindparam("table")
_OF = _AT & (pages.c.owner == sa.bindparam("whose"))
_THAT = _OF & (pages.c.id == sa.bindparam("page"))
_ROWS = sa.select(*pages.c[Row._fields])
_LOAD = _ROWS.where(_THAT)

_PLAIN = ("id", "owner", "size", *get_args(Index), "text", "secret")
_plain = itemgetter(*_PLAIN)
_ADD = (
    f"INSERT INTO pages (table_id, revision, head, {', '.join(_PLAIN)}) "
    f"VALUES (?, ?, ?{', ?' * len(_PLAIN)})"
)
_REMOVE = "DELETE FROM pages WHERE table_id = ? AND owner = ? AND id = ?"


def load(connection: sa.Connection, table_id: str, owner: str, id: str) -> Row | None:
    found = connection.execute(_LOAD, {"table": table_id, "whose": owner, "page": id}).first()
    return Row(*found) if found else None


def heads(connection: sa.Connection, table_id: str, owner: str) -> dict[str, Any]:
    query = sa.select(*pages.c["id", "head"]).where(_OF)
    return dict(connection.execute(query, {"table": table_id, "whose": owner}).all())


def own_notes(connection: sa.Connection, table_id: str) -> dict[str, str]:
    """Each seat's standing page, by seat."""
    query = sa.select(*pages.c["owner", "text"]).where(_AT, pages.c.id == OWN_NOTES)
    return dict(sorted(connection.execute(query, {"table": table_id}).all()))


def size(connection: sa.Connection, table_id: str) -> int:
    """Of all a table's texts, in bytes."""
    query = sa.select(sa.func.sum(pages.c.size)).where(_AT)
    return connection.scalar(query, {"table": table_id}) or 0


def remove(connection: sa.Connection, table_id: str, those: Collection[tuple[str, str]]) -> None:
    """Each is given by its owner and its id."""
    direct.for_each(connection, _REMOVE, ((table_id, owner, id) for owner, id in those))


def add(
    connection: sa.Connection, table_id: str, revision: int, rows: Sequence[dict[str, Any]]
) -> None:
    """Each is a `Row`'s values, with its size and every `Index`."""
    given = ((table_id, revision, direct.as_json(it["head"]), *_plain(it)) for it in rows)
    direct.for_each(connection, _ADD, given)


def versions(connection: sa.Connection, table_id: str) -> dict[tuple[str, str], int]:
    """The revision at which each page was written, by its owner and id."""
    query = sa.select(*pages.c["owner", "id", "revision"]).where(_AT)
    found = connection.execute(query, {"table": table_id})
    return {(owner, id): revision for owner, id, revision in found}


def stretch(connection: sa.Connection, table_id: str, owner: str, after: str, n: int) -> Stretch:
    """The next `n` pages. It has no `last` if there are fewer."""
    query = sa.select(pages.c.id).where(_OF, pages.c.id > after).order_by(pages.c.id)
    given = {"table": table_id, "whose": owner}
    return Stretch(after, connection.scalar(query.offset(n - 1).limit(1), given))


def holding(
    connection: sa.Connection,
    table_id: str,
    owner: str,
    within: Stretch,
    *,
    index: Index,
    words: Sequence[str],
) -> list[str]:
    """The pages whose index holds every word. Thousands come far sooner in one row than in many."""
    every = [_holds(connection, index, word) for word in words]
    query = sa.select(sa.func.aggregate_strings(pages.c.id, " "))
    given = {"table": table_id, "whose": owner}
    return (connection.scalar(query.where(_OF, *_within(within), *every), given) or "").split()


def linking(
    connection: sa.Connection,
    table_id: str,
    owner: str,
    within: Stretch,
    *,
    index: Index,
    endings: Collection[str],
) -> list[tuple[str, str]]:
    """The pages whose index holds any of these, each with that index."""
    some = sa.or_(*(_holds(connection, index, each) for each in endings))
    query = sa.select(pages.c.id, pages.c[index]).where(_OF, *_within(within), some)
    found = connection.execute(query, {"table": table_id, "whose": owner})
    return [(id, links) for id, links in found]


def _within(stretch: Stretch) -> list[sa.ColumnElement[bool]]:
    end = [] if stretch.last is None else [pages.c.id <= stretch.last]
    some = [] if stretch.among is None else [pages.c.id.in_(stretch.among)]
    return [pages.c.id > stretch.after, *end, *some]


def _holds(connection: sa.Connection, index: Index, word: str) -> sa.ColumnElement[bool]:
    """These are several times as quick as LIKE."""
    place = sa.func.instr if connection.dialect.name == "sqlite" else sa.func.strpos
    return place(pages.c[index], word) > 0
