"""Bringing many pages in. All the slow work is done before the table is locked."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from inglenook.engine.commands.pages import check_count
from inglenook.engine.model import Values
from inglenook.engine.notebook.bringing import BringPages, BroughtPage, Outcome
from inglenook.engine.seat import TableSeat
from inglenook.store import page_index
from inglenook.table import pictures as stored_pictures
from inglenook.table.notebook import shelf
from inglenook.table.notebook.rehearsal import rehearsed
from inglenook.table.table import StoredTable


class Brought(NamedTuple):
    """A request that is sent again with its key gets the first entry, and counts of nothing."""

    entry: Values
    added: int
    updated: int
    unchanged: int
    kept: list[str]
    """The files that were left out, since their pages have been edited at the table too."""


def bring(
    table: StoredTable,
    seat: TableSeat,
    name: str,
    pages: Sequence[BroughtPage],
    pictures: Iterable[tuple[str, bytes]] = (),
    key: str | None = None,
    *,
    overwrite: bool = False,
    progress: Callable[[int], None] = lambda pages: None,
) -> Brought:
    """Add or update them all, or none. `pictures` are converted, and each comes after its id."""
    with table.reading() as transaction:
        transaction.check_gm(seat)
    check_count(sum(each.kind != "scene" for each in pages))
    digest, indexed = hashlib.sha256(), {}
    for n, each in enumerate(pages, 1):
        digest.update(f"{each.source}\n{each.whole.head.digest}".encode())
        indexed[each.whole.texts] = page_index.index(each.text, each.secret)
        progress(n)
    shelf.check_size(sum(indexed[each.whole.texts]["size"] for each in pages))
    fields = {"name": name, "digest": digest.hexdigest()[:32], "overwrite": overwrite}
    command = BringPages.read(fields | {"pages": []})
    command.pages = list(pages)
    with rehearsed(table, seat, command, indexed) as transaction:
        transaction.check_seated(seat)
        entry = table.run(transaction, seat, command, key)
        stored_pictures.keep(transaction, pictures)
    is_repeated = entry["seq"] != transaction.seq
    return Brought(entry, **vars(Outcome() if is_repeated else command.outcome))
