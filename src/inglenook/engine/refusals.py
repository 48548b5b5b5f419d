"""The ways in which a table says no."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from inglenook.engine.validation_faults import in_words
from inglenook.errors import InglenookError
from inglenook.languages import FIELD
from inglenook.messages import Message, _, language


class Refusal(InglenookError):
    """The impossible: no such character, an unreadable command."""


class NotYours(Refusal):
    """Possible, but not from this seat."""


class Objection(Refusal):
    """A rule says no. `remedy` is how this seat is offered to insist, if it may."""

    def __init__(self, message: Message, remedy: Message | None = None, insist: str = "") -> None:
        super().__init__(message)
        self._remedy = remedy
        self.insist = insist
        """Sent as the command's `insist`, this overrules just what the message names."""

    @property
    def remedy(self) -> str:
        return str(self._remedy or "")


def explain(error: ValidationError) -> Refusal:
    """The first thing wrong with some input, and where it is."""
    fault = error.errors(include_url=False)[0]
    place = " › ".join(_step(each) for each in fault["loc"] if each != "[key]")
    if not place:
        return Refusal(_reason(fault))
    return Refusal(
        _("{place}: {reason}", place=place[0].upper() + place[1:], reason=_reason(fault))
    )


def _step(step: str | int) -> str:
    """A key that is no field's, such as a skill, may hold anything."""
    if isinstance(step, int):
        return str(step + 1)
    words = step[:60].replace("_", " ").lower()
    return next(iter(language().names_for(step)), None) or Message(words, context=FIELD).sentence


def _reason(fault: ErrorDetails) -> Message:
    if isinstance(raised := fault.get("ctx", {}).get("error"), InglenookError):
        return raised.message
    return in_words(fault)
