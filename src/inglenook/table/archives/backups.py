"""The archives that a server keeps by itself: rolling backups, and those of deleted tables."""

import logging
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from time import sleep
from typing import NoReturn

from inglenook.engine.refusals import Refusal
from inglenook.store import tables
from inglenook.store.files import UNFINISHED
from inglenook.table.archives import shelf
from inglenook.table.archives.shelf import Backup
from inglenook.table.campaigns import Campaigns
from inglenook.table.transaction import NoAccess

EVERY = 10 * 60  # seconds
NEWEST = 3  # backups of each table, and besides them the last one of each of so many
DAYS = 5  # days on which it was played
ABANDONED = 24 * 60 * 60  # seconds after which nobody can still be writing a draft

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, campaigns: Campaigns, data: Path, damaged: Path | None = None) -> None:
        self.campaigns, self.data = campaigns, data
        self.rolling, self.deleted = data / "backups", data / "deleted"
        self.aside = data / "set aside"
        self.damaged = damaged
        """Where the database has been put, if this server found it damaged."""
        self._faults: dict[str | None, str] = {}  # by table, and under None for them all

    @property
    def faults(self) -> list[str]:
        """What went wrong in the last round, for the host's page."""
        return list(self._faults.values())

    def fault_of(self, table_id: str) -> str:
        """What a GM is told, if anything. The cause may name the host's files, and is left out."""
        if not self._faults.keys() & {table_id, None}:
            return ""
        return (
            "This table’s last backup failed. Download the campaign to be safe. "
            "The host’s page says what went wrong."
        )

    def keep(self) -> NoReturn:
        while True:
            self.make()
            sleep(EVERY)

    def make(self) -> None:
        """Back up each table that has changed. One that fails does not stop the rest."""
        faults: dict[str | None, str] = {}
        try:
            kept = shelf.found_in(self.rolling)
            with self.campaigns.database.reading() as connection:
                listing = tables.listing(connection)
            for table in listing:
                id = table["id"]
                try:
                    self._back_up(id, table["revision"], kept.get(id, []))
                except NoAccess:  # deleted meanwhile
                    continue
                except Exception as error:
                    faults[id] = f"“{table['name']}” could not be backed up. {error}"
            self._sweep()
        except Exception as error:
            faults[None] = f"The tables could not be backed up. {error}"
        for fault in faults.values():
            log.warning(fault)
        self._faults = faults

    def delete(self, id: str) -> Path:
        """Delete a table, once an archive with all of it is safely on the disk."""
        backup = shelf.put(self.campaigns.table(id), self.deleted)
        with self.campaigns.table(id).writing() as transaction:
            if transaction.revision != backup.revision:
                raise Refusal("Somebody is playing at that table just now, so it stays.")
            tables.remove(transaction.connection, id)
        return backup.path

    def _back_up(self, id: str, revision: int, found: list[Backup]) -> None:
        """An old backup goes only if the new one has all its play."""
        earlier = shelf.held(self.campaigns.database, id, found)
        if earlier and earlier[-1].revision == revision:
            return
        backups = [*earlier, shelf.put(self.campaigns.table(id), self.rolling)]
        last_of_day = [list(day)[-1] for _, day in groupby(backups, lambda each: each.day)]
        wanted = {each.path for each in [*backups[-NEWEST:], *last_of_day[-DAYS:]]}
        for stale in {each.path for each in earlier} - wanted:
            stale.unlink(missing_ok=True)

    def _sweep(self) -> None:
        """Clear away what a killed process left unfinished."""
        before = self.campaigns.clock() - ABANDONED
        for draft in [*self.rolling.glob(UNFINISHED), *self.deleted.glob(UNFINISHED)]:
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < before:
                    draft.unlink()
        with self.campaigns.database.writing() as connection:
            tables.remove_abandoned(connection, before)
