"""What a sheet is made of. The PDF, the print view and the terminal each draw these."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from inglenook.engine.story import Tone

Size = Literal["a4", "letter"]


class Entry(NamedTuple):
    label: str
    value: str = ""
    note: str = ""


class Lines(NamedTuple):
    """Short facts, each on a ruled line."""

    title: str
    entries: list[Entry]
    across: int = 4


class Scores(NamedTuple):
    """Large numbers, side by side."""

    title: str
    entries: list[Entry]


class Listing(NamedTuple):
    title: str
    columns: dict[str, int]
    """Each heading, with its share of the width."""
    rows: list[list[str]]
    spare: list[list[str]]
    """Further rows, for a pencil."""
    across: int = 1


class Rank(NamedTuple):
    talent: str
    aptitude: str
    note: str
    faces: list[Tone]


class Grid(NamedTuple):
    """What each face of the die means, for each Talent."""

    title: str
    ranks: list[Rank]
    key: dict[Tone, str]


class Box(NamedTuple):
    label: str
    marked: bool
    word: str = ""


class Track(NamedTuple):
    """Boxes to tick off."""

    title: str
    boxes: list[Box]
    summary: str


class Prose(NamedTuple):
    title: str
    text: str
    lines: int
    """The room to leave on a blank sheet."""


Block = Lines | Scores | Listing | Grid | Track | Prose

STAND_INS = "The tables here are house rules. Inglenook’s defaults for them are stand-ins."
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


def empty_rows(count: int, columns: int) -> list[list[str]]:
    return [[""] * columns for _ in range(count)]
