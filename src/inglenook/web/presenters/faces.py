"""The faces that are on offer."""

from typing import NamedTuple

from inglenook.engine.faces import STYLES, style_of, whole_face
from inglenook.engine.game import Choices
from inglenook.messages import Message

HANDFUL = 6


class Handful(NamedTuple):
    faces: list[str]
    style: str
    styles: dict[str, Message]
    more: str
    """The choice `faces` that brings the next handful."""


def handful(choices: Choices, wearer: str, worn: str = "person", count: int = HANDFUL) -> Handful:
    """The same until more are asked for, and different for each `wearer`, which is any id."""
    chosen, turn = choices.get("face-style", ""), choices.get("faces", "")
    style = chosen if chosen in STYLES else style_of(worn)
    faces = [whole_face(style, f"{wearer} {turn} {n}") for n in range(count)]
    return Handful(faces, style, STYLES, more=faces[0].partition("-")[2])
