"""A line of the story. It is finished when told: no later change of rules or names alters it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypedDict, get_args

from pydantic import JsonValue, model_validator

from inglenook.dice.sources import Die
from inglenook.engine.model import Model, Values
from inglenook.engine.seat import ALL
from inglenook.engine.stored_messages import packed, unpacked
from inglenook.languages import ENGLISH
from inglenook.messages import Message, _, joined, language, verbatim

Kind = Literal["event", "roll", "aside", "heading", "scene", "speech", "narration", "emote"]
Tone = Literal["", "great", "good", "bad", "awful"]

News = Literal[
    "",
    "whisper",
    "request",
    "turn",
    "damage",
    "healing",
    "condition",
    "gift",
    "help",
    "verdict",
    "experience",
    "arrival",
    "handout",
    "picture",
    "oracle",
    "recap",
]
"""What a line means to those whom it is about, where its kind does not say."""
Part = Literal["who", "text", "detail", "working", "result"]

SPOKEN = ("speech", "narration", "emote")
PARTS = get_args(Part)
# What a stored line leaves out.
_ABSENT = {"face": "", "news": "", "about": [], "topic": "", "working": ""}


class Person(NamedTuple):
    """Someone from the notebook, as the players know them."""

    name: str
    face: str


class Line(Model):
    """Give it messages: it keeps their English, and the messages for readers of other languages."""

    text: str
    kind: Kind = "event"
    audience: str = ALL
    who: str = ""
    colour: int = 0
    face: str = ""
    """That of `who` at the time, unless that is a seat."""
    detail: str = ""
    working: str = ""
    """A roll's sum with each term named, which pages show in place of its detail."""
    dice: list[Die] = []
    result: str = ""
    tone: Tone = ""
    by_hand: bool = False
    """A roll whose faces were typed in, and not thrown by the table."""
    news: News = ""
    about: list[str] = []
    """The ids of the characters whom it concerns, starting with whoever did it."""
    topic: str = ""
    """The id of the roll, award or other thing that it tells of."""
    messages: dict[Part, JsonValue] = {}
    """Format 1's lines have none, and neither has what a person typed."""

    @model_validator(mode="before")
    @classmethod
    def _from_messages(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {key: value for key, value in given.items() if value is not None}
        told = {part: given[part] for part in PARTS if isinstance(given.get(part), Message)}
        english = {part: message.english for part, message in told.items()}
        kept = {part: packed(it) for part, it in told.items() if it != verbatim(english[part])}
        return given | english | ({"messages": kept} if kept else {})

    def message(self, part: Part) -> Message:
        """A stored message that no longer makes a sentence gives way to its English."""
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            message: Message = unpacked(self.messages[part])
            if message.english == getattr(self, part):
                return message
        return verbatim(getattr(self, part))

    def stored(self) -> Values:
        empty = {name for name in (*_ABSENT, "messages") if not getattr(self, name)}
        return self.model_dump(mode="json", exclude=empty)

    @property
    def remarks(self) -> Message | None:
        faces = ", ".join(die.label for die in self.dice)
        threw = _("threw {faces}", faces=faces) if faces else None
        return joined([threw, self.detail and self.message("detail")], "; ")

    @property
    def in_full(self) -> Message:
        """The whole line as plain text: who, what for, the faces and the result."""
        speaker = self.message("who") if self.who and self.kind == "speech" else ""
        said = joined([speaker, self.message("text"), self.result and self.message("result")], ": ")
        if remarks := self.remarks:
            return _("{line} ({remarks})", line=said or "", remarks=remarks)
        return said or verbatim("")

    def __str__(self) -> str:
        return str(self.in_full)


def as_read(stored: Values) -> Values:
    """A stored line as a seat is given it, in the reader's language."""
    line = {key: value for key, value in (_ABSENT | stored).items() if key != "messages"}
    if language() is not ENGLISH:
        told = Line(**stored)
        line |= {part: str(told.message(part)) for part in told.messages}
    return line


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
    detail: Message | None
    working: Message | None
    dice: list[Die]
    result: Message
    tone: Tone
    by_hand: bool
    news: News
    topic: str
