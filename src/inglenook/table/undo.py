"""Taking an entry back, and putting a roll right."""

from typing import Any, Literal

from pydantic import Field, JsonValue

from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Values
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.story import SPOKEN, Line
from inglenook.messages import Message, _
from inglenook.store.journal import Entry


class Undo(Command):
    """Take an entry back. A roll stays in the story, struck through."""

    senders = ANYONE
    type: Literal["undo"] = "undo"
    entry: int = Field(ge=0, description="The entry's `seq`.")

    def run(self, play: Play[Any]) -> None:
        """The table has restored the values already; no rule applies."""


class Correct(Undo):
    """Put a roll right (the wrong Talent, the wrong difficulty) and keep its faces."""

    senders = GM_ONLY
    type: Literal["correct"] = "correct"  # type: ignore[assignment]
    fields: dict[str, JsonValue]

    def corrected(self, original: Command) -> Command:
        if not original.correctable or not set(self.fields) <= set(original.correctable):
            raise Refusal(_("That cannot be corrected; undo it instead."))
        return original.read(original.model_dump() | self.fields)


def may_undo(seat: TableSeat, entry: Entry) -> bool:
    """Seating is never undone, nor is an undo. Players may not take back a roll."""
    if entry.command.get("type") in (None, "undo"):
        return False
    return seat.is_gm or (entry.seat == seat.id and not entry.faces)


def rolled_by(entry: Entry) -> Values:
    """The command whose rule an entry ran: for a correction, the corrected one."""
    command: Values = entry.command.get("corrected", entry.command)
    return command


def naming_its_request(entry: Entry) -> Values:
    """A roll that answered a request stays the answer, whatever it is corrected to."""
    roll = rolled_by(entry)
    for change in entry.changes:
        match change["path"]:
            case ["requests", id] if "request" in roll and "after" not in change:
                return roll | {"request": id}
    return roll


def tell_undone(play: Play[Any], target: Entry, lines: list[Line]) -> None:
    """It is told to those who heard the target, in words that they have heard."""
    line = min(lines, key=lambda each: (each.audience != ALL, each.audience == GM))
    who = _("The {gm}", gm=play.game.gm) if play.seat.is_gm else play.seat.name
    if line.kind in SPOKEN:
        play.tell(_("{who} takes back some words", who=who), audience=line.audience)
    else:
        quoted = line.message("text")  # as it was told, so not through `tell` again
        play.lines.append(Line(text=_undoes(who, target), audience=line.audience, detail=quoted))


def _undoes(who: Message | str, target: Entry) -> Message:
    return _("{who} undoes a roll", who=who) if target.faces else _("{who} undoes a step", who=who)
