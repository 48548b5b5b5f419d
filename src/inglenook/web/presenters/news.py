"""What has lately happened to one seat, and what it may not have read.

This looks through a seat's newest entries at every tap, so it puts none of them into words.
"""

from typing import NamedTuple

from inglenook.engine.faces import ALLY
from inglenook.engine.model import Values
from inglenook.engine.seat import GM
from inglenook.engine.story import SPOKEN
from inglenook.table.story import Heard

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


class Lately:
    def __init__(self, latest: list[Heard], reader: NewsReader) -> None:
        self._reader = reader
        self.happenings: list[Happening] = []
        """The oldest first."""
        self.overtaken = 0
        """News from before this entry gives way to what has come since."""
        self.marks: Values = {"story": [], "notebook": [], "acted": 0, "spoke": 0}
        """The entries that each tab has to be read, and the seat's own last deed and words."""
        self.marks["from"] = latest[0].seq if latest else 0
        for entry in latest:
            if entry.undone:
                continue
            if entry.yours:
                self._plays_on(entry)
            else:
                self._hears(entry)

    def _plays_on(self, entry: Heard) -> None:
        self.marks["acted"] = entry.seq
        for line in entry.stored:
            if line["kind"] in SPOKEN:
                self.marks["spoke"] = entry.seq
            else:
                self.overtaken = entry.seq
                self._let_pass()
            if line.get("news") == "whisper":
                self.happenings = [it for it in self.happenings if not _answers(line, it)]

    def _hears(self, entry: Heard) -> None:
        mine, is_spoken = [], False
        for line in entry.stored:
            kind, news = line["kind"], line.get("news")
            is_spoken |= kind in SPOKEN
            if news and self._reader.is_touched_by(line):
                mine.append(line)
            if kind == "scene" or news == "recap":
                self._let_pass()
            elif kind == "roll" and self._is_pushed_aside(line, entry.time):
                self.overtaken = entry.seq
        if is_spoken:
            self.marks["story"].append(entry.seq)
        if mine:
            self._takes_in(entry, mine)

    def _takes_in(self, entry: Heard, mine: list[Values]) -> None:
        if any(line["news"] == "handout" or _names(line, "thing") for line in mine):
            self.marks["notebook"].append(entry.seq)
        if any(line["news"] in (*CALLS, "experience") for line in mine):
            self.overtaken = entry.seq
        if news := [line for line in mine if not _has_a_card(line)]:
            self.happenings.append(Happening(entry.seq, entry.time, news))

    def _is_pushed_aside(self, roll: Values, time: float) -> bool:
        """A player would rather know of their wound than of the next foe's roll."""
        if self._reader.seat == GM:
            return True
        is_stale = bool(self.happenings) and time > self.happenings[-1].time + GRACE
        return is_stale and roll.get("colour", 0) not in (0, ALLY)

    def _let_pass(self) -> None:
        self.happenings = [each for each in self.happenings if each.is_a_letter]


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
