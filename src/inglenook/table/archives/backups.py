"""The archives that a server keeps by itself: rolling backups, and those of deleted tables."""

import logging
import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import sleep
from typing import NamedTuple, NoReturn

from inglenook.engine.refusals import Refusal
from inglenook.store import tables
from inglenook.store.files import UNFINISHED
from inglenook.table.archives.exporting import file_name, save
from inglenook.table.archives.layout import SUFFIX
from inglenook.table.house import House
from inglenook.table.sitting import NoAccess

EVERY = 10 * 60  # seconds
NEWEST = 3  # backups of each table, and besides them the last one of each of so many
DAYS = 5  # days on which it was played
ABANDONED = 24 * 60 * 60  # seconds after which nobody can still be writing a draft

log = logging.getLogger(__name__)
_NAMED = re.compile(rf".* (\d{{4}}-\d\d-\d\d) (\d{{6}}) (\w+)-(\d+){re.escape(SUFFIX)}")


class Backup(NamedTuple):
    day: str
    time: str
    revision: int
    path: Path


class Backups:
    def __init__(self, house: House, data: Path) -> None:
        self._house, self.data = house, data
        self.rolling, self.deleted = data / "backups", data / "deleted"
        self.faults: list[str] = []
        """What went wrong in the last round, for the host's page."""

    def keep(self) -> NoReturn:
        while True:
            self.make()
            sleep(EVERY)

    def make(self) -> None:
        """Back up each table that has changed. One that fails does not stop the rest."""
        faults = []
        try:
            kept = self._kept()
            for table in self._house.tables():
                try:
                    self._back_up(table["id"], table["revision"], kept[table["id"]])
                except NoAccess:  # deleted meanwhile
                    continue
                except Exception as error:
                    faults.append(f"“{table['name']}” could not be backed up. {error}")
            self._sweep()
        except Exception as error:
            faults.append(f"The tables could not be backed up. {error}")
        for fault in faults:
            log.warning(fault)
        self.faults = faults

    def delete(self, id: str) -> Path:
        """Delete a table, once an archive with all of it is safely on the disk."""
        backup = self._save(id, self.deleted)
        with self._house.table(id).writing() as sitting:
            if sitting.revision != backup.revision:
                raise Refusal("Somebody is playing at that table just now, so it stays.")
            tables.remove(sitting.connection, id)
        return backup.path

    def _back_up(self, id: str, revision: int, earlier: list[Backup]) -> None:
        if earlier and earlier[-1].revision == revision:
            return
        backups = [*earlier, self._save(id, self.rolling)]
        last_of_day = list({each.day: each for each in backups}.values())
        for stale in set(earlier) - {*backups[-NEWEST:], *last_of_day[-DAYS:]}:
            stale.path.unlink(missing_ok=True)

    def _save(self, id: str, folder: Path) -> Backup:
        table = self._house.table(id)
        with table.reading() as sitting:
            name, revision = file_name(sitting.record.name), sitting.revision
        day, time = f"{datetime.fromtimestamp(sitting.now):%Y-%m-%d %H%M%S}".split()
        path = folder / f"{name} {day} {time} {id}-{revision}{SUFFIX}"
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise Refusal(f"{folder} could not be made: {error.strerror}.") from None
        save(table, path)
        return Backup(day, time, revision, path)

    def _kept(self) -> dict[str, list[Backup]]:
        """Each table's backups, oldest first. A file by any other name is left alone."""
        kept = defaultdict(list)
        for path in self.rolling.glob(f"*{SUFFIX}"):
            if named := _NAMED.fullmatch(path.name):
                kept[named[3]].append(Backup(named[1], named[2], int(named[4]), path))
        for backups in kept.values():
            backups.sort()
        return kept

    def _sweep(self) -> None:
        """Clear away what a killed process left unfinished."""
        before = self._house.clock() - ABANDONED
        for draft in [*self.rolling.glob(UNFINISHED), *self.deleted.glob(UNFINISHED)]:
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < before:
                    draft.unlink()
        with self._house.database.writing() as connection:
            tables.remove_abandoned(connection, before)
