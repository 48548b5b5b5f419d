"""Writing a table's archive.

Entries and pictures never change once stored, so they are read in many short transactions, and
play goes on in between.
"""

import re
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from pydantic_core import to_json

from inglenook.engine.refusals import Refusal
from inglenook.store import pictures, seats
from inglenook.store.files import replacing
from inglenook.table.archives.layout import CAMPAIGN, PICTURE, STORY, Campaign, KeptSeat
from inglenook.table.archives.reading import Archive
from inglenook.table.table import Table

BATCH = 100  # entries


def save(table: Table, path: Path) -> Campaign:
    """Write the archive to a file. If that fails, whatever was there before is still there."""
    try:
        with replacing(path) as draft, draft.open("w+b") as file:
            return write(table, file)
    except OSError as error:
        raise Refusal(f"{path} could not be written: {error.strerror}.") from None


def write(table: Table, file: IO[bytes]) -> Campaign:
    """Write the archive, and read it back to be sure that it can be restored."""
    campaign = _campaign(table)
    with zipfile.ZipFile(file, "w") as packed:
        for id in list(campaign.pictures):
            with table.reading() as sitting:
                content = pictures.load(sitting.connection, table.id, id)
            if content is None:  # nothing needed it, and an upload has just cleared it away
                campaign.pictures.remove(id)
            else:
                packed.writestr(_member(PICTURE.format(id), zipfile.ZIP_STORED), content)
        packed.writestr(_member(CAMPAIGN), campaign.model_dump_json(indent=1))
        with packed.open(_member(STORY), "w", force_zip64=True) as story:
            story.writelines(_story(table, campaign.revision))
    try:
        Archive(file)
    except Refusal as refusal:
        raise Refusal(f"No archive was made, since it could not be restored. {refusal}") from None
    return campaign


def file_name(name: str) -> str:
    """A table's name as every file system takes it, with room to spare for a date."""
    allowed = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split()).lstrip(". ")
    return allowed.encode()[:150].decode(errors="ignore").strip() or "Campaign"


def _campaign(table: Table) -> Campaign:
    with table.reading() as sitting:
        joined = seats.joined(sitting.connection, table.id)
        return Campaign(
            format=sitting.record.format,
            game=sitting.game.key,
            revision=sitting.revision,
            played=sitting.record.played,
            seats=[KeptSeat(**vars(seat), joined=joined[id]) for id, seat in sitting.seats.items()],
            pictures=sorted(pictures.sizes(sitting.connection, table.id)),
            state=sitting.values(),
        )


def _story(table: Table, revision: int) -> Iterator[bytes]:
    for first in range(1, revision + 1, BATCH):
        with table.reading() as sitting:
            batch = sitting.journal.between(first, min(first + BATCH - 1, revision))
        for entry, lines in batch:
            kept = {name: value for name, value in vars(entry).items() if name != "key"}
            yield to_json(kept | {"lines": lines}) + b"\n"


def _member(name: str, method: int = zipfile.ZIP_DEFLATED) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
    member.compress_type = method
    return member
