"""What format 1 stored, as today's format stores it.

The database's migration and the archive's reader both come here. Everything is in plain JSON
values, and an entry is laid out as in an archive, with its `lines`.
"""

from typing import Any

from inglenook.engine.notebook.notebook import standing
from inglenook.engine.notebook.pages import OWN_NOTES
from inglenook.engine.seat import TableSeat
from inglenook.engine.story import rolls_by_hand
from inglenook.store import values

Plain = dict[str, Any]

DAMAGED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What these functions raise when they are given something that format 1 never stored."""


def state_of_format_1(state: Plain) -> tuple[Plain, list[Plain]]:
    """The state, and the private notes that were in it as their seats' standing pages."""
    notes = dict(state.get("notes", {}))
    private = notes.pop("private", {})
    return state | {"notes": notes}, [_page(seat, text) for seat, text in private.items() if text]


def _page(seat: str, text: str) -> Plain:
    head = standing(OWN_NOTES, TableSeat(seat, "")).model_dump(mode="json")
    return {"id": OWN_NOTES, "owner": seat, "head": head, "text": text, "secret": ""}


class StoryOfFormat1:
    """Takes one table's entries in order, since a correction depends on what it corrects."""

    def __init__(self) -> None:
        self._typed: dict[int, list[int]] = {}

    def upgraded(self, entry: Plain) -> Plain:
        """A change to the state's layout must be made to `changes` too, or undo will fail."""
        command = values.mended(entry["command"])
        if command.get("type") == "write_notes" and not command.get("party"):
            command = {"type": "write_notes", "party": False}
        changes = [each for each in entry["changes"] if each["path"][:2] != ["notes", "private"]]
        typed = self._typed_faces(entry, command)
        by_hand = rolls_by_hand([each["kind"] for each in entry["lines"]], typed, entry["faces"])
        lines = [each | {"by_hand": n in by_hand} for n, each in enumerate(entry["lines"])]
        return entry | {"command": command, "changes": changes, "lines": lines}

    def _typed_faces(self, entry: Plain, command: Plain) -> list[int] | None:
        """Format 1's corrections did not say whose dice they showed again."""
        rolled = command.get("corrected", command)
        if rolled is not command:
            rolled["faces"] = self._typed.get(entry["undoes"])
        typed: list[int] | None = rolled.get("faces")
        if typed:
            self._typed[entry["seq"]] = typed
        return typed
