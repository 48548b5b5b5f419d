"""The things that a sheet lists."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from inglenook import limits
from inglenook.engine.model import Belonging, Named, Phrase, Text, Whole, one_of
from inglenook.engine.words import match
from inglenook.games.buddies.house_rules import Amount, Points, condition_label
from inglenook.games.buddies.talents import Talent
from inglenook.messages import Message, _, verbatim

Quantity = Annotated[int, Field(ge=1, le=limits.NUMBER), Whole]


class Item(Belonging):
    """What fills one slot: a thing, or a bundle of them."""

    quantity: Quantity = 1
    key: bool = False

    @property
    def in_words(self) -> Message:
        if self.quantity == 1:
            return verbatim(self.name)
        return _("{item} × {quantity}", item=self.name, quantity=self.quantity)


class Companion(Named):
    """Without a name, there is none."""

    name: Phrase = ""
    about: Phrase = ""
    mount: bool = False
    carries: Item | None = None


class Condition(Named):
    damage: Amount = Field(0, description="Proposed on each of the victim's turns.")

    @property
    def in_words(self) -> Message:
        return condition_label(self.name)


SKILL_KINDS = ("attack", "heal", "other")
SkillKind = Annotated[
    Literal["attack", "heal", "other"], one_of(SKILL_KINDS, _("There is no kind called “{name}”."))
]


class EpicSkill(Named):
    talent: Talent
    cost: Points
    kind: SkillKind = "other"
    description: Text = ""

    @property
    def workings(self) -> tuple[str, int, str]:
        """All but the wording, which is the name and the description."""
        return self.talent, self.cost, self.kind


N = TypeVar("N", bound=Named)


def called(name: str, things: Sequence[N], unknown: Message) -> N:
    spelled = match(name, (each.name for each in things), unknown)
    return next(each for each in things if each.name == spelled)
