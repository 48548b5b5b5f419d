"""The pictures that notes embed: found as Obsidian finds them, and each converted once."""

import io
import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO

from PIL import Image

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold
from inglenook.messages import _
from inglenook.table.picture_conversion import converted
from inglenook.table.pictures import PICTURE_SIDE, image_id
from inglenook.table.vaults.files import VaultFile, part_of

_PRIVATE = {"exif", "xmp", "icc_profile"}


class OtherFiles:
    """A vault's files other than notes."""

    def __init__(self, files: Iterable[VaultFile]) -> None:
        self._by_path = {fold(each.path): each for each in files}
        self._by_name: defaultdict[str, list[str]] = defaultdict(list)
        for path in sorted(self._by_path, key=len):
            self._by_name[posixpath.basename(path)].append(path)

    def find(self, target: str, folder: str) -> VaultFile | None:
        """Beside the note, or else the shortest path that ends so, or else has that name."""
        beside = fold(posixpath.normpath(posixpath.join(folder, target)))
        if beside in self._by_path:
            return self._by_path[beside]
        ending = "/" + fold(target).lstrip("./")
        named = self._by_name.get(posixpath.basename(ending), [])
        fitting = (path for path in named if f"/{path}".endswith(ending))
        return self._by_path[next(fitting, named[0])] if named else None


class Converted:
    """Pictures as a table stores them. They wait in a scratch file, and not in memory."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._kept: dict[str, VaultFile] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def __iter__(self) -> Iterator[tuple[str, bytes]]:
        return ((image, file.read()) for image, file in self._kept.items())

    def add(self, file: VaultFile, *, exported: bool) -> str:
        """Gives the image's id. One that a table exported is not compressed a second time."""
        if file.size > limits.PICTURE:
            most = limits.PICTURE // limits.MB
            raise Refusal(_("A picture may be at most {mb:,} MB.", mb=most))
        content = file.read()
        if not (exported and _is_as_stored(content)):
            content = converted(io.BytesIO(content), PICTURE_SIDE)
        image = image_id(content)
        if image not in self._kept:
            start = self._scratch.seek(0, io.SEEK_END)
            end = start + self._scratch.write(content)
            self._kept[image] = part_of(self._scratch, file.path, start, end)
        return image


def _is_as_stored(content: bytes) -> bool:
    with (
        suppress(OSError, Image.DecompressionBombError),
        Image.open(io.BytesIO(content), formats=["WEBP"]) as image,
    ):
        is_bare = not _PRIVATE & image.info.keys() and not getattr(image, "is_animated", False)
        return is_bare and max(image.size) <= PICTURE_SIDE
    return False
