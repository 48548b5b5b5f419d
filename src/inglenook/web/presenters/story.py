"""The part of the story that a page shows."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import pairwise, takewhile
from typing import NamedTuple

from inglenook import limits
from inglenook.engine.entry_view import LineView
from inglenook.engine.once import cached_property
from inglenook.engine.story import News
from inglenook.table import story
from inglenook.table.campaigns import Member
from inglenook.table.chronicle import BREAK
from inglenook.table.heard import Heard
from inglenook.table.transaction import LATEST
from inglenook.web.presenters.entries import EntryRow, Faces, entry_row, roll_in
from inglenook.web.watching import followed

SHOWN = LATEST - 1  # entries
TOGETHER = 15  # seconds
BREAKS = {"scene", "heading"}


class Paging(NamedTuple):
    """Where in the story a seat is reading. By default, at its end."""

    before: int | None = None
    after: int | None = None
    search: str = ""
    pinned: bool = False
    """They have scrolled back, and the lines that they are reading must stay."""

    @property
    def is_at_the_end(self) -> bool:
        return self.before is None and self.after is None and not self.search


AT_THE_END = Paging()


class Answered(NamedTuple):
    seq: int
    line: LineView


class Evening(NamedTuple):
    begins: int
    day: date
    rows: list[EntryRow]

    @property
    def fingerprint(self) -> tuple[object, ...]:
        return self.day, *[each.fingerprint for each in self.rows]


def read(
    member: Member,
    newest: list[Heard],
    paging: Paging,
    faces: Faces,
    withdrawn: Callable[[list[Heard]], set[int]],
) -> "ShownStory":
    """One more entry is fetched than is shown, to see if it is there."""
    found = newest
    if not paging.is_at_the_end:
        search = paging.search[: limits.NAME]
        found = story.read(member.table, member.seat, LATEST, paging.before, search, paging.after)
    shown = found[-SHOWN:] if paging.after is None else found[:SHOWN]
    gone = frozenset(withdrawn(found) | withdrawn(newest))
    return ShownStory(shown, len(found) > SHOWN, newest[-SHOWN:], paging, faces, gone)


@followed
@dataclass(frozen=True)
class ShownStory:
    shown: list[Heard]
    has_more: bool
    """Whether there are more entries in the direction of reading."""
    latest: list[Heard]
    paging: Paging
    faces: Faces
    withdrawn: frozenset[int]
    """The entries that handed over a page which the seat no longer has."""

    @property
    def search(self) -> str:
        return self.paging.search

    @property
    def onward(self) -> bool:
        """Whether it is being read from the top down."""
        return self.paging.after is not None and not self.paging.pinned

    @property
    def is_paging(self) -> bool:
        return self.onward or bool(self.search) or self.paging.before is not None

    @cached_property
    def earlier(self) -> int | None:
        """The entry before which there is more to read."""
        has_earlier = self.has_more if self.paging.after is None else self.paging.after > 0
        return self.shown[0].seq if self.shown and has_earlier else None

    @property
    def later(self) -> int | None:
        """The entry after which there is more to read."""
        before, after = self.paging.before, self.paging.after
        has_later = before is not None if after is None else self.has_more
        return self.shown[-1].seq if self.shown and has_later and not self.paging.pinned else None

    @property
    def starts_after(self) -> int:
        return self.earlier - 1 if self.earlier else 0

    @property
    def newest(self) -> int | None:
        return self.latest[-1].seq if self.latest else None

    @property
    def evenings(self) -> list[Evening]:
        shown, rows = self.shown, self._rows(self.shown, self.search)
        starts = [n for n in range(1, len(shown)) if shown[n].time - shown[n - 1].time > BREAK]
        return [
            Evening(shown[start].seq, date.fromtimestamp(shown[start].time), rows[start:end])
            for start, end in (pairwise([0, *starts, len(shown)]) if shown else ())
        ]

    @property
    def just_now(self) -> list[EntryRow]:
        """The newest first."""
        return self._rows(self.latest[-3:], "")[::-1]

    def _rows(self, entries: list[Heard], search: str) -> list[EntryRow]:
        faces, last, gone = self.faces, _last_step(entries), self.withdrawn
        return [entry_row(each, faces, search, each is last, each.seq in gone) for each in entries]

    @property
    def announced(self) -> list[Heard]:
        return self.latest[-5:]

    @cached_property
    def last_roll(self) -> Heard | None:
        """The newest roll since a scene or heading; of several together, each keeps their own."""
        since = takewhile(_goes_on, reversed(self._standing))
        rolls = (each for each in since if "roll" in each.kinds)
        if (newest := next(rolls, None)) is None or newest.yours:
            return newest
        together = takewhile(lambda each: each.time >= newest.time - TOGETHER, rolls)
        own = next((each for each in together if each.yours), None)
        return own if own and not own.can_correct else newest

    @cached_property
    def topic(self) -> str | None:
        """That of the last roll, if there is one. Plain dice have an empty one."""
        return roll_in(self.last_roll).shown.line.topic if self.last_roll else None

    @cached_property
    def verdict(self) -> LineView | None:
        """The last that has been told of how the last roll went."""
        if not (roll := self.last_roll) or not (topic := self.topic):
            return None
        since = [line for entry in self._standing if entry.seq > roll.seq for line in entry.lines]
        told = [line for line in since if line.topic == topic and line.news == "verdict"]
        return next((line for line in reversed(told) if line.result), None)

    @property
    def oracles_answer(self) -> Answered | None:
        """The newest in this scene."""
        since = takewhile(lambda each: "scene" not in each.kinds, reversed(self._standing))
        told = (Answered(entry.seq, line) for entry in since for line in entry.lines)
        return next((each for each in told if each.line.news == "oracle"), None)

    def is_by_hand(self, seq: int) -> bool:
        """Whether the roll in that entry was thrown by hand, if it is among the latest."""
        return any(roll_in(each).shown.line.by_hand for each in self.latest if each.seq == seq)

    def own_roll(self, news: News, character: str) -> Heard | None:
        """The newest of the seat's own rolls that is such news of this character."""
        own = (
            entry
            for entry in reversed(self._standing)
            for line in entry.lines
            if entry.yours and (line.kind, line.news) == ("roll", news) and character in line.about
        )
        return next(own, None)

    def own_roll_besides(self, topic: str) -> LineView | None:
        """The first line of the last roll, if the seat made it and it is not about this topic."""
        line = self.last_roll.lines[0] if self.last_roll and self.last_roll.yours else None
        return line if line and line.topic != topic else None

    @cached_property
    def _standing(self) -> list[Heard]:
        return [each for each in self.latest if not each.told.undone]


def _last_step(entries: list[Heard]) -> Heard | None:
    return next((it for it in reversed(entries) if it.can_undo or it.yours), None)


def _goes_on(entry: Heard) -> bool:
    """A roll that comes with a heading, as a round's does, is the first since it."""
    return "roll" in entry.kinds or entry.kinds.isdisjoint(BREAKS)
