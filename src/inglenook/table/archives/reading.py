"""An archive is read a piece at a time, and refused if it would not make a sound table."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

from PIL import Image
from pydantic_core import from_json

from inglenook import limits
from inglenook.engine import views
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import AnyState
from inglenook.games import GAMES
from inglenook.messages import _, briefly, plural, sentences
from inglenook.store import formats
from inglenook.table import excerpts
from inglenook.table.archives import picture_files
from inglenook.table.archives.layout import (
    BESIDE,
    BROKEN,
    CAMPAIGN,
    KIND,
    PAGES,
    PICTURE,
    STORY,
    Beside,
    Campaign,
    KeptEntry,
    KeptPage,
)
from inglenook.table.commands import commands_of
from inglenook.table.transaction import FORMAT

FOREIGN = _("This is not an Inglenook archive.")


class Oversized(Refusal):
    """The archive unpacks to more than a limit, and to more than the file's own size.

    The limits keep a small file from costing much. So what is not compressed passes them all.
    """


class Archive:
    """An archive is read through when it is opened, so whatever it then gives is sound.

    A rolling backup's pictures are looked for in `folders`. Those that are not found refuse it,
    unless it is to do `without_missing` ones.
    """

    def __init__(
        self, file: IO[bytes], folders: Sequence[Path] = (), *, without_missing: bool = False
    ) -> None:
        self._folders = folders
        self._zip = _opened(file)
        self._size = file.seek(0, io.SEEK_END)
        with _part(CAMPAIGN):
            given = from_json(self._read(CAMPAIGN, limits.ARCHIVE_PART), allow_inf_nan=False)
        _check_label(given)
        with _part(CAMPAIGN):
            self._old = given.get("format") == 1
            self.campaign = Campaign.read(
                _upgraded(_campaign_of_format_1, given) if self._old else given
            )
            self.game = game = GAMES[self.campaign.game]
            self.state: AnyState = game.state.read(self.campaign.state)
            self._look_from_every_seat()
        self._beside = self._digests()
        for _entry in chain(self.story(), self.pages()):
            pass
        found = {id for id, _content in self.pictures()}
        self.missing = [PICTURE.format(it) for id, it in self._beside.items() if id not in found]
        if self.missing and not without_missing:
            raise _lacking(self.missing)

    def story(self) -> Iterator[tuple[KeptEntry, int]]:
        """Give each entry, with its size in bytes."""
        seq, undone, old = 0, set[int | None](), formats.StoryOfFormat1()
        with _part(STORY), io.BufferedReader(self._member(STORY)) as file:
            while text := file.readline(self._most(limits.ARCHIVE_PART) + 1):
                seq += 1
                given = from_json(self._within(text, limits.ARCHIVE_PART), allow_inf_nan=False)
                entry = KeptEntry.read(_upgraded(old.upgraded, given) if self._old else given)
                if entry.seq != seq or (entry.undoes is not None and entry.undoes in undone):
                    raise Refusal(_("Entry {seq} is missing or out of place.", seq=seq))
                self._check_command(entry.command)
                undone.add(entry.undoes)
                yield entry, len(text)
            if seq != self.campaign.revision:
                raise Refusal(
                    plural(
                        "It has {n:,} entry of {all:,}.",
                        "It has {n:,} entries of {all:,}.",
                        seq,
                        all=self.campaign.revision,
                    )
                )

    def pages(self) -> Iterator[KeptPage]:
        later = {(each.owner, each.id): each for each in self.campaign.pages}
        earlier = (each for each in self._page_lines() if (each.owner, each.id) not in later)
        seen = set[tuple[str, str]]()
        with _part(PAGES):
            for page in chain(earlier, later.values()):
                if (page.owner, page.id) in seen:
                    raise Refusal(_("A page is listed twice."))
                if page.head and (page.head.belongs != "private" or not page.owner):
                    raise Refusal(_("Its parts do not fit together."))
                if page.head or (not page.owner and page.id in self.state.pages):
                    seen.add((page.owner, page.id))
                    yield page
            if any(("", id) not in seen for id in self.state.pages):
                raise Refusal(_("The text of a page is missing."))

    def _page_lines(self) -> Iterator[KeptPage]:
        if not self._old:
            with io.BufferedReader(self._member(PAGES)) as file:
                while text := file.readline(self._most(limits.ARCHIVE_PART) + 1):
                    yield KeptPage.read(from_json(self._within(text, limits.ARCHIVE_PART)))

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        for id in self.campaign.pictures:
            with _part(PICTURE.format(id)):
                if (content := self._picture(id)) is None:
                    continue
                try:
                    Image.open(io.BytesIO(content), formats=["WEBP"]).close()
                except (OSError, Image.DecompressionBombError):
                    raise Refusal(_("It is no WebP picture.")) from None
            yield id, content

    def _picture(self, id: str) -> bytes | None:
        if id in self._beside:
            return picture_files.find(self._folders, self._beside[id])
        return self._read(PICTURE.format(id), limits.PICTURE)

    def _digests(self) -> dict[str, str]:
        if BESIDE not in self._zip.namelist():
            return {}
        with _part(BESIDE):
            return Beside.read(from_json(self._read(BESIDE, limits.ARCHIVE_PART))).digests

    def _look_from_every_seat(self) -> None:
        seats = {each.id: each.seat for each in self.campaign.seats}
        try:
            shared = views.SharedViews(self.game, excerpts.shared(self.state), seats)
            for seat in seats.values():
                views.view(shared, seat, views.Outside()).plain()
        except Exception as error:  # a game's views trust the state that its rules left
            raise Refusal(_("Its parts do not fit together.")) from error

    def _check_command(self, command: dict[str, Any]) -> None:
        """The GM's story offers a roll's fields for correction, so those must be readable."""
        rolled = command.get("corrected", command)
        if command and not (isinstance(rolled, dict) and isinstance(rolled.get("type"), str)):
            raise Refusal(_("An entry has no command."))
        kind = commands_of(self.game.key).get(rolled.get("type"))
        if kind and kind.correctable:
            kind.read(rolled)

    def _member(self, name: str) -> Any:
        try:
            member = self._zip.getinfo(name)
        except KeyError:
            raise Refusal(_("It is missing.")) from None
        # zipfile puts no bound on what the other methods unpack in one step.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(_("It is not packed in the ordinary way."))
        return self._zip.open(member)

    def _read(self, name: str, limit: int) -> bytes:
        with self._member(name) as file:
            return self._within(file.read(self._most(limit) + 1), limit)

    def _most(self, limit: int) -> int:
        return max(limit, self._size)

    def _within(self, content: bytes, limit: int) -> bytes:
        if len(content) > self._most(limit):
            most = limit // limits.MB
            raise Oversized(_("No piece of an archive may unpack to over {most} MB.", most=most))
        return content


def is_archive(path: Path) -> bool:
    """This takes only a glance. Many other files are ZIP files too, such as a word processor's."""
    with path.open("rb") as file, suppress(Refusal):
        return bool(_opened(file))
    return False


def _opened(file: IO[bytes]) -> zipfile.ZipFile:
    file.seek(0)
    start = file.read(2)
    if start != b"PK":
        raise Refusal(FOREIGN if start else _("This file is empty."))
    try:
        packed = zipfile.ZipFile(file)
    except BROKEN:
        raise Refusal(_("This archive is cut off or damaged: its end is missing.")) from None
    # zipfile unpacks no more of a member than its stated size.
    unpacked = sum(member.file_size for member in packed.infolist())
    if unpacked > max(limits.ARCHIVE, file.seek(0, io.SEEK_END)):
        most = limits.ARCHIVE // limits.MB
        raise Oversized(_("An archive may be at most {most:,} MB unpacked.", most=most))
    if not {CAMPAIGN, STORY} & set(packed.namelist()):
        raise Refusal(FOREIGN)
    return packed


def _check_label(given: Any) -> None:
    """The label is checked before the rest, which a newer format may lay out in any way."""
    if not isinstance(given, dict) or given.get("kind") != KIND:
        raise Refusal(FOREIGN)
    if isinstance(format := given.get("format"), int) and format > FORMAT:
        raise Refusal(
            _(
                "This archive is in format {format}, newer than this Inglenook’s format {ours}. "
                "Update Inglenook to open it.",
                format=format,
                ours=FORMAT,
            )
        )
    if (game := str(given.get("game"))) not in GAMES:
        raise Refusal(
            _("This archive is for a game that is not here: “{game}”.", game=game[: limits.NAME])
        )


def _lacking(files: list[str]) -> Refusal:
    needs = plural(
        "This backup needs a picture that was kept beside it, and is missing or damaged: {files}.",
        "This backup needs {n} pictures that were kept beside it, and are missing or damaged: "
        "{files}.",
        len(files),
        files=briefly(files),
    )
    advice = _(
        "Put the “pictures” folder that came with it beside the backup, and restore it with "
        "“inglenook import”. Add “--without-missing-pictures” to do without them."
    )
    return Refusal(sentences(needs, advice))


def _campaign_of_format_1(campaign: formats.Plain) -> formats.Plain:
    state, pages = formats.state_of_format_1(campaign["state"])
    return campaign | {"format": FORMAT, "state": state, "pages": pages}


def _upgraded(upgrade: Callable[[Any], formats.Plain], given: object) -> formats.Plain:
    try:
        return upgrade(given)
    except formats.DAMAGED:
        raise Refusal(_("It is not laid out as format 1 was.")) from None


@contextmanager
def _part(name: str) -> Iterator[None]:
    try:
        yield
    except Oversized:
        raise
    except BROKEN as error:
        cause = error.message if isinstance(error, Refusal) else _("It cannot be read.")
        damaged = _("This archive is damaged, in {part}.", part=name)
        raise Refusal(sentences(damaged, cause)) from error
