"""How far an import has come, and what came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from inglenook.engine.view import View
from inglenook.messages import Message, _

T = TypeVar("T")

Step = Literal["idle", "notes", "pictures", "saving"]

_STEPS = {
    "idle": _("No notes are being brought in."),
    "notes": _("Reading notes: {done:,} of {total:,}"),
    "pictures": _("Reading pictures: {done:,} of {total:,}"),
    "saving": _("Saving pages: {done:,} of {total:,}"),
}


class VaultProgress(View):
    step: Step
    done: int
    total: int
    text: Message


@dataclass
class Progress:
    """The import writes it, and other threads read it."""

    step: Step = "notes"
    done: int = 0
    total: int = 0

    def begin(self, step: Step, total: int) -> None:
        self.done, self.step, self.total = 0, step, total

    def reach(self, done: int) -> None:
        self.done = done

    def through(self, step: Step, things: Sequence[T]) -> Iterator[T]:
        self.begin(step, len(things))
        for thing in things:
            yield thing
            self.done += 1

    def view(self) -> VaultProgress:
        step, done, total = self.step, self.done, self.total
        text = _STEPS[step].with_values(done=done, total=total)
        return VaultProgress(step=step, done=done, total=total, text=text)


class LeftOut(View):
    file: str
    reason: Message

    @property
    def sentence(self) -> Message:
        return _("“{file}”: {reason}", file=self.file, reason=self.reason)


class VaultReport(View):
    """What came of bringing notes in. The counts of pages include scenes."""

    text: Message
    seq: int
    """Undoing this entry takes it all back."""
    added: int
    updated: int
    unchanged: int
    kept: int
    """Those that were edited at the table too. Only `overwrite` replaces them."""
    pictures: int
    left_out: list[LeftOut]
