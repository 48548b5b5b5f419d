"""What an archive holds. It is a ZIP file, with no key, invite or code anywhere in it."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from inglenook import limits
from inglenook.dice.sources import faces_of
from inglenook.engine.model import Id, Model, Name, Text
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, Role, TableSeat
from inglenook.engine.story import Line
from inglenook.store import values
from inglenook.table.changes import Change

SUFFIX = ".inglenook"  # Safari would unpack a download that ends in .zip
KIND = "Inglenook campaign"
CAMPAIGN = "campaign.json"
STORY = "story.jsonl"
PICTURE = "pictures/{}.webp"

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


class Campaign(Model):
    """All of `campaign.json`."""

    kind: str = KIND
    format: int = Field(ge=1)
    game: Name
    revision: Seq
    played: Time
    seats: list[KeptSeat] = Field(max_length=limits.SEATS + 1)  # and the shared screen's
    pictures: list[Id]
    state: dict[str, Any]
    notes: dict[Id, Text]
    """Private notes, by seat. A GM who is not the host saves only their own."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = {each.id for each in self.seats}
        if len(ids) < len(self.seats) or len(set(self.pictures)) < len(self.pictures):
            raise Refusal("A seat or a picture is listed twice.")
        if [each.id for each in self.seats if each.role == "gm"] != [GM]:
            raise Refusal("It must have one GM.")
        return self


def _showable(line: Line) -> Line:
    if any(die.face not in faces_of(die.sides) for die in line.dice) or "\0" in str(line):
        raise Refusal("This line cannot be shown.")
    if "\0" in line.audience:
        raise Refusal("Nobody could hear this line.")
    return line


def _storable(command: dict[str, Any]) -> dict[str, Any]:
    values.check(command)
    return command


class KeptEntry(Model):
    """One line of `story.jsonl`."""

    seq: Seq
    time: Time
    seat: Id | None
    command: Annotated[dict[str, Any], AfterValidator(_storable)]
    faces: list[int]
    changes: list[Change]
    undoes: Seq | None
    lines: list[Annotated[Line, AfterValidator(_showable)]]
