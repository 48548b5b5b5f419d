"""Making a new table from an archive. No table that is there already is touched.

One long transaction would hold up every other table, so the new one is filled in short ones, and
stays out of sight until it is whole.
"""

from collections.abc import Iterator
from contextlib import suppress

from inglenook import limits
from inglenook.store import pictures, seats, tables
from inglenook.store.faults import StoreError
from inglenook.store.journal import Entry, Journal, StoredLine
from inglenook.table import seating
from inglenook.table.archives.reading import Archive
from inglenook.table.house import House, Place, new_id
from inglenook.table.sitting import FORMAT, NoAccess, stored

BATCH = limits.MB // 8  # bytes of story in one transaction


def restore(house: House, archive: Archive, key: str | None = None) -> Place:
    """The GM's place at the new table. Sent again with the same `key`, it makes no second one."""
    id = new_id(key, archive.campaign.model_dump_json())
    with suppress(NoAccess):
        return house.gm_of(id)
    _begin(house, id, archive)
    try:
        _fill(house, id, archive)
    except BaseException:
        with suppress(StoreError), house.database.writing() as connection:
            tables.remove(connection, id)
        raise
    return house.gm_of(id)


def _begin(house: House, id: str, archive: Archive) -> None:
    campaign = archive.campaign
    record = tables.Record(
        id=id,
        game=campaign.game,
        format=FORMAT,
        revision=campaign.revision,
        name=archive.state.name,
        played=campaign.played,
        invite=seating.new_key(),
        state=archive.state.model_dump_json(),
    )
    with house.database.writing() as connection:
        tables.add(connection, record, arriving=house.clock())
        for each in campaign.seats:
            seats.add(connection, id, each.seat, each.joined)


def _fill(house: House, id: str, archive: Archive) -> None:
    for batch in _batches(archive):
        with house.database.writing() as connection:
            Journal(connection, id).extend(batch)
    for picture, content in archive.pictures():
        with house.database.writing() as connection:
            pictures.add(connection, id, picture, content)
    with house.database.writing() as connection:
        tables.update(connection, id, arriving=None)


def _batches(archive: Archive) -> Iterator[list[tuple[Entry, list[StoredLine]]]]:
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
