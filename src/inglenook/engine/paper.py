"""What a sheet is made of. The PDF, the print view and the terminal each draw these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from inglenook.engine.story import Tone
from inglenook.messages import Message, _

Size = Literal["a4", "letter"]


Wording = Message | str
"""Our own words, or else what a person typed."""


class Fact(NamedTuple):
    label: Wording
    value: Wording = ""
    note: Wording = ""


class Lines(NamedTuple):
    """Short facts, each on a ruled line."""

    title: Wording
    entries: list[Fact]
    across: int = 4
    remark: Wording = ""
    """It stands beside the title."""


class Scores(NamedTuple):
    """Large numbers, side by side."""

    title: Wording
    entries: list[Fact]
    remark: Wording = ""


class Listing(NamedTuple):
    title: Wording
    columns: Mapping[Any, int]
    """Each heading, with its share of the width."""
    rows: Sequence[Sequence[Wording]]
    spare: Sequence[Sequence[Wording]]
    """Further rows, for a pencil."""
    across: int = 1
    remark: Wording = ""


class Rank(NamedTuple):
    talent: Wording
    aptitude: Wording
    note: Wording
    faces: list[Tone]


class Grid(NamedTuple):
    """What each face of the die means, for each Talent."""

    title: Wording
    ranks: list[Rank]
    key: Mapping[Tone, Wording]
    remark: Wording = ""


class TrackBox(NamedTuple):
    label: str
    marked: bool
    word: Wording = ""


class Track(NamedTuple):
    """Boxes to tick off."""

    title: Wording
    boxes: list[TrackBox]
    remark: Wording


class Prose(NamedTuple):
    title: Wording
    text: str
    lines: int
    """The room to leave on a blank sheet."""
    remark: Wording = ""


Block = Lines | Scores | Listing | Grid | Track | Prose

STAND_INS = _("The tables here are house rules. Inglenook’s defaults for them are stand-ins.")
SYMBOLS: dict[Tone, str] = {"great": "★", "good": "✓", "bad": "–", "awful": "✕"}


@dataclass(frozen=True)
class Paper:
    """With no name, it is a blank sheet."""

    game: str
    name: str
    tagline: str
    blocks: list[Block]
    portrait: bytes | None = field(default=None, repr=False)


def shown(value: object) -> str:
    """A value that may be missing, as text."""
    return "" if value is None else str(value)


def empty_rows(count: int, columns: int) -> list[list[Any]]:
    return [[""] * columns for _row in range(count)]
