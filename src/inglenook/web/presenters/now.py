"""Which of a seat's prompts the "now" card shows."""

from typing import TypedDict

from inglenook.engine.game import Choices
from inglenook.engine.model import Values


class Now(TypedDict):
    prompt: Values | None
    """The most urgent, unless the seat has turned to another."""
    others: list[Values]
    """The rest of what waits, from the one after it round to the one before."""
    urgent: str
    """The id of the most urgent."""
    at_hand: dict[str, Values]
    """What the seat may do at any time, by id."""


def now(prompts: list[Values], choices: Choices) -> Now:
    """A turn to another prompt lapses when something more urgent comes."""
    waiting = [each for each in prompts if each["waits"]]
    ids = [each["id"] for each in waiting]
    stands = ids[:1] == [choices.get("urgent")] and choices.get("prompt") in ids
    start = ids.index(choices["prompt"]) if stands else 0
    shown = waiting[start] if waiting else None
    others = [*waiting[start + 1 :], *waiting[:start]]
    at_hand = {each["id"]: each for each in prompts if not each["waits"]}
    return Now(prompt=shown, others=others, urgent="".join(ids[:1]), at_hand=at_hand)


def offers_in_a_row(prompt: Values) -> list[Values]:
    """A row of the GM's list has room for two buttons. The card shows the rest."""
    return [each for each in prompt["offers"] if "asks" not in each][:2]
