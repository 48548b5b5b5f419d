"""Bringing a vault in. All is read and checked first, while the database is free."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from inglenook import limits
from inglenook.engine.commands.pages import check_count
from inglenook.engine.notebook.bringing import BroughtPage
from inglenook.engine.notebook.pages import STANDING
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import quotable
from inglenook.markdown.linking import PICTURE_ENDINGS
from inglenook.messages import Message, _, plural, sentences
from inglenook.table.campaigns import Member
from inglenook.table.notebook import bringing, shelf
from inglenook.table.notebook.reading import Reader
from inglenook.table.vaults import notes, scenes
from inglenook.table.vaults.attachments import Converted, OtherFiles
from inglenook.table.vaults.files import VaultFile, tidied
from inglenook.table.vaults.notes import Note
from inglenook.table.vaults.reports import LeftOut, Progress, VaultReport

EDITED = _("Its page has been edited at the table too, and stays as it is.")
ONLY_AT_THE_TABLE = _("It differs from its page, which can be changed only at the table.")
TOO_LONG_A_SCENE = _(
    "It came in as a note, since each part of a scene may be at most {most:,} characters long.",
    most=limits.TEXT,
)


def bring(
    member: Member,
    name: str,
    files: Iterable[VaultFile],
    scratch: IO[bytes],
    *,
    overwrite: bool = False,
    progress: Progress | None = None,
    key: str | None = None,
) -> VaultReport:
    """One step to undo. A bad file is left out, and only a vault with no good one is refused."""
    with member.table.reading() as transaction:
        transaction.check_gm(member.seat)
    progress = progress or Progress()
    vault = _VaultReader(tidied(files), scratch, progress)
    reader = Reader(member.table, member.seat, for_files=True)
    earlier = [each.source for each in reader.reading.state.stage.scenes.values()]
    pages, jointly_written, same = _apart_from_joint_pages(reader, vault.pages(earlier))
    progress.begin("saving", len(pages))
    brought = bringing.bring(
        member.table,
        member.seat,
        quotable(name.strip()) or "Markdown",
        pages,
        vault.pictures,
        key,
        overwrite=overwrite,
        progress=progress.reach,
    )
    left_out = [LeftOut(file=each, reason=EDITED) for each in brought.kept]
    left_out += [*jointly_written, *vault.left_out]
    counts = {
        "added": brought.added,
        "updated": brought.updated,
        "unchanged": brought.unchanged + same,
    }
    return VaultReport(
        text=_summary(counts, len(vault.pictures), len(left_out)),
        seq=brought.entry["seq"],
        pictures=len(vault.pictures),
        kept=len(brought.kept),
        left_out=left_out,
        **counts,
    )


def _apart_from_joint_pages(
    reader: Reader, pages: list[BroughtPage]
) -> tuple[list[BroughtPage], list[LeftOut], int]:
    """The party's pages and the standing ones are in an export, but no file writes in them.

    This gives the other pages, those of these that differ, and how many are the same.
    """
    joint = {each.id: each.title for each in reader.listing() if each.belongs != "gm"}
    others, differing, same = [], [], 0
    for page in pages:
        if page.page not in joint or (page.page not in STANDING and joint[page.page] != page.title):
            others.append(page)
        elif reader.whole(page.page).texts == page.whole.texts:
            same += 1
        else:
            differing.append(LeftOut(file=page.source, reason=ONLY_AT_THE_TABLE))
    return others, differing, same


def _summary(counts: dict[str, int], pictures: int, left_out: int) -> Message:
    said = [
        plural("{n:,} new page came in.", "{n:,} new pages came in.", counts["added"]),
        plural("{n:,} page was updated.", "{n:,} pages were updated.", counts["updated"]),
        plural("{n:,} page is unchanged.", "{n:,} pages are unchanged.", counts["unchanged"]),
        plural("The notes have {n:,} picture.", "The notes have {n:,} pictures.", pictures),
        plural("{n:,} file needs a look.", "{n:,} files need a look.", left_out),
    ]
    return sentences(*(each for each in said if each.values["n"]))


class _VaultReader:
    def __init__(self, files: list[VaultFile], scratch: IO[bytes], progress: Progress) -> None:
        self.left_out: list[LeftOut] = []
        self.pictures = Converted(scratch)
        self._progress = progress
        self._files = self._each_once(files)
        self._others = [each for each in self._files if not each.is_note]
        self._embeddable = OtherFiles(self._others)

    def pages(self, earlier: list[str]) -> list[BroughtPage]:
        """`earlier` holds the sources of the table's scenes."""
        read = sorted(self._notes(), key=lambda note: note.order)
        wanted = [self._pictures_of(note) for note in read]
        exported = {
            file
            for note, it in zip(read, wanted, strict=True)
            if note.marks
            for file in it.values()
        }
        images = self._images({file for each in wanted for file in each.values()}, exported)
        if not read:
            causes = (each.sentence for each in self.left_out[:3])
            raise Refusal(sentences(_("There is no note to bring in."), *causes))
        pages = [
            self._page(note, {name: images[file] for name, file in files.items() if file in images})
            for note, files in zip(read, wanted, strict=True)
        ]
        scenes.name([it.page for it in read if it.page.kind == "scene" and not it.marks], earlier)
        return pages

    def _leave_out(self, path: str, reason: Message) -> None:
        self.left_out.append(LeftOut(file=path, reason=reason))

    @contextmanager
    def _trying(self, file: VaultFile) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._leave_out(file.path, refusal.message)

    def _each_once(self, files: list[VaultFile]) -> list[VaultFile]:
        by_path: dict[str, VaultFile] = {}
        for file in files:
            if by_path.setdefault(file.path, file) is not file:
                self._leave_out(file.path, _("Another file has the same name."))
        return list(by_path.values())

    def _notes(self) -> Iterator[Note]:
        fitting = []
        for file in filter(lambda each: each.is_note, self._files):
            with self._trying(file):
                notes.check_size(file)
                fitting.append(file)
        _check_totals(fitting)
        for file in self._progress.through("notes", fitting):
            with self._trying(file):
                yield notes.read(file)

    def _pictures_of(self, note: Note) -> dict[str, VaultFile]:
        """By the names that the note has for them. The page's own picture has an empty name."""
        paths = {name: name for name in note.embedded}
        if note.marks:
            paths |= {name: f"/{path}" for name, path in note.marks.pictures.items()}
            paths |= {"": f"/{note.marks.picture}"} if note.marks.picture else {}
        paths |= {"": note.portrait} if note.portrait else {}
        found = {}
        for name, path in paths.items():
            if file := self._embeddable.find(path, posixpath.dirname(note.path)):
                found[name] = file
            else:
                missing = _("“{note}” embeds it, but it is not among the files.", note=note.path)
                self._leave_out(quotable(path.lstrip("/")), missing)
        return found

    def _images(self, wanted: set[VaultFile], exported: set[VaultFile]) -> dict[VaultFile, str]:
        images = {}
        for file in self._others:
            if file not in wanted:
                self._leave_out(file.path, _unwanted(file))
        for file in self._progress.through("pictures", sorted(wanted)):
            with self._trying(file):
                images[file] = self.pictures.add(file, exported=file in exported)
        return images

    def _page(self, note: Note, images: dict[str, str]) -> BroughtPage:
        page = note.page
        page.picture, page.attachments = images.pop("", None), images
        if page.kind == "scene" and max(len(page.text), len(page.secret)) > limits.TEXT:
            page.kind = "note"
            self._leave_out(note.path, TOO_LONG_A_SCENE)
        return page


def _unwanted(file: VaultFile) -> Message:
    if file.path.lower().endswith(PICTURE_ENDINGS):
        return _("No note embeds this picture.")
    if file.path.lower().endswith(".zip"):
        return _("Bring a zip by itself.")
    return _("Only Markdown notes (.md) and their pictures come in.")


def _check_totals(files: list[VaultFile]) -> None:
    check_count(len(files) - limits.SCENES)
    shelf.check_size(sum(each.size for each in files))
