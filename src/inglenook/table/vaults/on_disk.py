"""Vaults on this machine's own disk, for the library and the command line."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from inglenook.store.files import replacing
from inglenook.table.campaigns import Member
from inglenook.table.vaults import exporting, files, importing
from inglenook.table.vaults.reports import VaultReport


def bring(member: Member, path: Path, *, overwrite: bool = False) -> VaultReport:
    """A note, a zip or a folder."""
    with TemporaryFile() as scratch:
        bring_in = partial(importing.bring, member, path.resolve().name, overwrite=overwrite)
        if path.is_dir():
            return bring_in(files.in_folder(path), scratch)
        with path.open("rb") as file:
            return bring_in(files.sent(path.name, file), scratch)


def save(member: Member, path: Path) -> None:
    """If that fails, whatever was there before is still there."""
    with replacing(path) as draft, draft.open("w+b") as file:
        exporting.write(member.table, member.seat, file)
