"""An archive becomes a new table. No table that is there already is touched.

One long transaction would hold up every other table, so the new one is filled in short ones, and
stays out of sight until it is whole. Each step adds only what is missing, so a request that is sent
again carries on from where the first one is, or was killed.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from sqlalchemy import Connection

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.messages import _
from inglenook.store import page_index, pages, parts, pictures, seats, tables
from inglenook.store.faults import StoreError
from inglenook.store.journal import Entry, Journal, StoredLine
from inglenook.table import seating
from inglenook.table.archives.reading import Archive
from inglenook.table.campaigns import Campaigns, Member, new_id
from inglenook.table.transaction import FORMAT, NoAccess, stored

BATCH = limits.MB // 8  # bytes of story, or of pages, in one transaction

Batch = list[tuple[Entry, list[StoredLine]]]


def restore(campaigns: Campaigns, archive: Archive, key: str | None = None) -> Member:
    """Make the table, and seat its GM. A repeat with the same `key` makes no second one."""
    return restore_as(campaigns, archive, new_id(key, archive.campaign.model_dump_json()))


def restore_as(campaigns: Campaigns, archive: Archive, id: str) -> Member:
    with suppress(NoAccess):
        return campaigns.gm_of(id)
    _begin(campaigns, id, archive)
    try:
        _fill(campaigns, id, archive)
    except BaseException:
        with suppress(StoreError):
            _step(campaigns, id, tables.remove)
        raise
    try:
        return campaigns.gm_of(id)
    except NoAccess:  # another attempt failed, and cleared it away
        raise StoreError(_("The campaign was not restored to its end. Try again.")) from None


def _begin(campaigns: Campaigns, id: str, archive: Archive) -> None:
    campaign = archive.campaign
    record = tables.Record(
        id=id,
        game=campaign.game,
        format=FORMAT,
        revision=campaign.revision,
        name=archive.state.name,
        played=campaign.played,
        invite=seating.new_key(),
    )
    state = parts.split(archive.state.model_dump(mode="json"))
    with campaigns.database.writing() as connection:
        if tables.arrive(connection, record, campaigns.clock()):
            parts.keep(connection, id, 0, state)
            for each in campaign.seats:
                seats.add(connection, id, each.seat, each.joined)


def _fill(campaigns: Campaigns, id: str, archive: Archive) -> None:
    steps = chain(
        (partial(_add_story, batch) for batch in _batches(archive)),
        (partial(_add_pages, batch) for batch in _batches_of_pages(archive)),
        (partial(_add_picture, *picture) for picture in archive.pictures()),
        [partial(tables.update, arriving=None)],
    )
    for step in steps:
        if not _step(campaigns, id, step):
            return


def _step(campaigns: Campaigns, id: str, step: Callable[[Connection, str], None]) -> bool:
    """Take the step, if the table is still arriving."""
    with campaigns.database.writing() as connection:
        if arriving := tables.hold_arriving(connection, id, campaigns.clock()):
            step(connection, id)
    return arriving


def _add_story(batch: Batch, connection: Connection, id: str) -> None:
    last = tables.last_entry(connection, id)
    if missing := [(entry, lines) for entry, lines in batch if entry.seq > last]:
        Journal(connection, id).extend(missing)


def _add_pages(batch: list[Values], connection: Connection, id: str) -> None:
    pages.remove(connection, id, [(each["owner"], each["id"]) for each in batch])
    pages.add(connection, id, 0, batch)


def _add_picture(picture: str, content: bytes, connection: Connection, id: str) -> None:
    if pictures.load(connection, id, picture) is None:
        pictures.add(connection, id, picture, content)


def _batches(archive: Archive) -> Iterator[Batch]:
    batch, room = [], BATCH
    for kept, size in archive.story():
        entry = Entry(**{name: value for name, value in kept if name != "lines"})
        batch.append((entry, [stored(line) for line in kept.lines]))
        room -= size
        if room <= 0:
            yield batch
            batch, room = [], BATCH
    if batch:
        yield batch


def _batches_of_pages(archive: Archive) -> Iterator[list[Values]]:
    batch, room = [], BATCH
    for page in archive.pages():
        batch.append(page_index.indexed(page.row))
        room -= batch[-1]["size"] + limits.NAME
        if room <= 0:
            yield batch
            batch, room = [], BATCH
    if batch:
        yield batch
