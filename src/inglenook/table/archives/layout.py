"""What an archive holds. It is a ZIP file, with no key, invite or code anywhere in it."""

import zipfile
import zlib
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from inglenook import limits
from inglenook.dice.sources import faces_of
from inglenook.engine.model import Id, Model, Name
from inglenook.engine.notebook.pages import Page, Texts
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, Role, TableSeat
from inglenook.engine.story import Line
from inglenook.messages import _
from inglenook.store import values
from inglenook.store.pages import Row
from inglenook.table.changes import Change

SUFFIX = ".inglenook"  # Safari would unpack a download that ends in .zip
KIND = "Inglenook campaign"
CAMPAIGN = "campaign.json"
STORY = "story.jsonl"
PAGES = "pages.jsonl"
PICTURE = "pictures/{}.webp"
BESIDE = "pictures.json"
# All that zipfile is known to raise on broken bytes; a Refusal and bad JSON are ValueErrors too.
BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Time = Annotated[float, Field(ge=0, lt=32e9)]  # Windows knows no date past the year 3000
Seq = Annotated[int, Field(ge=0, lt=2**30)]


class KeptSeat(Model):
    id: Id
    name: Name
    role: Role
    joined: Seq

    @property
    def seat(self) -> TableSeat:
        return TableSeat(self.id, self.name, self.role)


class KeptPage(Texts, frozen=True):
    """This is one line of `pages.jsonl`. A GM who is not the host saves no player's private ones.

    A page whose head is neither here nor in the state has been deleted.
    """

    id: Id
    owner: Id | Literal[""]
    head: Page | None = None

    @property
    def row(self) -> Row:
        head = self.head.model_dump(mode="json") if self.head else None
        return Row(self.id, self.owner, head, self.text, self.secret)


class Campaign(Model):
    """This is all of `campaign.json`."""

    kind: str = KIND
    format: int = Field(ge=1)
    game: Name
    revision: Seq
    played: Time
    seats: list[KeptSeat] = Field(max_length=limits.SEATS + 1)  # and the shared screen's
    pictures: list[Id]
    state: dict[str, Any]
    pages: list[KeptPage] = []
    """Those that changed while `pages.jsonl` was written. Each stands in for its line there."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = {each.id for each in self.seats}
        if len(ids) < len(self.seats) or len(set(self.pictures)) < len(self.pictures):
            raise Refusal(_("A seat or a picture is listed twice."))
        if [each.id for each in self.seats if each.role == "gm"] != [GM]:
            raise Refusal(_("It must have one GM."))
        return self


class Beside(Model):
    """A rolling backup has this in place of its pictures, which are files beside it."""

    digests: dict[Id, Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]]
    """Each picture's id leads to the digest that names its file."""


def _showable(line: Line) -> Line:
    if any(die.face not in faces_of(die.sides) for die in line.dice) or "\0" in str(line):
        raise Refusal(_("This line cannot be shown."))
    if "\0" in line.audience:
        raise Refusal(_("Nobody could hear this line."))
    return line


def _storable(command: dict[str, Any]) -> dict[str, Any]:
    values.check(command)
    return command


class KeptEntry(Model):
    """This is one line of `story.jsonl`."""

    seq: Seq
    time: Time
    seat: Id | None
    command: Annotated[dict[str, Any], AfterValidator(_storable)]
    faces: list[int]
    changes: list[Change]
    undoes: Seq | None
    lines: list[Annotated[Line, AfterValidator(_showable)]]
