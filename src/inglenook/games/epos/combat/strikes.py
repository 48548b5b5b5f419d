"""From what everyone declared and threw to who hits whom, and how hard."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from inglenook.games.epos.combat.arms import Arm
from inglenook.games.epos.combat.power import MISSILE, Intent
from inglenook.games.epos.house_rules import HouseRules


class Stance(NamedTuple):
    """One fighter, as the dice find them."""

    intent: Intent
    targets: Sequence[str]
    placed: Mapping[str, int]
    arm: Arm
    armour: int
    reflexes: int
    aim: int
    """Added to a shot for wounds and the GM's modifier."""
    immobile: bool = False
    unaware: bool = False
    cover: bool = False
    far: bool = False


class Strike(NamedTuple):
    """One attempt to hit, before the dice."""

    attacker: str
    target: str
    missile: bool
    offence: int
    """Added to the attacker's throw."""
    defence: int
    """Added to the target's throw; for a missile, the whole difficulty."""
    least_margin: int
    force: int
    """The weapon's damage less the armour."""
    cover: int = 0
    distance: int = 0
    """These two are part of a missile's difficulty."""


def strikes(stances: Mapping[str, Stance], rules: HouseRules) -> list[Strike]:
    """Close combat first, then the missiles in the order of `stances`."""
    blows = list(_blows(stances, rules))
    shooters = [id for id, each in stances.items() if each.intent in MISSILE and each.targets]
    if not shooters:
        return blows
    melee = {
        fighter
        for id, each in stances.items()
        if each.intent == "attack" and each.targets
        for fighter in (id, *each.targets)
    }
    return blows + [_shot(id, stances, melee, rules) for id in shooters]


def _blows(stances: Mapping[str, Stance], rules: HouseRules) -> Iterator[Strike]:
    for id, mine in stances.items():
        for target, points in mine.placed.items():
            if points and mine.intent == "attack":
                theirs = stances[target]
                quicker = rules.reflexes_break_ties and mine.reflexes > theirs.reflexes
                defence, force = theirs.placed.get(id, 0), mine.arm.damage - theirs.armour
                yield Strike(id, target, False, points, defence, 0 if quicker else 1, force)


def _shot(id: str, stances: Mapping[str, Stance], melee: set[str], rules: HouseRules) -> Strike:
    mine = stances[id]
    target = mine.targets[0]
    theirs = stances[target]
    reflexes = theirs.reflexes // rules.unaware_divisor if theirs.unaware else theirs.reflexes
    cover = rules.cover if theirs.cover or target in melee else 0
    distance = rules.long_range if mine.far or theirs.far else 0
    difficulty = (0 if theirs.immobile else reflexes) + cover + distance
    force = mine.arm.damage - theirs.armour
    return Strike(
        id, target, True, mine.arm.skill + mine.aim, difficulty, 0, force, cover, distance
    )


def totals(strike: Strike, throws: Mapping[str, int]) -> tuple[int, int]:
    attacker, target, missile, offence, defence, _, _, _, _ = strike
    return offence + throws[attacker], defence if missile else defence + throws[target]


def hits(
    attempts: Sequence[Strike], throws: Mapping[str, int], rules: HouseRules
) -> list[tuple[Strike, int]]:
    """The strikes that land, each with its damage. Whoever has been hit loses their shot."""
    landed, struck = [], set()
    for strike in attempts:
        mine, theirs = totals(strike, throws)
        margin = mine - theirs
        if margin >= strike.least_margin and not (strike.missile and strike.attacker in struck):
            damage = max(strike.force + margin // rules.margin_divisor, rules.least_damage)
            landed.append((strike, damage))
            struck.add(strike.target)
    return landed
