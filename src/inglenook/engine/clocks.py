"""Clocks: something that comes nearer, a segment at a time."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from inglenook.engine.boxed.typed import Worded
from inglenook.engine.model import Count, Model, Name, Whole
from inglenook.engine.refusals import Refusal
from inglenook.messages import Message, _

Segments = Annotated[int, Field(ge=2, le=12), Whole]


class Clock(Model):
    name: Name
    segments: Segments = 6
    filled: Count = 0
    secret: bool = False

    @model_validator(mode="after")
    def _within_its_segments(self) -> Self:
        if self.filled > self.segments:
            raise Refusal(_("This clock has only {n} segments to fill.", n=self.segments))
        return self

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments

    @property
    def reading(self) -> Message:
        return _("{filled} of {segments}", filled=self.filled, segments=self.segments)


class RunningClock(Clock, Worded):
    """One that is on a table."""
