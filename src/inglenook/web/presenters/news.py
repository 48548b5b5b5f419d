"""What has lately happened to one seat, and what it may not have read.

This looks through a seat's newest entries at every tap, so it puts none of them into words.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from inglenook.engine.faces import ALLY
from inglenook.engine.model import Values
from inglenook.engine.once import one_copy
from inglenook.engine.seat import GM
from inglenook.engine.story import SPOKEN
from inglenook.table.heard import Heard

LETTERS = ("whisper", "handout")
"""These wait to be read. Other news passes once the seat plays on."""
CALLS = ("request", "help")
GRACE = 20  # seconds in which someone else's roll does not push news aside


class NewsReader(NamedTuple):
    seat: str
    characters: tuple[str, ...]

    def is_concerned_by(self, audience: str, about: list[str]) -> bool:
        return self.seat in audience.split() or any(id in self.characters for id in about)

    def is_touched_by(self, line: Values) -> bool:
        """The GM brings about all news but a player's whisper."""
        if self.seat == GM or line["news"] == "whisper":
            return bool(line["news"] == "whisper")
        if line["news"] == "handout":
            return True
        if line["news"] in ("turn", *CALLS):
            return self.is_concerned_by(line["audience"], line.get("about", []))
        is_involved = not set(self.characters).isdisjoint(line.get("about", ()))
        return is_involved and line["news"] != "arrival" and parties(line)[0] in self.characters


def parties(line: Values) -> tuple[str, str]:
    """The ids of whom it befalls and of who brought it about. Either may be empty."""
    first, second = [*line.get("about", []), "", ""][:2]
    return (second, first) if _names(line, "attacker") or _names(line, "giver") else (first, second)


def _names(line: Values, value: str) -> bool:
    """Whether its sentence was told with a value of this name."""
    told = line.get("messages", {}).get("text")
    return isinstance(told, dict) and value in told.get("values", ())


class Happening(NamedTuple):
    """The lines of one entry that are news to the seat, as they are stored."""

    seq: int
    time: float
    lines: list[Values]

    @property
    def is_a_letter(self) -> bool:
        return self.lines[0]["news"] in LETTERS

    @property
    def handed_page(self) -> str | None:
        return self.lines[0].get("topic") if self.lines[0]["news"] == "handout" else None


@dataclass(frozen=True, slots=True)
class Bearing:
    """How one entry bears on a seat's news."""

    reader: NewsReader
    spoken: bool
    closes: bool
    """Whether it lets all older news pass but letters."""
    overtakes: bool
    friend_rolls: bool = False
    fills_the_notebook: bool = False
    happening: Happening | None = None
    whispers: tuple[Values, ...] = ()
    """The seat's own."""


def _bearing(entry: Heard, reader: NewsReader) -> Bearing:
    """It is kept with the entry. Most are much like others, and are then one and the same."""
    bearing: Bearing | None = entry.bearing
    if bearing is None or bearing.reader != reader:
        bearing = _worked_out(entry, reader)
        bearing = bearing if bearing.happening or bearing.whispers else one_copy(bearing)
    entry.bearing = bearing
    return bearing


def _worked_out(entry: Heard, reader: NewsReader) -> Bearing:
    lines = entry.stored
    spoken = any(line["kind"] in SPOKEN for line in lines)
    if entry.yours:
        plays_on = any(line["kind"] not in SPOKEN for line in lines)
        whispers = tuple(line for line in lines if line.get("news") == "whisper")
        return Bearing(reader, spoken, closes=plays_on, overtakes=plays_on, whispers=whispers)
    mine = [line for line in lines if line.get("news") and reader.is_touched_by(line)]
    rolls = [line for line in lines if line["kind"] == "roll"]
    news = [line for line in mine if not _has_a_card(line)]
    is_called = any(map(_calls, mine))
    return Bearing(
        reader,
        spoken,
        closes=any(line["kind"] == "scene" or line.get("news") == "recap" for line in lines),
        overtakes=is_called or (reader.seat == GM and bool(rolls)),
        friend_rolls=any(each.get("colour", 0) not in (0, ALLY) for each in rolls),
        fills_the_notebook=any(it["news"] == "handout" or _names(it, "thing") for it in mine),
        happening=Happening(entry.seq, entry.time, news) if news else None,
    )


def _calls(line: Values) -> bool:
    """A heading that begins everyone's turn opens a fight or a round."""
    opens_a_round = (line["news"], line["kind"]) == ("turn", "heading")
    return opens_a_round or line["news"] in (*CALLS, "experience")


class Lately:
    def __init__(
        self,
        latest: list[Heard],
        reader: NewsReader,
        whispers: list[Heard],
        knows: Callable[[str], bool],
    ) -> None:
        """`whispers` are older than the `latest`, and wait all the same."""
        self.withdrawn: set[int] = set()
        """The entries that handed over a page which has since been taken back or deleted."""
        self.happenings: list[Happening] = []
        """The oldest first."""
        self.overtaken = 0
        """News from before this entry gives way to what has come since."""
        self.marks: Values = {"story": [], "notebook": [], "acted": 0, "spoke": 0}
        """The entries that each tab has to be read, and the seat's own last deed and words."""
        self.marks["from"] = latest[0].seq if latest else 0
        for entry in whispers:
            if not entry.told.undone:
                self._hears(entry, _bearing(entry, reader))
                self.overtaken = entry.seq + 1
        for entry in latest:
            if not entry.told.undone:
                self._takes_in(entry, _bearing(entry, reader), knows)

    def _hears(self, entry: Heard, bearing: Bearing) -> None:
        if self.happenings:
            self._moves_on(entry, bearing)
        if bearing.overtakes:
            self.overtaken = entry.seq
        if bearing.happening:
            self.happenings.append(bearing.happening)

    def _takes_in(self, entry: Heard, bearing: Bearing, knows: Callable[[str], bool]) -> None:
        if (page := bearing.happening and bearing.happening.handed_page) and not knows(page):
            self.withdrawn.add(entry.seq)
            return
        if page:
            self.happenings = [each for each in self.happenings if each.handed_page != page]
        self._hears(entry, bearing)
        if bearing.fills_the_notebook:
            self.marks["notebook"].append(entry.seq)
        if entry.yours:
            self.marks["acted"] = entry.seq
            if bearing.spoken:
                self.marks["spoke"] = entry.seq
        elif bearing.spoken:
            self.marks["story"].append(entry.seq)

    def _moves_on(self, entry: Heard, bearing: Bearing) -> None:
        """A player would rather know of their wound than of the next foe's roll."""
        if bearing.closes:
            self.happenings = [each for each in self.happenings if each.is_a_letter]
        for whisper in bearing.whispers:
            self.happenings = [each for each in self.happenings if not _answers(whisper, each)]
        is_stale = bool(self.happenings) and entry.time > self.happenings[-1].time + GRACE
        if is_stale and bearing.friend_rolls:
            self.overtaken = entry.seq


def _answers(whisper: Values, happening: Happening) -> bool:
    asked = happening.lines[0]
    between = set(whisper["audience"].split()) & set(asked["audience"].split())
    return asked["news"] == "whisper" and bool(between)


def _has_a_card(line: Values) -> bool:
    """A call and a turn come with a prompt, and a roll's own card says how it went."""
    if line["news"] == "turn":
        return line.get("tone") == "good"
    if line["news"] == "verdict":
        return not line.get("result")
    return line["news"] in CALLS or line["kind"] == "roll"
