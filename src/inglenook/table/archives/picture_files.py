"""Rolling backups share their pictures: each is one file beside them, named by its digest.

Several servers may share the folder, with no lock. A backup stamps each of its pictures with the
time before it is finished itself, and a sweep takes only those that have long had no stamp.
"""

import hashlib
import os
import re
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from inglenook import limits
from inglenook.store.files import replacing
from inglenook.table.archives.layout import BESIDE, BROKEN, PICTURE, SUFFIX, Beside

FOLDER = "pictures"

_NAMED = re.compile(r"[0-9a-f]{32}\.webp")


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def keep(folder: Path, content: bytes, now: float) -> str:
    """Keep a picture for the backups in `folder`, and give its digest. A damaged one is mended."""
    digest = digest_of(content)
    path = folder / PICTURE.format(digest)
    if find([folder], digest) is None:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(content)
    os.utime(path, (now, now))
    return digest


def find(folders: Iterable[Path], digest: str) -> bytes | None:
    """Read the picture from the first folder that has a sound copy."""
    for folder in folders:
        with suppress(OSError), (folder / PICTURE.format(digest)).open("rb") as file:
            if digest_of(content := file.read(limits.PICTURE)) == digest:
                return content
    return None


def copy(backup: Path, folder: Path, now: float) -> None:
    """Copy a backup's pictures to the folder that it is about to move to."""
    for digest in needed_by(backup):
        if content := find([backup.parent], digest):
            keep(folder, content, now)


def sweep(folder: Path, before: float) -> None:
    """Remove the pictures that no archive in the folder needs, whatever it is called."""
    needed = set[str]()
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(FileNotFoundError):  # another server has cleared it away
            needed |= needed_by(path)
    for path in (folder / FOLDER).glob("*.webp"):
        with suppress(FileNotFoundError):
            unused = _NAMED.fullmatch(path.name) and path.stem not in needed
            if unused and path.stat().st_mtime < before:
                path.unlink()


def needed_by(backup: Path) -> frozenset[str]:
    return _needed_by(backup, backup.stat().st_mtime_ns)


@lru_cache(maxsize=10_000)
def _needed_by(backup: Path, changed: int) -> frozenset[str]:
    """A file that cannot be opened just now may need any picture, so that fault is raised."""
    with (
        backup.open("rb") as file,
        suppress(*BROKEN, KeyError),
        zipfile.ZipFile(file) as packed,
        packed.open(BESIDE) as member,
    ):
        beside = Beside.model_validate_json(member.read(limits.ARCHIVE_PART))
        return frozenset(beside.digests.values())
    return frozenset()
