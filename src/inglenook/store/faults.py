"""What can go wrong with a database."""

from pathlib import Path
from typing import Any

from pydantic_core import from_json

from inglenook.errors import InglenookError
from inglenook.messages import Message, _

# Where SQLite's own words would leave a host guessing.
_CAUSES = {
    "database is locked": _("The database cannot be used: another program has it locked."),
    "disk I/O error": _("The database cannot be used: the disk is full or failing."),
    "database or disk is full": _("The database cannot be used: the disk is full."),
    "attempt to write a readonly database": _(
        "The database cannot be used: its file has been moved, or is read-only."
    ),
    "unable to open database file": _(
        "The database cannot be used: its file is missing, or may not be opened."
    ),
    "it has stopped answering": _("The database cannot be used: it has stopped answering."),
}


def unusable(cause: str) -> Message:
    """What to tell people, given the driver's own words."""
    return _CAUSES.get(cause) or _("The database cannot be used: {cause}.", cause=cause)


class StoreError(InglenookError):
    """The database cannot be used just now. No transaction is left half done."""


class NoDatabase(InglenookError):
    """There is none at that place, and none was to be made."""


class DamagedFile(StoreError):
    """Players may read the message, so the file's path is in a note."""

    def __init__(self, file: Path | None) -> None:
        super().__init__(
            _(
                "The database is damaged. When the host starts Inglenook again, "
                "their page will offer the backups."
            )
        )
        self.add_note(f"The damaged file is {file}.")


def read_json(stored: str | bytes) -> Any:
    """SQLite keeps no checksums, so this is where a failing disk may first show."""
    try:
        return from_json(stored)
    except ValueError:
        raise StoreError(_("The database is damaged. Restore the table from a backup.")) from None
