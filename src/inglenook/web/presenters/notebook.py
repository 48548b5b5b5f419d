"""The notebook's pane. It is read only when the notebook or the seat's choices have changed."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from inglenook.engine.game import Choices
from inglenook.engine.notebook.notebook import NoSuchPage
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import edition_of
from inglenook.messages import Message, language
from inglenook.table.campaigns import Member
from inglenook.table.notebook.reading import Reader
from inglenook.table.snapshots import Snapshot
from inglenook.web.presenters import open_page, shelves


class Looking(NamedTuple):
    """The choices that the pane depends on."""

    doing: str
    """ "new", "bring" or "faces"; or, to the open page, "edit" or "share"."""
    page: str
    find: str
    asked: str
    """When the search was made. What it found in the story stays until it is made again."""
    shelf: str
    folder: str
    start: str

    @classmethod
    def of(cls, choices: Choices) -> "Looking":
        return cls(*(choices.get(name, "").strip() for name in cls._fields))

    @property
    def first(self) -> int:
        return int(self.start[:6]) if self.start[:6].isdecimal() else 0


class Leaf(NamedTuple):
    """What fills the pane: the template of this name in parts/notebook/, and what it shows."""

    name: str
    shown: object
    place: str = ""
    """Each place starts at its top."""


class Missing(NamedTuple):
    reason: Message
    page: str = ""


@dataclass(frozen=True)
class Pane:
    member: Member
    snapshot: Snapshot
    looking: Looking

    @property
    def fingerprint(self) -> Hashable:
        """It moves with secrets too, so it stays here. A seat is sent only HTML that differs.

        The texts have a new edition also whenever someone joins or leaves.
        """
        state, seat = self.snapshot.state, self.member.seat
        scenes = edition_of(state.stage.scenes) if seat.is_gm else None
        written = self.snapshot.texts.edition, edition_of(state.pages), scenes, state.notes.party
        return seat.id, language().code, self.looking, written

    @property
    def leaf(self) -> Leaf:
        """A page that fetches itself is drawn whole at every tap, so this is remembered too."""
        last_read, seat = self.snapshot.texts.last_read, self.member.seat.id
        read_at, leaf = last_read.get(seat, (None, None))
        if read_at != self.fingerprint or not isinstance(leaf, Leaf):
            leaf = self._read()
            last_read[seat] = self.fingerprint, leaf
        return leaf

    def _read(self) -> Leaf:
        try:
            return self._leaf(Reader(self.member.table, self.member.seat))
        except NoSuchPage as refusal:
            return Leaf("missing", Missing(refusal.message, self.looking.page))
        except Refusal as refusal:
            return Leaf("missing", Missing(refusal.message))

    def _leaf(self, reader: Reader) -> Leaf:
        looking, is_gm = self.looking, self.member.seat.is_gm
        if looking.doing == "new":
            return Leaf("new", shelves.new_page(looking.shelf, looking.folder, is_gm))
        if looking.doing == "bring" and is_gm:
            return Leaf("bring", None)
        if looking.doing == "faces" and is_gm:
            return Leaf("faces", shelves.people(reader, looking.first), looking.start)
        if looking.page:
            return self._page(reader)
        if looking.find:
            return Leaf("found", shelves.found(reader, looking.find, looking.first), looking.start)
        shown = shelves.shelves(reader, looking.shelf, looking.folder, looking.first)
        return Leaf("shelves", shown, f"{looking.folder}-{looking.start}")

    def _page(self, reader: Reader) -> Leaf:
        page, doing = reader.page(self.looking.page), self.looking.doing
        if doing == "edit" and page.writable:
            return Leaf("editor", open_page.editing(page, reader.seat), page.id)
        if doing == "share" and open_page.may_share(page, reader.seat):
            return Leaf("sharing", open_page.sharing(reader, page, self.snapshot.seats), page.id)
        return Leaf("page", open_page.opened(reader, page, self.snapshot.seats), page.id)
