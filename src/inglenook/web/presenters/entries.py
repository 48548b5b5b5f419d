"""One entry of the story, as a page shows it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup, escape

from inglenook import limits
from inglenook.engine import searching
from inglenook.engine.entry_view import LineView
from inglenook.engine.faces import PERSON
from inglenook.engine.seat import ALL
from inglenook.engine.story import SPOKEN, Line
from inglenook.languages import Language
from inglenook.messages import language
from inglenook.table.heard import Heard, Share
from inglenook.web.presenters.dice import climb
from inglenook.web.presenters.formats import opening_of

MARKS = 100  # in one text, shared among the words of a search


class Speaker(NamedTuple):
    id: str
    name: str
    colour: int | str
    face: str
    photo: str | None = None


Faces = frozenset[Speaker]
"""Those whose lines wear their newest face: the party, and anyone with a portrait."""


@dataclass(frozen=True)
class ShownLine:
    line: LineView
    faces: Faces = frozenset()
    search: str = ""

    @property
    def speaker(self) -> Speaker:
        """Anyone else's line wears the face that it was told with, also once they are gone."""
        line = self.line
        if line.colour == PERSON:
            return Speaker("", line.who, "person", line.face)
        as_told = Speaker("", line.who, line.colour, line.face)
        return next(filter(self._is_by, self.faces), as_told)

    def _is_by(self, speaker: Speaker) -> bool:
        """Format 1's lines have no face, and tell whose they are only by name and colour."""
        if self.line.face:
            return speaker.id in self.line.about[:1]
        return (speaker.name, speaker.colour) == (self.line.who, self.line.colour)

    @property
    def secret(self) -> bool:
        return self.line.audience != ALL

    @property
    def by_a_foe(self) -> bool:
        return is_by_a_foe(self.line)

    @property
    def text(self) -> str:
        """Whoever speaks is named in bold, and so is whoever a sentence starts with."""
        who, text = self.line.who, self.line.text
        if self.line.kind == "speech":
            return Markup("<b>{}:</b> {}").format(self._marked(who), self._marked(text))
        is_one_of_many = self.line.news == "arrival" and len(self.line.about) > 1
        if who and text.startswith(who) and self.line.kind != "aside" and not is_one_of_many:
            rest = text.removeprefix(who)
            return Markup("<b>{}</b>{}").format(self._marked(who), self._marked(rest))
        return self._marked(text)

    @property
    def detail(self) -> str:
        return self._marked(self.line.working or self.line.detail)

    @property
    def result(self) -> str:
        return self._marked(self.line.result)

    def _marked(self, text: str) -> str:
        return marked(text, self.search)


class ShownLines(NamedTuple):
    share: Share
    faces: Faces
    search: str

    @property
    def lines(self) -> list[ShownLine]:
        return [ShownLine(each, self.faces, self.search) for each in self.share.lines]


@dataclass(slots=True)
class EntryRow:
    """Seats whose rows look alike share one drawing. Its lines are read only if it is drawn."""

    seq: int
    undone: bool
    can_undo: bool
    is_last_step: bool
    is_withdrawn: bool
    shown: ShownLines
    fingerprint: int = field(init=False)

    def __post_init__(self) -> None:
        marks = self.undone, self.can_undo, self.is_last_step, self.is_withdrawn
        self.fingerprint = hash((self.seq, marks, self.shown))

    @property
    def opening(self) -> str:
        return opening_of(self._lines[0].text, 60)

    @property
    def previous(self) -> int:
        return self.seq - 1

    @property
    def handed_page(self) -> str | None:
        """The page that the entry tells of, for as long as it is shared."""
        handed = (line.topic for line in self._lines if line.news == "handout")
        return None if self.undone or self.is_withdrawn else next(handed, None)

    @property
    def has_dice(self) -> bool:
        return any(line.dice for line in self._lines)

    @property
    def undone_at_once(self) -> bool:
        """A seat's last step has an Undo of its own. Rolls and words are undone in a panel."""
        return self.is_last_step and not any(it.kind in ("roll", *SPOKEN) for it in self._lines)

    @property
    def _lines(self) -> list[LineView]:
        return self.shown.share.lines


@lru_cache(2048)
def entry_row(
    entry: Heard, faces: Faces, search: str = "", is_last: bool = False, is_withdrawn: bool = False
) -> EntryRow:
    shown = ShownLines(entry.share, faces, search)
    is_last_step = is_last and entry.can_undo
    return EntryRow(entry.seq, entry.undone, entry.can_undo, is_last_step, is_withdrawn, shown)


Mood = Literal["", "epic", "dire"]
_AGAINST: dict[Mood, Mood] = {"": "", "epic": "dire", "dire": "epic"}


def is_by_a_foe(line: LineView) -> bool:
    return bool(line.who and line.about) and line.colour == 0


def mood_of(line: LineView) -> Mood:
    """An open d10 climbs by two 10s, or falls by one, about once in a hundred throws."""
    if line.tone == "great" or climb(line.dice) > 1:
        return "epic"
    return "dire" if line.tone == "awful" or climb(line.dice) < 0 else ""


def is_rescue(line: LineView) -> bool:
    """Whether it tells that help has ended well."""
    return line.news == "help" and line.kind != "roll" and line.tone in ("good", "great")


class LargeRoll(NamedTuple):
    shown: ShownLine
    asides: list[str]
    mood: Mood
    """From the party's side."""
    row: str
    """The words that were rolled on a page's table. They take the number's place."""


def row_of(entry: Heard, roll: LineView) -> str:
    """Whoever rolls blind has no result, and is not told the row."""
    return roll.detail if roll.result and entry.tells_a_row else ""


def roll_in(entry: Heard) -> LargeRoll:
    """The entry's first roll with dice, or else its first roll."""
    rolls = [line for line in entry.lines if line.kind == "roll"]
    roll = next((line for line in rolls if line.dice), rolls[0])
    mood: Mood = "epic" if any(map(is_rescue, entry.lines)) else mood_of(roll)
    return LargeRoll(
        shown=ShownLine(roll),
        asides=[line.text for line in entry.lines if line.kind == "aside"],
        mood=_AGAINST[mood] if is_by_a_foe(roll) else mood,
        row=row_of(entry, roll),
    )


def spoken(entry: Heard) -> str:
    """What a screen reader says when the entry arrives."""
    return _spoken(entry.share, language())


@lru_cache(16)
def _spoken(share: Share, _language: Language) -> str:
    return opening_of(". ".join(str(Line(**vars(line))) for line in share.lines), 300)


def marked(text: str, search: str) -> str:
    """Text, with the words that were searched for marked."""
    words = searching.words_of(search[: limits.NAME])
    if not words:
        return text
    pieces, done = [], 0
    for start, end in searching.places(words, text, most=max(1, MARKS // len(words))):
        if end > done:  # one word may lie inside another
            start = max(start, done)
            pieces.append(f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>")
            done = end
    return Markup("".join(pieces)) + text[done:]
