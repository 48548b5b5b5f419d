"""The things that a sheet lists."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from inglenook import limits
from inglenook.engine.model import Named, Phrase, Text, Whole, one_of
from inglenook.engine.words import match
from inglenook.games.buddies.house_rules import Amount, Points
from inglenook.games.buddies.talents import Talent

Quantity = Annotated[int, Field(ge=1, le=limits.NUMBER), Whole]


class Item(Named):
    """What fills one slot: a thing, or a bundle of them."""

    quantity: Quantity = 1
    key: bool = False

    def __str__(self) -> str:
        return self.name + (f" × {self.quantity}" if self.quantity > 1 else "")


class Companion(Named):
    """Without a name, there is none."""

    name: Phrase = ""
    about: Phrase = ""
    mount: bool = False
    carries: Item | None = None


class Condition(Named):
    damage: Amount = Field(0, description="Proposed on each of the victim's turns.")


SKILL_KINDS = ("attack", "heal", "other")


class EpicSkill(Named):
    talent: Talent
    cost: Points
    kind: Annotated[Literal["attack", "heal", "other"], one_of(SKILL_KINDS, "kind")] = "other"
    description: Text = ""

    @property
    def workings(self) -> tuple[str, int, str]:
        """All but the wording."""
        return self.talent, self.cost, self.kind


N = TypeVar("N", bound=Named)


def called(name: str, things: Sequence[N], what: str) -> N:
    spelled = match(name, (each.name for each in things), what)
    return next(each for each in things if each.name == spelled)
