"""What the order of play and an Encounter remember about one character."""

from typing import Literal

from inglenook.engine.model import Model
from inglenook.messages import Message, _, verbatim

_REASONS = {
    "epic_fail": _("an Epic Fail"),
    "helped": _("helped {friend}"),
    "own_buddy": _("was their own Buddy"),
    "ruling": _("the Storyteller’s call"),
}


class Slot(Model):
    """Where the Storyteller has put someone in the order. It holds while their sheet's does."""

    by_sheet: list[int]
    given: list[int]


class Due(Model):
    """Damage over time that waits for the Storyteller's word. It mounts up while it waits."""

    amount: int
    turns: int = 1
    conditions: list[str] = []
    cause: str = ""
    """Format 1 named the Conditions in English."""


class SpentTurn(Model):
    on: Literal["epic_fail", "helped", "own_buddy", "ruling"]
    friend: str = ""


class Participant(Model):
    slot: Slot | None = None

    # These last no longer than an Encounter.
    outside: bool = False
    skip: SpentTurn | str = ""
    """What the next turn is spent on, if it is. Text is the Storyteller's own, or format 1's."""

    due: Due | None = None
    """It waits, if need be, beyond the Encounter."""

    def spend_turn(self, reason: SpentTurn | str) -> None:
        """Skips never stack: the first reason stands."""
        self.skip = self.skip or reason

    @property
    def why_skipped(self) -> Message | None:
        if isinstance(self.skip, SpentTurn):
            return _REASONS[self.skip.on].with_values(friend=self.skip.friend)
        return verbatim(self.skip) if self.skip else None
