"""The story as one seat may read it."""

from datetime import UTC, datetime

from inglenook import limits
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.engine.searching import words_of
from inglenook.engine.seat import ALL, Seat
from inglenook.store.journal import Told
from inglenook.table.commands import commands_of
from inglenook.table.running import rolled_by
from inglenook.table.sitting import Sitting
from inglenook.table.undo import may_undo


def read(
    sitting: Sitting,
    seat: Seat,
    limit: int,
    before: int | None = None,
    search: str = "",
    after: int | None = None,
) -> list[View]:
    """The newest entries, or the first `after` one, that hold every word searched for."""
    if not 1 <= limit <= limits.STORY_PAGE:
        raise Refusal(f"The story is read 1 to {limits.STORY_PAGE:,} entries at a time.")
    if len(search) > limits.NAME:
        raise Refusal(f"A search may be at most {limits.NAME} characters long.")
    sitting.check_seated(seat)
    audiences = None if seat.is_gm else [ALL, seat.id]
    words = words_of(search)
    before, after = (seq and max(0, min(seq, sitting.seq)) for seq in (before, after))
    told = sitting.journal.story(audiences, limit, before, words, after)
    return [seen(sitting, seat, each) for each in told]


def seen(sitting: Sitting, seat: Seat, told: Told) -> View:
    entry = told.entry
    lines = [line for line in told.lines if seat.hears(line["audience"])]
    in_reach = entry.seq > sitting.revision - limits.UNDO
    can_undo = bool(lines) and in_reach and not told.undone and may_undo(seat, entry)
    view = {
        "seq": entry.seq,
        "time": datetime.fromtimestamp(entry.time, UTC).isoformat(timespec="seconds"),
        "lines": lines,
        "yours": entry.seat == seat.id,
        "by_hand": any(line.get("by_hand") for line in lines),
        "undone": told.undone,
        "can_undo": can_undo,
    }
    if seat.is_gm:
        view["can_correct"] = _correctable(sitting, rolled_by(entry)) if can_undo else {}
    return view


def _correctable(sitting: Sitting, command: View) -> View:
    """The fields of a roll that the GM may put right, with their present values."""
    kind = commands_of(sitting.game.key).get(command["type"])
    return {field: command.get(field) for field in kind.correctable} if kind else {}
