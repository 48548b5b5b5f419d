"""The files of a vault, wherever they come from. None is read until it is wanted."""

import io
import os
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import quotable
from inglenook.messages import _
from inglenook.table.archives.layout import BROKEN

SETTINGS = ".obsidian"

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}
_ZIP_ENTRY = b"PK\x01\x02"
_NAME_IS_UTF_8 = 0x800
_LONGEST_PATH = 1_000  # characters


class VaultFile(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes]
    """Raises a Refusal if it cannot."""

    @property
    def is_note(self) -> bool:
        return self.path.lower().endswith((".md", ".markdown"))


def sent(name: str, file: IO[bytes]) -> list[VaultFile]:
    """One file, or all that is in it if it is a zip."""
    if name.strip().lower().endswith(".zip"):
        return _unzipped(name, file)
    return [part_of(file, name, 0, file.seek(0, io.SEEK_END))]


def part_of(file: IO[bytes], path: str, start: int, end: int) -> VaultFile:
    def read() -> bytes:
        file.seek(start)
        return file.read(end - start)

    return VaultFile(path, end - start, read)


def in_folder(folder: Path) -> Iterator[VaultFile]:
    """Their paths begin with the folder's name, as when it is zipped or picked in a browser."""
    folder = folder.resolve()
    for parent, folders, names in os.walk(folder):
        here = Path(parent).relative_to(folder.parent).as_posix()
        if SETTINGS in folders:
            yield VaultFile(f"{here}/{SETTINGS}", 0, bytes)
        folders[:] = [each for each in folders if not each.startswith(".")]
        for path in filter(Path.is_file, (Path(parent, name) for name in names)):
            yield VaultFile(f"{here}/{path.name}", path.stat().st_size, partial(_on_disk, path))


def tidied(files: Iterable[VaultFile]) -> list[VaultFile]:
    """Without hidden files, and with plain paths that start at the vault's own folder."""
    found = [(_steps(each.path), each) for each in files]
    check_count(len(found))
    shown = [(steps, each) for steps, each in found if steps and not any(map(_is_hidden, steps))]
    vaults = [steps[: steps.index(SETTINGS)] for steps, _file in found if SETTINGS in steps]
    root = min(vaults, key=len, default=[])
    if any(steps[: len(root)] != root for steps, _file in shown):
        root = []
    return [each._replace(path="/".join(steps[len(root) :])) for steps, each in shown]


def check_count(files: int) -> None:
    if files > limits.VAULT_FILES:
        raise Refusal(_("At most {most:,} files can be brought at once.", most=limits.VAULT_FILES))


def _steps(path: str) -> list[str]:
    # A Mac stores an accent apart from its letter, and a link has them as one.
    storable = path[-_LONGEST_PATH:].encode(errors="replace").decode()
    steps = unicodedata.normalize("NFC", storable).replace("\\", "/").split("/")
    return [step.strip() for step in steps if step.strip(". ")]


def _is_hidden(step: str) -> bool:
    return (step.startswith(".") and not step.startswith("..")) or step.lower() in _CLUTTER


def _on_disk(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refusal(_("It cannot be read: {reason}.", reason=str(error.strerror))) from None


def _unzipped(name: str, file: IO[bytes]) -> list[VaultFile]:
    # Opening a zip takes memory for each of its entries, so they are counted first.
    file.seek(0)
    check_count(sum(chunk.count(_ZIP_ENTRY) for chunk in iter(partial(file.read, limits.MB), b"")))
    try:
        packed = zipfile.ZipFile(file)
    except BROKEN:
        fault = _("“{file}” is not a zip, or is cut off or damaged.", file=quotable(name))
        raise Refusal(fault) from None
    if sum(member.file_size for member in packed.infolist()) > limits.VAULT:
        raise Refusal(
            _(
                "“{file}” is too large: a zip may be at most {most:,} MB unpacked.",
                file=quotable(name),
                most=limits.VAULT // limits.MB,
            )
        )
    return [
        VaultFile(_name_of(member), member.file_size, partial(_unpacked, packed, member))
        for member in packed.infolist()
        if not member.filename.endswith(("/", "\\")) or SETTINGS in member.filename
    ]


def _name_of(member: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so."""
    if not member.flag_bits & _NAME_IS_UTF_8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _unpacked(packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # With other methods, zipfile does not stop unpacking at the size that a member states.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(_("It is packed in an unusual way. Make an ordinary zip."))
    try:
        with packed.open(member) as file:
            return file.read(member.file_size)
    except BROKEN:
        raise Refusal(_("It is damaged, or locked with a password.")) from None
