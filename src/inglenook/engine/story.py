"""A line of the story. It is finished when told: no later change of rules or names alters it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from inglenook.dice.sources import Die
from inglenook.engine.model import Model
from inglenook.engine.seat import ALL

Kind = Literal["event", "roll", "aside", "heading", "scene", "speech", "narration", "emote"]
Tone = Literal["", "great", "good", "bad", "awful"]

SPOKEN = ("speech", "narration", "emote")


class Line(Model):
    text: str
    kind: Kind = "event"
    audience: str = ALL
    who: str = ""
    colour: int = 0
    detail: str = ""
    dice: list[Die] = []
    result: str = ""
    tone: Tone = ""
    by_hand: bool = False
    """A roll whose faces were typed in, and not thrown by the table."""

    @property
    def remarks(self) -> str:
        faces = ", ".join(die.label for die in self.dice)
        return "; ".join(filter(None, [faces and f"threw {faces}", self.detail]))

    def __str__(self) -> str:
        """The whole line as plain text: who, what for, the faces and the result."""
        text = f"{self.who}: {self.text}" if self.kind == "speech" else self.text
        notes = self.remarks
        return text + (f": {self.result}" if self.result else "") + (f" ({notes})" if notes else "")


def rolls_by_hand(
    kinds: Sequence[str], typed: Sequence[int] | None, faces: Sequence[int]
) -> list[int]:
    """Which of an entry's lines show `typed` faces. If the table threw too, it threw after them."""
    if not typed:
        return []
    rolls = [n for n, kind in enumerate(kinds) if kind == "roll"]
    return rolls if len(typed) == len(faces) else rolls[:1]


class Telling(TypedDict, total=False):
    """What a rule may add to the text of a line."""

    kind: Kind
    detail: str
    dice: list[Die]
    result: str
    tone: Tone
