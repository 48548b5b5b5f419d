"""What can go wrong with a database."""

from typing import Any

from pydantic_core import from_json

from inglenook.errors import InglenookError

# Where SQLite's own words would leave a host guessing.
CAUSES = {
    "database is locked": "another program has it locked",
    "disk I/O error": "the disk is full or failing",
    "database or disk is full": "the disk is full",
    "attempt to write a readonly database": "its file has been moved, or is read-only",
}


class StoreError(InglenookError):
    """The database cannot be used just now. No transaction is left half done."""


def read_json(stored: str | bytes) -> Any:
    """SQLite keeps no checksums, so this is where a failing disk may first show."""
    try:
        return from_json(stored)
    except ValueError:
        raise StoreError("The database is damaged. Restore the table from a backup.") from None
