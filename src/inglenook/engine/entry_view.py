"""What a seat is given of one entry of the story."""

from pydantic import JsonValue

from inglenook.dice.sources import Die
from inglenook.engine.model import Values
from inglenook.engine.story import Kind, News, Tone, as_read
from inglenook.engine.view import View, withheld


class LineView(View):
    """A `Line`, in the reader's language."""

    text: str
    kind: Kind = "event"
    audience: str
    who: str = ""
    colour: int = 0
    face: str = ""
    detail: str = ""
    working: str = ""
    """A roll's sum with each term named, which pages show in place of its detail."""
    dice: list[Die] = []
    result: str = ""
    tone: Tone = ""
    by_hand: bool = False
    news: News = ""
    about: list[str] = []
    """The ids of the characters whom it concerns, starting with whoever did it."""
    topic: str = ""
    """The id of the roll, award or other thing that it tells of."""

    @classmethod
    def of(cls, stored: Values) -> "LineView":
        return cls(**as_read(stored))


class EntryView(View):
    seq: int
    time: str
    lines: list[LineView]
    yours: bool
    by_hand: bool
    undone: bool
    can_undo: bool
    can_correct: dict[str, JsonValue] | None = withheld()
    """For the GM: the fields of a roll that may be put right, with their present values."""
