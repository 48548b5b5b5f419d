"""Saving what a seat knows as a vault. It is given nothing else, so it can leak nothing else."""

import posixpath
import zipfile
from itertools import count
from typing import IO

from inglenook.engine.notebook.views import PageView
from inglenook.engine.seat import TableSeat
from inglenook.engine.stage import Scene
from inglenook.markdown.callouts import Parts, body_of, parts_of
from inglenook.markdown.front_matter import with_front_matter
from inglenook.table import pictures
from inglenook.table.notebook.reading import Reader
from inglenook.table.table import StoredTable
from inglenook.table.vaults import marks
from inglenook.table.vaults.files import SETTINGS
from inglenook.table.vaults.marks import Marks
from inglenook.table.vaults.names import FileNames

PICTURES, SCENES = "Pictures", "Scenes"


def write(table: StoredTable, seat: TableSeat, file: IO[bytes]) -> str:
    """Write the zip, and give the table's name."""
    with zipfile.ZipFile(file, "w") as packed:
        vault = _VaultWriter(packed, table, seat)
        # This folder shows Obsidian, and a later import, where the vault begins.
        vault.put(f"{SETTINGS}/app.json", b"{}\n")
        reader = Reader(table, seat, for_files=True)
        for page in reader.everything():
            vault.add(page, reader.reading.state.stage.scenes.get(page.id))
    with table.reading() as transaction:
        return transaction.record.name


def _place_of(scene: Scene) -> tuple[str, str]:
    """Its folder and its name. They are those of its file, by which other notes link to it."""
    folder = posixpath.dirname(scene.source) if scene.source else f"{SCENES}/{scene.chapter}"
    return folder, scene.file_name if scene.file_name.endswith(scene.title) else scene.title


class _VaultWriter:
    def __init__(self, packed: zipfile.ZipFile, table: StoredTable, seat: TableSeat) -> None:
        self._packed, self._table, self._seat = packed, table, seat
        self._names, self._scenes = FileNames(), count(1)
        self._pictures: dict[tuple[str, str], str] = {}

    def put(self, path: str, content: bytes) -> None:
        """With no date, so that the same notebook is always the same bytes."""
        member = zipfile.ZipInfo(path)
        member.external_attr = 0o100644 << 16
        self._packed.writestr(member, content, zipfile.ZIP_DEFLATED)

    def add(self, page: PageView, scene: Scene | None) -> None:
        folder, name = _place_of(scene) if scene else (page.folder, page.title)
        path = self._names.take(folder, name, ".md")
        here = posixpath.dirname(path)
        embedded = {name: self._picture(name, it, here) for name, it in page.pictures.items()}
        own = self._picture(f"{page.picture}.webp", page.picture, here) if page.picture else ""
        properties: dict[str, object] = {"type": page.kind}
        properties |= {"aliases": list(page.aliases)} if page.aliases else {}
        if self._seat.is_gm:
            body, given = self._for_the_gm(page, path)
            given.picture, given.pictures = own, embedded
            if scene:
                given.chapter, given.backdrop = scene.chapter, scene.backdrop
            properties[marks.KEY] = given.model_dump(exclude_defaults=True)
        else:
            body = f"![[{own}]]\n\n{page.text}" if own else page.text
        self.put(path, with_front_matter(properties, body).encode())

    def _for_the_gm(self, page: PageView, path: str) -> tuple[str, Marks]:
        # With no callout, even an empty one, a handout's secret part would come back as told.
        told = page.text if page.text or page.kind == "handout" else None
        parts = Parts(told, page.secret or "")
        is_plain = parts_of(body_of(parts)) == parts
        folder, name = posixpath.split(path)
        return body_of(parts if is_plain else parts._replace(text=page.text)), Marks(
            page=page.id,
            digest=page.digest or "",
            source="" if page.source == path else page.source or "",
            title="" if name == f"{page.title}.md" else page.title,
            folder=None if folder == page.folder else page.folder,
            other_name=page.other_name or "",
            face=page.face,
            place=next(self._scenes) if page.kind == "scene" else None,
            first_callout_only=not is_plain,
        )

    def _picture(self, name: str, image: str, here: str) -> str:
        """Put it where Obsidian looks for that name. It is a WebP, whatever its ending says."""
        if name.startswith("."):
            wanted = posixpath.normpath(posixpath.join(here, name))
        else:
            wanted = name if "/" in name else f"{PICTURES}/{name}"
        if (wanted, image) not in self._pictures and not self._names.is_free(wanted):
            wanted = posixpath.join(here, name)
        if (wanted, image) not in self._pictures:
            folder, file = posixpath.split(wanted)
            path = self._pictures[wanted, image] = self._names.take(
                folder, *posixpath.splitext(file)
            )
            self.put(path, pictures.load(self._table, self._seat, image) or b"")
        return self._pictures[wanted, image]
