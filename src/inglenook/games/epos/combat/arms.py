"""What someone fights with. Whatever they carry is to hand, so nobody swaps weapons on a sheet."""

from typing import NamedTuple

from inglenook.games.epos.character import Sheet
from inglenook.games.epos.combat.power import Intent
from inglenook.games.epos.house_rules import FIST, HouseRules


class Arm(NamedTuple):
    name: str
    damage: int
    skill: int
    used_with: str
    """The name of the skill."""


class Arms(NamedTuple):
    close: Arm
    thrown: Arm
    shot: Arm | None
    prefers_shooting: bool

    @property
    def armed(self) -> bool:
        return self.close.name != FIST

    def used_to(self, intent: Intent) -> Arm:
        if intent == "shoot":
            return self.shot or self.thrown
        return self.thrown if intent == "throw" else self.close

    def usual_intent(self, *, attacked: bool) -> Intent:
        """An archer shoots, unless attacked with a better answer to hand."""
        return "shoot" if self.prefers_shooting and not (attacked and self.armed) else "attack"


def arms_of(sheet: Sheet, rules: HouseRules) -> Arms:
    values = sheet.values(rules)

    def arm(name: str, skill: str = "") -> Arm:
        weapon, stated = rules.weapons[name], sheet.weapon_skill
        skill = skill or weapon.skill
        return Arm(name, weapon.damage, values[skill] if stated is None else stated, skill)

    carried = {name: rules.weapons[name].use for name in sheet.carried(rules)}
    close = next((name for name, use in carried.items() if use != "shot"), FIST)
    shot = next((name for name, use in carried.items() if use == "shot"), None)
    thrown = next((name for name, use in carried.items() if use == "thrown"), None)
    stone = arm(FIST, rules.throwing_skill)._replace(name="Stone")
    return Arms(
        close=arm(close),
        thrown=arm(thrown, rules.throwing_skill) if thrown else stone,
        shot=arm(shot) if shot else None,
        prefers_shooting=shot == next(iter(carried)),
    )
