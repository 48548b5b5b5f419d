"""The archives in a server's folder are known by their names. Any other file is left alone."""

import re
import zipfile
from collections import defaultdict
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.messages import _
from inglenook.store import tables
from inglenook.store.database import Database
from inglenook.table.archives.exporting import file_name, save
from inglenook.table.archives.layout import BROKEN, CAMPAIGN, SUFFIX
from inglenook.table.table import StoredTable

_NAMED = re.compile(rf".* (\d{{4}}-\d\d-\d\d) (\d{{6}}) (\w+)-(\d+){re.escape(SUFFIX)}")


class Backup(NamedTuple):
    """Backups sort by how far play had come, since a clock may be wrong."""

    revision: int
    day: str
    time: str
    path: Path
    table: str
    name: str
    played: float
    """The time of its last entry."""


def add(table: StoredTable, folder: Path, *, pictures_beside: bool = False) -> Backup:
    with table.reading() as transaction:
        record, name = transaction.record, file_name(transaction.record.name)
    make_folder(folder)
    for second in count(int(transaction.now)):  # a clock that was put back must replace no backup
        day, time = f"{datetime.fromtimestamp(second):%Y-%m-%d %H%M%S}".split()
        path = folder / f"{name} {day} {time} {record.id}-{record.revision}{SUFFIX}"
        if not path.exists():
            break
    campaign = save(table, path, pictures_beside=pictures_beside)
    return Backup(campaign.revision, day, time, path, table.id, record.name, campaign.played)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        cause = str(error.strerror)
        raise Refusal(
            _("{folder} could not be made: {cause}.", folder=str(folder), cause=cause)
        ) from None


def found_in(folder: Path) -> dict[str, list[Backup]]:
    """Find each table's backups, the earliest first. One that cannot be read does not count."""
    found = defaultdict(list)
    for path in folder.glob(f"*{SUFFIX}"):
        try:
            backup = _read(path, path.stat().st_mtime_ns)
        except (*BROKEN, LookupError, TypeError):
            continue
        if backup:
            found[backup.table].append(backup)
    return {table: sorted(backups) for table, backups in found.items()}


def in_database(database: Database, id: str, backups: list[Backup]) -> list[Backup]:
    """Pick the backups whose play the table still has. An older database may lack some."""
    with database.reading() as connection:
        times = tables.played_at(connection, id, [each.revision for each in backups])
    return [
        each for each in backups if not each.revision or times.get(each.revision) == each.played
    ]


@lru_cache(maxsize=10_000)
def _read(path: Path, changed: int) -> Backup | None:
    if not (named := _NAMED.fullmatch(path.name)):
        return None
    with zipfile.ZipFile(path) as packed, packed.open(CAMPAIGN) as member:
        campaign = from_json(member.read(max(limits.ARCHIVE_PART, path.stat().st_size)))
    day, time, table, _ = named.groups()
    name, played = str(campaign["state"]["name"]), float(campaign["played"])
    return Backup(int(campaign["revision"]), day, time, path, table, name, played)
