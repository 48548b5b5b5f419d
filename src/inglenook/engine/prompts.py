"""What waits for a seat, and what it can do about that."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from inglenook.engine.command import Command
from inglenook.engine.model import Values
from inglenook.engine.view import View, withheld
from inglenook.messages import Message


class Offer(View):
    """A command that the seat can send just as it is, unless it `asks` or is `barred`."""

    label: Message
    command: Values
    asks: list[str] | None = withheld()
    """The fields that the command still needs."""
    barred: Message | None = withheld()
    """Why the rules are against it."""
    note: Message | None = withheld()
    """A few words more, to stand beside the label."""
    main: bool = False
    """Whether it is the likeliest next step."""


class Prompt(View):
    """A game's subclass may hold whatever else its own template for the `kind` shows."""

    id: str
    """It stays the same for as long as the same thing waits."""
    kind: str
    text: Message
    offers: list[Offer]
    note: Message | None = withheld()
    character: str | None = withheld()
    """Whom it is for or about."""
    waits: bool = True
    """If not, it lists what the seat may do at any time."""
    secret: bool = False
    """Whether it holds something that only this seat may know."""
    further: SkipJsonSchema[Callable[[Any], Iterable[Offer]] | None] = Field(None, exclude=True)
    """Offers for which pages have a form instead. They are made from the state, for programs."""

    def in_full(self, state: Any) -> Self | None:
        """None if it has only further offers, and there are none of those just now."""
        if self.further is None:
            return self
        offers = [*self.offers, *self.further(state)]
        return self.model_copy(update={"offers": offers, "further": None}) if offers else None


def for_programs(kind: str, text: Message, offers: Callable[[Any], Iterable[Offer]]) -> Prompt:
    """What may be done at any time, and that no page draws from its prompt."""
    return Prompt(id=kind, kind=kind, text=text, offers=[], further=offers, waits=False)


def offer(
    label: Message,
    command: Command,
    *,
    barred: Message | None = None,
    note: Message | None = None,
    main: bool = False,
) -> Offer:
    fields = {"type": command.type} | command.model_dump(mode="json", exclude_defaults=True)
    return Offer(label=label, command=fields, barred=barred, note=note, main=main)


def asking(label: Message, command: type[Command], asks: Sequence[str], **fields: Any) -> Offer:
    """An offer whose command is whole once the fields that it `asks` for are added."""
    return Offer(label=label, command={"type": command.type_name(), **fields}, asks=list(asks))
