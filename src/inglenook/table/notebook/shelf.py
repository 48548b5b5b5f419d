"""The notebook's texts and private pages in the database, under the journal and its undo."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.engine.notebook.notebook import Notebook, OnDemand, Shelf
from inglenook.engine.notebook.pages import OWN_NOTES, Page, Texts, WholePage
from inglenook.engine.refusals import Refusal
from inglenook.messages import _
from inglenook.store import pages
from inglenook.store.page_index import endings, indexed
from inglenook.store.pages import TABLES_OWN, Row, Stretch
from inglenook.table import changes
from inglenook.table.changes import Change

TEXTS = "texts"
"""In an entry's changes, the table's texts stand under this key, beside the state's fields."""

Indexed = Mapping[Texts, Values]
"""The `index` of texts, where it was worked out before the table was locked."""


class Written(NamedTuple):
    """What a command has changed on a shelf."""

    removed: list[tuple[str, str]]
    """By owner and id. A row that is replaced is among them."""
    rows: list[Values]
    own_notes: str | None
    """The seat's, if they have changed."""


class StoredShelf(Shelf):
    def __init__(self, connection: sa.Connection, table: str, seat: str) -> None:
        self._at, self._seat = (connection, table), seat

    def texts(self, id: str) -> Texts | None:
        row = pages.load(*self._at, TABLES_OWN, id)
        return _texts(row) if row else None

    def private(self, id: str) -> WholePage | None:
        row = pages.load(*self._at, self._seat, id)
        return WholePage(id, Page.read(row.head), _texts(row)) if row else None

    def private_heads(self) -> dict[str, Page]:
        return {id: Page.read(head) for id, head in pages.heads(*self._at, self._seat).items()}

    def linking_to(self, names: Iterable[str]) -> list[str]:
        found = pages.linking(
            *self._at, TABLES_OWN, Stretch(), index="all_links", endings=endings(names)
        )
        return [id for id, _links in found]

    def keep(self, written: Written, revision: int) -> None:
        """A notebook that is too large may still shrink."""
        before = pages.size(*self._at)
        pages.remove(*self._at, written.removed)
        pages.add(*self._at, revision, written.rows)
        if (after := pages.size(*self._at)) > before:
            check_size(after)


def written(notebook: Notebook, seat: str, ready: Indexed) -> Written:
    texts, private = notebook.texts.changed(), notebook.private.changed()
    removed = [(TABLES_OWN, id) for id in texts if notebook.texts.before[id]]
    removed += [(seat, id) for id in private]
    rows = [_row(id, it, ready) for id, it in texts.items() if it]
    rows += [_private_row(seat, it) for it in private.values() if it]
    own = {id: it.texts.text if it else "" for id, it in private.items()}
    return Written(removed, rows, own.get(OWN_NOTES))


def check_size(size: int) -> None:
    if size > limits.NOTEBOOK:
        most = limits.NOTEBOOK // limits.MB
        raise Refusal(_("A notebook holds at most {most} MB of text.", most=most))


def _texts(row: Row) -> Texts:
    return Texts.model_construct(text=row.text, secret=row.secret)


def _row(id: str, texts: Texts, ready: Indexed) -> Values:
    row = Row(id, TABLES_OWN, None, texts.text, texts.secret)
    return row._asdict() | ready[texts] if texts in ready else indexed(row)


def _private_row(owner: str, page: WholePage) -> Values:
    return indexed(Row(page.id, owner, page.head.model_dump(mode="json"), page.texts.text, ""))


def diff(texts: OnDemand[Texts]) -> Iterator[Change]:
    after = texts.changed()
    return changes.diff(_plain({id: texts.before[id] for id in after}), _plain(after))


def is_of_texts(change: Change) -> bool:
    return change["path"][0] == TEXTS and len(change["path"]) > 1


def revert(texts: OnDemand[Texts], undone: list[Change]) -> None:
    touched = {id: texts.get(id) for _texts, id, *_part in changes.paths(undone)}
    changes.revert(values := _plain(touched), undone)
    for id in touched:
        texts.put(id, Texts.read(values[TEXTS][id]) if id in values[TEXTS] else None)


def _plain(texts: Mapping[str, Texts | None]) -> Values:
    return {TEXTS: {id: dict(vars(each)) for id, each in texts.items() if each}}
