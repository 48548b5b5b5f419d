"""The part of the story that a page shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from inglenook import limits
from inglenook.engine.entry_view import EntryView, LineView
from inglenook.engine.seat import TableSeat
from inglenook.engine.story import News
from inglenook.messages import Message
from inglenook.table import story
from inglenook.table.campaigns import Member
from inglenook.table.chronicle import by_evening
from inglenook.table.transaction import Transaction
from inglenook.web.presenters.entries import EntryRow, roll_in

SHOWN = 30  # entries
TOGETHER = timedelta(seconds=15)

Faces = Mapping[tuple[str, int], str]
"""The address of each portrait, by its character's name and colour."""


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


def newest(transaction: Transaction, seat: TableSeat) -> list[EntryView]:
    """One more is fetched than is shown, to see if it is there."""
    return [story.seen(transaction, seat, each) for each in story.latest(transaction, seat)]


def read(
    member: Member, newest: list[EntryView], paging: Paging, faces: Faces, gm: Message
) -> "Story":
    found = newest
    if not paging.is_at_the_end:
        search = paging.search[: limits.NAME]
        found = story.read(
            member.table, member.seat, SHOWN + 1, paging.before, search, paging.after
        )
    shown = found[-SHOWN:] if paging.after is None else found[:SHOWN]
    return Story(
        _with_gm(shown, gm), len(found) > SHOWN, _with_gm(newest[-SHOWN:], gm), paging, faces
    )


def _with_gm(entries: list[EntryView], gm: Message) -> list[EntryView]:
    """Lines are stored under the GM's English title, and read under the reader's word for it."""
    stored, title = gm.english, str(gm)
    if stored == title:
        return entries

    def titled(line: LineView) -> LineView:
        return line.model_copy(update={"who": title}) if line.who == stored else line

    return [each.model_copy(update={"lines": [*map(titled, each.lines)]}) for each in entries]


@dataclass(frozen=True)
class Story:
    shown: list[EntryView]
    has_more: bool
    """Whether there are more entries in the direction of reading."""
    latest: list[EntryView]
    paging: Paging
    faces: Faces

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

    @property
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
    def rows(self) -> list[tuple[Message | None, EntryRow]]:
        """Each after the name of the day, if it begins an evening."""
        days = [day for day, _entry in by_evening(map(dict, self.shown))]
        return list(zip(days, self.rows_of(self.shown, self.search), strict=True))

    @property
    def just_now(self) -> list[EntryRow]:
        """The newest first."""
        return self.rows_of(self.latest)[:-4:-1]

    @property
    def announced(self) -> list[EntryView]:
        return self.latest[-5:]

    @cached_property
    def last_roll(self) -> EntryView | None:
        """The newest roll since a scene or heading; of several together, each keeps their own."""
        rolls: list[EntryView] = []
        for entry in self._standing:
            kinds = {line.kind for line in entry.lines}
            if kinds & {"scene", "heading"}:
                rolls.clear()
            if "roll" in kinds:
                rolls.append(entry)
        if not rolls:
            return None
        since = (datetime.fromisoformat(rolls[-1].time) - TOGETHER).isoformat()
        own = [entry for entry in rolls if entry.yours and entry.time >= since]
        return own[-1] if own and not own[-1].can_correct else rolls[-1]

    @cached_property
    def verdict(self) -> LineView | None:
        """The last that has been told of how the last roll went."""
        if not (roll := self.last_roll) or not (topic := roll_in(roll).shown.line.topic):
            return None
        since = [line for entry in self._standing if entry.seq > roll.seq for line in entry.lines]
        told = [line for line in since if line.topic == topic and line.news == "verdict"]
        return next((line for line in reversed(told) if line.result), None)

    def own_roll(self, news: News, character: str) -> EntryView | None:
        """The newest of the seat's own rolls that is such news of this character."""
        own = (
            entry
            for entry in reversed(self._standing)
            for line in entry.lines
            if entry.yours and (line.kind, line.news) == ("roll", news) and character in line.about
        )
        return next(own, None)

    def rows_of(self, entries: list[EntryView], search: str = "") -> list[EntryRow]:
        steps = [each.seq for each in entries if each.can_undo or each.yours]
        return [EntryRow(it, self._faces_in(it), it.seq in steps[-1:], search) for it in entries]

    @property
    def _standing(self) -> list[EntryView]:
        return [each for each in self.latest if not each.undone]

    def _faces_in(self, entry: EntryView) -> list[str | None]:
        """A line wears its speaker's newest portrait."""
        return [self.faces.get((line.who, line.colour)) for line in entry.lines]
