"""The five attributes, and the two values that follow from them."""

from typing import Annotated

from inglenook.engine.model import Count, Model, Number, one_of
from inglenook.games.epos.labels import SKILL_LABELS
from inglenook.messages import Message, _, in_sense, joined, labels, verbatim

ATTRIBUTES = ("Strength", "Dexterity", "Willpower", "Intuition", "Presence")
DERIVED = {"Endurance": ("Willpower", "Strength"), "Reflexes": ("Dexterity", "Intuition")}
TRAITS = (*ATTRIBUTES, *DERIVED)
TRAIT_LABELS = labels(
    in_sense("attribute", "Strength"),
    in_sense("attribute", "Dexterity"),
    in_sense("attribute", "Willpower"),
    in_sense("attribute", "Intuition"),
    in_sense("attribute", "Presence"),
    in_sense("attribute", "Endurance"),
    in_sense("attribute", "Reflexes"),
)

Attribute = Annotated[str, one_of(ATTRIBUTES, _("There is no attribute called “{name}”."))]


def label(name: str) -> Message:
    """What people read for a trait or a skill. One that a table made up stays as it is."""
    return TRAIT_LABELS.get(name) or SKILL_LABELS.get(name) or verbatim(name)


class Attributes(Model):
    strength: Count
    dexterity: Count
    willpower: Count
    intuition: Count
    presence: Count

    def of(self, attribute: str) -> int:
        value: int = getattr(self, attribute.lower())
        return value

    def put(self, attribute: str, value: int) -> None:
        setattr(self, attribute.lower(), value)


class Race(Model):
    """What a race adds to each attribute, once, at creation."""

    strength: Number = 0
    dexterity: Number = 0
    willpower: Number = 0
    intuition: Number = 0
    presence: Number = 0

    def change_to(self, attribute: str) -> int:
        change: int = getattr(self, attribute.lower())
        return change

    @property
    def modifiers(self) -> Message | None:
        """In words, such as "Strength +2, Presence −1"."""
        changes = (
            _("{attribute} {change:+}", attribute=label(name), change=self.change_to(name))
            for name in ATTRIBUTES
            if self.change_to(name)
        )
        return joined(changes, ", ")

    def shape(self, placed: Attributes) -> Attributes:
        return Attributes.read({key: max(0, value + getattr(self, key)) for key, value in placed})
