"""What the order of play and an Encounter remember about one character."""

from inglenook.engine.model import Model
from inglenook.messages import Message, verbatim


class Slot(Model):
    """Where the Storyteller has put someone in the order. It holds while their sheet's does."""

    by_sheet: list[int]
    given: list[int]


class Due(Model):
    """Damage over time that waits for the Storyteller's word."""

    amount: int
    cause: str


class Participant(Model):
    slot: Slot | None = None

    # These last no longer than an Encounter.
    outside: bool = False
    skip: str = ""
    """What the next turn is spent on, if it is."""
    due: Due | None = None

    def spend_turn(self, reason: str) -> None:
        """Skips never stack: the first reason stands."""
        self.skip = self.skip or reason

    @property
    def why_skipped(self) -> Message | None:
        return verbatim(self.skip) if self.skip else None
