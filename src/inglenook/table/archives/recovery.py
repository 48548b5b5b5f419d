"""A host whose database has been lost, or is older than the backups, is offered a way back."""

from typing import NamedTuple

from inglenook.engine.refusals import Refusal
from inglenook.messages import _, sentences
from inglenook.table.archives import backup_files, importing, picture_files
from inglenook.table.archives.backup_files import Backup
from inglenook.table.archives.backups import Backups
from inglenook.table.archives.reading import Archive


class Recoverable(NamedTuple):
    """These backups of one table have play that the database does not have."""

    backups: list[Backup]
    lost: bool
    """The table is gone altogether, and not just behind them."""

    @property
    def best(self) -> Backup:
        return self.backups[-1]


class Recovery:
    def __init__(self, backups: Backups) -> None:
        self._campaigns, self._backups = backups.campaigns, backups

    def offers(self) -> list[Recoverable]:
        """The last played comes first."""
        kept = backup_files.found_in(self._backups.rolling)
        here = self._campaigns.revisions(kept)
        deleted = self._backups.deleted_tables()
        offers = []
        for id, backups in kept.items():
            if id in here:
                held = backup_files.in_database(self._campaigns.database, id, backups)
                offers.append(
                    Recoverable([each for each in backups if each not in held], lost=False)
                )
            elif id not in deleted:
                offers.append(Recoverable(backups, lost=True))
        offers = [offer for offer in offers if offer.backups]
        return sorted(offers, key=lambda offer: offer.best.played, reverse=True)

    def restore(self, offer: Recoverable) -> Backup:
        """Restore the furthest backup that is sound, and say which that was."""
        refusals = []
        for backup in reversed(offer.backups):
            try:
                self._restore(backup, lost=offer.lost)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                if not offer.lost:
                    self.set_aside(offer)
                return backup
        failed = _("“{table}” could not be restored.", table=offer.best.name)
        raise Refusal(sentences(failed, refusals[0].message))

    def set_aside(self, offer: Recoverable) -> None:
        """The files stay, with their pictures, and are offered no more."""
        backup_files.make_folder(folder := self._backups.aside)
        for backup in offer.backups:
            try:
                picture_files.copy(backup.path, folder, self._campaigns.clock())
                backup.path.replace(folder / backup.path.name)
            except FileNotFoundError:  # by another request
                continue
            except OSError as error:
                file, cause = str(backup.path), str(error.strerror)
                raise Refusal(
                    _("{file} could not be moved: {cause}.", file=file, cause=cause)
                ) from None

    def _restore(self, backup: Backup, *, lost: bool) -> None:
        """A lost table gets its id again, and with that its address and its backups."""
        try:
            with backup.path.open("rb") as file:
                archive = Archive(file, [backup.path.parent])
                if lost:
                    importing.restore_as(self._campaigns, archive, backup.table)
                else:
                    importing.restore(self._campaigns, archive, key=backup.path.name)
        except OSError as error:
            path, cause = str(backup.path), str(error.strerror)
            raise Refusal(_("{file} could not be read: {cause}.", file=path, cause=cause)) from None
