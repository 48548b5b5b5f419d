"""Undoing an entry, and correcting a roll. Each is a new entry that names its target."""

from typing import Any, Literal

from pydantic import Field, JsonValue

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.story import SPOKEN, Line
from inglenook.store.journal import Entry, Journal
from inglenook.table import changes


class Undo(Command):
    """Take an entry back. A roll stays in the story, struck through."""

    senders = ANYONE
    type: Literal["undo"] = "undo"
    entry: int = Field(ge=0, description="The entry's `seq`.")

    def run(self, play: Play[Any]) -> None:
        """The table has restored the values already; no rule applies."""

    def target(
        self, journal: Journal, seat: TableSeat, revision: int, values: dict[str, Any]
    ) -> tuple[Entry, list[Line]]:
        """The entry to take back and its lines, if nothing stands in the way."""
        if self.entry <= revision - limits.UNDO:
            raise Refusal(f"Undo reaches back {limits.UNDO} entries.")
        lines = _heard(journal, self.entry, seat) if self.entry <= revision else []
        if not lines:  # a secret entry is refused like a missing one
            raise Refusal("That is not in the story.")
        target, *later = journal.since(self.entry)
        undone = {each.undoes for each in later}
        if target.seq in undone:
            raise Refusal("That has been undone already.")
        if not may_undo(seat, target):
            raise NotYours("That is not yours to undo.")
        here = {id for things in values.values() if isinstance(things, dict) for id in things}
        standing = [each for each in reversed(later) if each.seq not in undone]
        if entry := _first_to_build_on(target, standing, here):
            first = "".join(f": “{each.text}”" for each in _heard(journal, entry.seq, seat)[:1])
            raise Refusal(f"Something later depends on that, and must be undone first{first}.")
        return target, [Line(**each) for each in journal.lines(target.seq)]

    def tell(self, play: Play[Any], target: Entry, lines: list[Line]) -> None:
        """Told to those who heard the target, in words that they have heard."""
        line = min(lines, key=lambda each: (each.audience != ALL, each.audience == GM))
        who = f"The {play.game.gm}" if play.seat.is_gm else play.seat.name
        if line.kind in SPOKEN:
            play.tell(f"{who} takes back some words", audience=line.audience)
        else:
            deed = "voids a roll" if target.faces else "undoes a step"
            play.tell(f"{who} {deed}", audience=line.audience, detail=line.text)


class Correct(Undo):
    """Put a roll right (the wrong Talent, the wrong difficulty) and keep its faces."""

    senders = GM_ONLY
    type: Literal["correct"] = "correct"  # type: ignore[assignment]
    fields: dict[str, JsonValue]

    def corrected(self, original: Command) -> Command:
        if not original.correctable or not set(self.fields) <= set(original.correctable):
            raise Refusal("That cannot be corrected; undo it instead.")
        return original.read(original.model_dump() | self.fields | {"faces": None})


def may_undo(seat: TableSeat, entry: Entry) -> bool:
    """Seating is never undone, nor is an undo. Players may not take back a roll."""
    if entry.command.get("type") in (None, "undo"):
        return False
    return seat.is_gm or (entry.seat == seat.id and not entry.faces)


def _heard(journal: Journal, seq: int, seat: TableSeat) -> list[Line]:
    return [Line(**each) for each in journal.lines(seq) if seat.hears(each["audience"])]


def _first_to_build_on(target: Entry, entries: list[Entry], here: set[str]) -> Entry | None:
    """It changed the same values, used what the target made, or removed what the target used.

    A key can also be the id of something older that lives on, as a fighter's is a character's.
    So an entry made only the ids that bear its number, and nothing that is still `here` is gone.
    """
    made = {id for id in _ids(changes.made(target.changes)) if id.startswith(f"{target.seq}-")}
    used = _ids(changes.mentioned(target.changes)) - here
    for later in entries:
        if (
            changes.overlap(target.changes, later.changes)
            or made & changes.mentioned([later.command, later.changes])
            or used & changes.removed(later.changes)
        ):
            return later
    return None


def _ids(keys: set[str]) -> set[str]:
    return {key for key in keys if key.replace("-", "", 1).isdigit() and "-" in key}
