"""What can go wrong with a database."""

from pathlib import Path
from typing import Any

from pydantic_core import from_json

from inglenook.errors import InglenookError

# Where SQLite's own words would leave a host guessing.
CAUSES = {
    "database is locked": "another program has it locked",
    "disk I/O error": "the disk is full or failing",
    "database or disk is full": "the disk is full",
    "attempt to write a readonly database": "its file has been moved, or is read-only",
    "unable to open database file": "its file is missing, or may not be opened",
}


class StoreError(InglenookError):
    """The database cannot be used just now. No transaction is left half done."""


class NoDatabase(InglenookError):
    """There is none at that place, and none was to be made."""


class DamagedFile(StoreError):
    """Players may read the message, so the file's path is in a note."""

    def __init__(self, file: Path | None) -> None:
        super().__init__(
            "The database is damaged. When the host starts Inglenook again, "
            "their page will offer the backups."
        )
        self.add_note(f"The damaged file is {file}.")


def read_json(stored: str | bytes) -> Any:
    """SQLite keeps no checksums, so this is where a failing disk may first show."""
    try:
        return from_json(stored)
    except ValueError:
        raise StoreError("The database is damaged. Restore the table from a backup.") from None
