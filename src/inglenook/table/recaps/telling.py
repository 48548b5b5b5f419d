"""An evening in a few paragraphs. What a line means is read from its marks, never its words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from textwrap import shorten
from typing import NamedTuple

from inglenook import limits
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.rows import skimmed
from inglenook.engine.story import Line
from inglenook.messages import Message, _, briefly, joined, plural
from inglenook.table.chronicle import escaped
from inglenook.table.recaps.foes import Foes, npcs_in

SCENES = 20  # the last that are told of
DEEDS = 3  # gifts, and rescues, in one scene
LONG_THROW = 2  # dice that called for another, in a roll to remember

WINS = ("good", "great")

Names = dict[str, None]
"""In Markdown, each once, in the order in which they came up."""


class Thread(NamedTuple):
    """An unticked box, and the id of its page."""

    words: str
    page: str


@dataclass
class Episode:
    """What happened in one scene, or outside any."""

    title: str = ""
    joined: Names = field(default_factory=dict)
    met: Names = field(default_factory=dict)
    learned: Names = field(default_factory=dict)
    handed: Names = field(default_factory=dict)
    foes: Foes = field(default_factory=Foes)
    triumphs: Names = field(default_factory=dict)
    disasters: Names = field(default_factory=dict)
    rescues: dict[tuple[str, str], None] = field(default_factory=dict)
    gains: dict[str, Names] = field(default_factory=lambda: defaultdict(dict))

    def meetings(self) -> Iterator[Message]:
        if self.joined:
            joins = plural("{names} joined the story.", "{names} joined the story.", 0)
            yield _of(self.joined, joins)
        if self.met:
            yield _("You met {names}.", names=briefly([*self.met]))
        if self.learned:
            yield _("You learned of {names}.", names=briefly([*self.learned]))
        if self.handed:
            yield _("You were handed {names}.", names=briefly([*self.handed]))
        yield from self.foes.told()

    def deeds(self) -> Iterator[Message]:
        if self.disasters:
            yield _("Things went terribly wrong for {names}.", names=briefly([*self.disasters]))
        for buddy, friend in [*self.rescues][:DEEDS]:
            yield _("When {friend} failed, {buddy} helped.", buddy=buddy, friend=friend)
        if self.triumphs:
            glory = plural("{names} had a moment of glory.", "{names} had moments of glory.", 0)
            yield _of(self.triumphs, glory)
        for name, things in [*self.gains.items()][:DEEDS]:
            yield _("{name} came away with {things}.", name=name, things=briefly([*things]))

    def __str__(self) -> str:
        heading = self.title and f"**{self.title}**"
        return str(joined([heading, joined([*self.meetings(), *self.deeds()], " ")], " — ") or "")


def _of(names: Names, sentence: Message) -> Message:
    """A sentence whose verb agrees with these names."""
    return sentence.with_values(n=len(names), names=briefly([*names]))


class Listener:
    """Follows an evening, knowing only what `everyone` does."""

    def __init__(self, everyone: Reading) -> None:
        self.everyone, self.cast = everyone, skimmed(everyone.state.characters)
        self.now = Episode()
        self.episodes = {"": self.now}
        """By their scenes. A second visit adds to the first."""
        self.grown: Names = {}
        self.mentioned = set[str]()
        in_sight = (each for each in self.cast.values() if each.npc and not each.hidden)
        self.npcs = {each.id: each.name for each in in_sight}

    def hears(self, line: Line) -> None:
        now, party = self.now, self._heroes(line.about)
        self.npcs |= npcs_in(line)
        if line.topic not in self.everyone.known:  # Someone with a page is met, by its link.
            now.foes.hear(line, self.npcs)
        if line.kind == "scene":
            title = escaped(str(line.message("text")))
            self.now = self.episodes.setdefault(line.topic or title, Episode(title))
        elif line.news in ("arrival", "handout") and line.topic in self.everyone.known:
            self._hears_of_a_page(line)
        elif line.news == "gift":
            self._hears_of_a_gift(line, party)
        elif line.news == "arrival":
            now.joined |= dict.fromkeys(party)
        elif line.news == "experience":
            self.grown |= dict.fromkeys(party if line.tone == "good" else ())
        elif (line.news, line.kind) == ("help", "event") and line.tone in WINS and party[1:]:
            now.rescues[party[1], party[0]] = None
        elif doer := self._heroes(line.about[:1]):
            self._hears_of_a_deed(line, doer[0])

    def _hears_of_a_gift(self, line: Line, party: list[str]) -> None:
        """A thing that only its owner has the page of goes by the name that everyone heard."""
        now, heard = self.now, line.message("text").values.get("thing")
        if party and heard:
            is_known = line.topic in self.everyone.known
            thing = self.link(line.topic) if is_known else escaped(str(heard))
            now.learned.pop(thing, None)
            now.gains[party[0]][thing] = None

    def _hears_of_a_page(self, line: Line) -> None:
        now, link = self.now, self.link(line.topic)
        if line.topic not in self.mentioned:
            match self.everyone.known[line.topic].kind, line.news:
                case "person", "arrival":
                    now.met[link] = None
                case "handout", "handout":
                    now.handed[link] = None
                case _:
                    now.learned[link] = None
        elif line.news == "arrival" and link in now.learned:
            now.met[link] = now.learned.pop(link)
        self.mentioned.add(line.topic)

    def _hears_of_a_deed(self, line: Line, doer: str) -> None:
        """An open die that runs on and on upwards is as good as an Epic result."""
        now, again = self.now, [die for die in line.dice if die.mark == "again"]
        soars = len(again) >= LONG_THROW and all(die.face == die.sides for die in again)
        if line.tone == "great" or soars:
            now.triumphs[doer] = None
        elif line.tone == "awful":
            now.disasters[doer] = None

    def link(self, id: str) -> str:
        page = self.everyone.known[id]
        return f"[[{self.everyone.target(id, page.told_name, '')}]]"

    def _heroes(self, ids: list[str]) -> list[str]:
        here = (self.cast[id] for id in ids if id in self.cast)
        return [escaped(each.name) for each in here if not each.npc]


def told(lines: Iterable[Line], threads: Iterable[Thread], everyone: Reading) -> str:
    listener = Listener(everyone)
    for line in lines:
        listener.hears(line)
    paragraphs = [*filter(None, map(str, listener.episodes.values()))][-SCENES:]
    if listener.grown:
        grew = plural("{names} gained experience.", "{names} gained experience.", 0)
        paragraphs.append(str(_of(listener.grown, grew)))
    if still_open := [_still_open(each, listener) for each in threads]:
        heading = _("Still open")
        paragraphs.append("\n".join([f"**{heading}**", *still_open]))
    while len(text := "\n\n".join(paragraphs)) > limits.TEXT:
        del paragraphs[0]
    return text


def _still_open(thread: Thread, listener: Listener) -> str:
    """It is no box of its own, or it would stay open when the one on its page is ticked."""
    source = f" ({listener.link(thread.page)})" if thread.page in listener.everyone.known else ""
    return f"☐ {escaped(shorten(thread.words, limits.NAME, placeholder='…'))}{source}"
