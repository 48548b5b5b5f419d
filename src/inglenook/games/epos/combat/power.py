"""Intents, and the combat power that each gives."""

from collections.abc import Sequence
from typing import Literal, TypeVar

from inglenook.games.epos.house_rules import HouseRules

K = TypeVar("K")

Intent = Literal["attack", "defend", "move", "flee", "simple", "throw", "concentrate", "shoot"]

KINDS: tuple[Intent, ...] = ("attack", "defend", "move", "simple", "concentrate")
KIND_OF: dict[Intent, Intent] = {kind: kind for kind in KINDS} | {
    "flee": "move",
    "throw": "simple",
    "shoot": "concentrate",
}
MISSILE: tuple[Intent, ...] = ("throw", "shoot")
AIMED: tuple[Intent, ...] = ("attack", *MISSILE)


def combat_power(
    intent: Intent, skill: int, dexterity: int, modifier: int, wounded: bool, rules: HouseRules
) -> int:
    base = {
        "attack": skill,
        "defend": 2 * skill,
        "move": dexterity,
        "simple": dexterity // 2,
        "concentrate": 0,
    }[KIND_OF[intent]]
    power = max(0, base + modifier)
    if wounded and power:  # wounds never take the last point
        power = max(1, power - rules.wound_penalty)
    return max(1, power) if intent == "attack" and rules.always_a_point else power


def spread(power: int, opponents: Sequence[K]) -> dict[K, int]:
    """The split of someone who chooses none: even, with odd points on the first."""
    each, odd = divmod(power, len(opponents) or 1)
    return {opponent: each + (place < odd) for place, opponent in enumerate(opponents)}
