"""A server keeps archives by itself: rolling backups, and those of deleted tables."""

import logging
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from time import sleep
from typing import NoReturn

from inglenook.engine.refusals import Refusal
from inglenook.errors import InglenookError
from inglenook.messages import Message, _, sentences, verbatim
from inglenook.store import tables
from inglenook.store.files import UNFINISHED
from inglenook.table.archives import backup_files, picture_files
from inglenook.table.archives.backup_files import Backup
from inglenook.table.campaigns import Campaigns
from inglenook.table.transaction import NoAccess

ROLLING = "backups"  # in the data folder
EVERY = 10 * 60  # seconds
NEWEST = 3  # backups of each table, and besides them the last one of each of so many
DAYS = 5  # days on which it was played
ABANDONED = 24 * 60 * 60  # seconds after which nobody can still be writing a draft

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, campaigns: Campaigns, data: Path, damaged: Path | None = None) -> None:
        self.campaigns, self.data = campaigns, data
        self.rolling, self.deleted = data / ROLLING, data / "deleted"
        self.aside = data / "set aside"
        self.damaged = damaged
        """The database has been put here, if this server found it damaged."""
        self._faults: dict[str | None, Message] = {}  # by table, and under None for them all

    @property
    def faults(self) -> list[Message]:
        """The host's page shows what went wrong in the last round."""
        return list(self._faults.values())

    def fault_of(self, table_id: str) -> Message | None:
        """A GM is told without the cause, which may name the host's files."""
        if not self._faults.keys() & {table_id, None}:
            return None
        return _(
            "This table’s last backup failed. Download the campaign to be safe. "
            "The host’s page says what went wrong."
        )

    def keep(self) -> NoReturn:
        while True:
            self.make()
            sleep(EVERY)

    def make(self) -> None:
        """Back up each table that has changed. One that fails does not stop the rest."""
        faults: dict[str | None, Message] = {}
        try:
            kept = backup_files.found_in(self.rolling)
            with self.campaigns.database.reading() as connection:
                listing = tables.listing(connection)
            for table in listing:
                id = table["id"]
                try:
                    self._back_up(id, table["revision"], kept.get(id, []))
                except NoAccess:  # deleted meanwhile
                    continue
                except Exception as error:
                    failed = _("“{table}” could not be backed up.", table=table["name"])
                    faults[id] = sentences(failed, _cause(error))
            self._sweep()
        except Exception as error:
            faults[None] = sentences(_("The tables could not be backed up."), _cause(error))
        for fault in faults.values():
            log.warning(fault.english)
        self._faults = faults

    def delete(self, id: str) -> Path:
        """Delete a table, once an archive with all of it is safely on the disk."""
        backup = backup_files.add(self.campaigns.table(id), self.deleted)
        with self.campaigns.table(id).writing() as transaction:
            if transaction.revision != backup.revision:
                raise Refusal(_("Somebody is playing at that table just now, so it stays."))
            tables.remove(transaction.connection, id)
            tables.note_deleted(transaction.connection, id)
        return backup.path

    def deleted_tables(self) -> set[str]:
        """Their ids. The database knows of every server's, and the folder outlasts the database."""
        archived = backup_files.found_in(self.deleted)
        with self.campaigns.database.reading() as connection:
            return tables.deleted(connection) | archived.keys()

    def _back_up(self, id: str, revision: int, found: list[Backup]) -> None:
        """An old backup goes only if the new one has all its play."""
        earlier = backup_files.in_database(self.campaigns.database, id, found)
        if earlier and earlier[-1].revision == revision:
            return
        newest = backup_files.add(self.campaigns.table(id), self.rolling, pictures_beside=True)
        backups = [*earlier, newest]
        last_of_day = [list(day)[-1] for _day, day in groupby(backups, lambda each: each.day)]
        wanted = {each.path for each in [*backups[-NEWEST:], *last_of_day[-DAYS:]]}
        for stale in {each.path for each in earlier} - wanted:
            stale.unlink(missing_ok=True)

    def _sweep(self) -> None:
        """Clear away what a killed process left unfinished, and pictures that no backup needs."""
        before = self.campaigns.clock() - ABANDONED
        folders = [self.rolling, self.rolling / picture_files.FOLDER, self.deleted]
        for draft in [draft for folder in folders for draft in folder.glob(UNFINISHED)]:
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < before:
                    draft.unlink()
        with self.campaigns.database.writing() as connection:
            tables.remove_abandoned(connection, before)
        with suppress(OSError):  # a backup cannot be opened, so every picture stays for now
            picture_files.sweep(self.rolling, before)


def _cause(error: Exception) -> Message:
    return error.message if isinstance(error, InglenookError) else verbatim(str(error))
