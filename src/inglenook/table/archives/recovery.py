"""A way back for a host whose database has been lost, or is older than the backups."""

from typing import NamedTuple

from inglenook.engine.refusals import Refusal
from inglenook.table.archives import importing, shelf
from inglenook.table.archives.backups import Backups
from inglenook.table.archives.reading import Archive
from inglenook.table.archives.shelf import Backup


class Offer(NamedTuple):
    """Backups of one table, with play that the database does not have."""

    backups: list[Backup]
    lost: bool
    """Whether the table is gone altogether, and not just behind them."""

    @property
    def best(self) -> Backup:
        return self.backups[-1]


class Recovery:
    def __init__(self, backups: Backups) -> None:
        self._campaigns, self._backups = backups.campaigns, backups

    def offers(self) -> list[Offer]:
        """The last played first."""
        kept = shelf.found_in(self._backups.rolling)
        here, deleted = self._campaigns.revisions(kept), shelf.found_in(self._backups.deleted)
        offers = []
        for id, backups in kept.items():
            if id in here:
                held = shelf.held(self._campaigns.database, id, backups)
                offers.append(Offer([each for each in backups if each not in held], lost=False))
            elif id not in deleted:
                offers.append(Offer(backups, lost=True))
        offers = [offer for offer in offers if offer.backups]
        return sorted(offers, key=lambda offer: offer.best.played, reverse=True)

    def restore(self, offer: Offer) -> Backup:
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
        raise Refusal(f"“{offer.best.name}” could not be restored. {refusals[0]}")

    def set_aside(self, offer: Offer) -> None:
        """The files stay, and are offered no more."""
        shelf.make_folder(folder := self._backups.aside)
        for backup in offer.backups:
            try:
                backup.path.replace(folder / backup.path.name)
            except FileNotFoundError:  # by another request
                continue
            except OSError as error:
                raise Refusal(f"{backup.path} could not be moved: {error.strerror}.") from None

    def _restore(self, backup: Backup, *, lost: bool) -> None:
        """A lost table gets its id again, and with that its address and its backups."""
        try:
            with backup.path.open("rb") as file:
                if lost:
                    importing.restore_as(self._campaigns, Archive(file), backup.table)
                else:
                    importing.restore(self._campaigns, Archive(file), key=backup.path.name)
        except OSError as error:
            raise Refusal(f"{backup.path} could not be read: {error.strerror}.") from None
