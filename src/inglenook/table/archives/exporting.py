"""A table is written to an archive.

Entries and pictures never change once stored, so they are read in many short transactions, and
play goes on in between. So are pages; those that change meanwhile are read again with the state.
"""

import re
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from pydantic_core import to_json

from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.messages import _, sentences
from inglenook.store import pages, pictures, seats
from inglenook.store.files import replacing
from inglenook.table.archives import picture_files
from inglenook.table.archives.layout import (
    BESIDE,
    CAMPAIGN,
    PAGES,
    PICTURE,
    STORY,
    Beside,
    Campaign,
    KeptEntry,
    KeptPage,
    KeptSeat,
)
from inglenook.table.archives.reading import Archive, Oversized
from inglenook.table.table import StoredTable
from inglenook.table.transaction import Transaction

BATCH = 100  # entries
PAGES_BATCH = 20

Versions = dict[tuple[str, str], int]


def save(table: StoredTable, path: Path, *, pictures_beside: bool = False) -> Campaign:
    """Write the archive to a file. If that fails, whatever was there before is still there."""
    try:
        with replacing(path) as draft, draft.open("w+b") as file:
            return write(table, file, folder=path.parent if pictures_beside else None)
    except OSError as error:
        fault = _(
            "{file} could not be written: {cause}.", file=str(path), cause=str(error.strerror)
        )
        raise Refusal(fault) from None


def write(
    table: StoredTable,
    file: IO[bytes],
    only_notes_of: str | None = None,
    folder: Path | None = None,
) -> Campaign:
    """Write the archive, and read it back to be sure that it can be restored.

    It holds every seat's private pages, unless `only_notes_of` names a seat. It holds the pictures
    too, unless they are to be shared with the other backups in a `folder`.
    """
    try:
        return _pack(table, only_notes_of, file, folder, zipfile.ZIP_DEFLATED)
    except Oversized:  # uncompressed, an archive is taken at any size
        return _pack(table, only_notes_of, file, folder, zipfile.ZIP_STORED)


def _pack(
    table: StoredTable, only_notes_of: str | None, file: IO[bytes], folder: Path | None, method: int
) -> Campaign:
    file.seek(0)
    file.truncate()
    with zipfile.ZipFile(file, "w") as packed:
        with table.reading() as transaction:
            written = _versions(transaction, only_notes_of)
        with packed.open(_member(PAGES, method), "w", force_zip64=True) as texts:
            texts.writelines(_pages(table, sorted(written)))
        campaign = _campaign(table, only_notes_of, written)
        digests = {}
        for id, content in _pictures(table, campaign):
            if folder:
                digests[id] = picture_files.keep(folder, content, table.clock())
            else:
                packed.writestr(_member(PICTURE.format(id), zipfile.ZIP_STORED), content)
        if digests:
            packed.writestr(_member(BESIDE, method), Beside(digests=digests).model_dump_json())
        packed.writestr(_member(CAMPAIGN, method), campaign.model_dump_json(indent=1))
        with packed.open(_member(STORY, method), "w", force_zip64=True) as story:
            story.writelines(_story(table, campaign.revision))
    _read_back(file, [folder] if folder else [])
    return campaign


def _pictures(table: StoredTable, campaign: Campaign) -> Iterator[tuple[str, bytes]]:
    for id in list(campaign.pictures):
        with table.reading() as transaction:
            content = pictures.load(transaction.connection, table.id, id)
        if content is None:  # nothing needed it, and an upload has just cleared it away
            campaign.pictures.remove(id)
        else:
            yield id, content


def _read_back(file: IO[bytes], folders: list[Path]) -> None:
    try:
        Archive(file, folders)
    except Oversized:
        raise
    except Refusal as refusal:
        failed = _("No archive was made, since it could not be restored.")
        raise Refusal(sentences(failed, refusal.message)) from None


def file_name(name: str, otherwise: str = "Campaign") -> str:
    """Spell a table's name as every file system takes it, with room to spare for a date."""
    allowed = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split()).lstrip(". ")
    return allowed.encode()[:150].decode(errors="ignore").strip() or otherwise


def _versions(transaction: Transaction, only_notes_of: str | None) -> Versions:
    every = pages.versions(transaction.connection, transaction.id)
    owners = (pages.TABLES_OWN, only_notes_of)
    return {key: it for key, it in every.items() if only_notes_of is None or key[0] in owners}


def _pages(table: StoredTable, keys: list[tuple[str, str]]) -> Iterator[bytes]:
    for first in range(0, len(keys), PAGES_BATCH):
        with table.reading() as transaction:
            batch = [_page(transaction, *key) for key in keys[first : first + PAGES_BATCH]]
        yield from (to_json(each) + b"\n" for each in batch)


def _page(transaction: Transaction, owner: str, id: str) -> Values:
    row = pages.load(transaction.connection, transaction.id, owner, id)
    return row._asdict() if row else {"id": id, "owner": owner}


def _campaign(table: StoredTable, only_notes_of: str | None, written: Versions) -> Campaign:
    with table.reading() as transaction:
        joined = seats.joined(transaction.connection, table.id)
        now = _versions(transaction, only_notes_of)
        changed = [key for key in written | now if written.get(key) != now.get(key)]
        return Campaign(
            format=transaction.record.format,
            game=transaction.game.key,
            revision=transaction.revision,
            played=transaction.record.played,
            seats=[
                KeptSeat(**vars(seat), joined=joined[id]) for id, seat in transaction.seats.items()
            ],
            pictures=sorted(pictures.sizes(transaction.connection, table.id)),
            state=transaction.stored_state(),
            pages=[KeptPage.read(_page(transaction, *key)) for key in changed],
        )


def _story(table: StoredTable, revision: int) -> Iterator[bytes]:
    for first in range(1, revision + 1, BATCH):
        with table.reading() as transaction:
            batch = transaction.journal.between(first, min(first + BATCH - 1, revision))
        for entry, lines in batch:
            kept = {
                name: value for name, value in vars(entry).items() if name in KeptEntry.model_fields
            }
            yield to_json(kept | {"lines": lines}) + b"\n"


def _member(name: str, method: int) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    member.compress_type = method
    return member
