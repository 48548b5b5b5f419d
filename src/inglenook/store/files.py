"""Writing a file whole or not at all, and moving a damaged one out of the way."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

UNFINISHED = ".inglenook-*.part"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft, readable by its owner only, that takes the place of `path` if all goes well."""
    prefix, suffix = UNFINISHED.split("*")
    handle, name = tempfile.mkstemp(suffix, prefix, path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            yield draft
            os.fsync(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows and some network drives cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def set_aside(database: Path) -> Path:
    """Rename a damaged SQLite file. Its journal goes with it, or would spoil the next one."""
    label = f"{database.stem}_damaged_{time.strftime('%Y%m%d_%H%M%S')}_"
    handle, name = tempfile.mkstemp(database.suffix, label, database.parent)
    os.close(handle)
    with suppress(FileNotFoundError):
        Path(f"{database}-journal").replace(f"{name}-journal")
    return database.replace(name)
