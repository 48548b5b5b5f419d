"""The character sheet, and what a table remembers of a character besides."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from inglenook.engine import state
from inglenook.engine.model import Count, Measure, Name, Named, Phrase, Text, respelled
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold, listed, match
from inglenook.games.epos import harm
from inglenook.games.epos.attributes import ATTRIBUTES, DERIVED, TRAITS, Attribute, Attributes
from inglenook.games.epos.house_rules import FIST, HUMAN, NO_ARMOUR, HouseRules, Rows
from inglenook.messages import Message, _

SHORT = ("weapon_skill", "dexterity", "endurance", "reflexes")
"""What a foe gives instead of attributes."""


class Item(Named):
    place: Phrase = ""


class Sheet(state.Sheet):
    fight_fields = ("wounds",)

    race: Phrase = ""
    gender: Phrase = ""
    age: Count | None = None
    size: Measure = ""
    attributes: Attributes | None = None
    weapon_skill: Count | None = None
    dexterity: Count | None = None
    endurance: Count | None = None
    reflexes: Count | None = None
    skills: Annotated[dict[Name, Count], Rows] = {}
    weapon: Name = FIST
    armour: Name = NO_ARMOUR
    equipment: Annotated[list[Item], Rows] = []
    background: Text = ""
    wounds: Count = Field(0, title="count of wounds")

    @model_validator(mode="after")
    def _whole_or_short(self) -> Self:
        missing = [key for key in SHORT if getattr(self, key) is None]
        if self.attributes is None and len(missing) == len(SHORT):
            raise Refusal(f"Give the five attributes or, for a foe, its {listed(SHORT)}.")
        if self.attributes is None and missing:
            raise Refusal(f"A foe without attributes needs its {listed(missing)} too.")
        if self.attributes and self.dexterity is not None:
            raise Refusal("Dexterity is given twice: keep the one among the attributes.")
        return self

    def trait(self, name: str) -> int:
        """An attribute, Endurance or Reflexes."""
        stated: int | None = vars(self).get(name.lower())
        if stated is not None:
            return stated
        if name in DERIVED:
            return sum(map(self.trait, DERIVED[name]))
        if self.attributes:
            return self.attributes.of(name)
        return self.trait("Endurance" if name in DERIVED["Endurance"] else "Reflexes") // 2

    def known_skills(self, rules: HouseRules) -> dict[str, int]:
        """Those learned and those that everyone has, the best first."""
        known = dict.fromkeys(rules.common_skills, 0)
        if self.weapon_skill is not None:
            known[rules.weapons[self.weapon].skill] = self.weapon_skill
        return dict(sorted((known | self.skills).items(), key=lambda each: (-each[1], each[0])))

    def values(self, rules: HouseRules) -> dict[str, int]:
        """What each test adds to the throw, before wounds and modifiers."""
        traits = {name: self.trait(name) // rules.attribute_divisor for name in TRAITS}
        return dict.fromkeys(rules.skills, rules.unlearned) | self.known_skills(rules) | traits

    def carried(self, rules: HouseRules) -> list[str]:
        """The weapons to hand: the one that is wielded, then those in the equipment."""
        return [self.wielded(rules), *self._packed(rules)]

    def wielded(self, rules: HouseRules) -> str:
        """The sheet's weapon. Bare hands draw one from the equipment, unless they do better."""
        if self.weapon != FIST or not self.equipment:
            return self.weapon
        values, weapons = self.values(rules), rules.weapons
        to_hand = [FIST, *self._packed(rules)]
        return max(to_hand, key=lambda name: (values[weapons[name].skill], weapons[name].damage))

    def _packed(self, rules: HouseRules) -> list[str]:
        """An item is a weapon if its name ends in one: a "Bone-handled dagger" is a Dagger."""
        endings = {f" {fold(name)}": name for name in sorted(rules.weapons, key=len, reverse=True)}
        items = [f" {fold(item.name)}" for item in self.equipment]
        found = (next((endings[end] for end in endings if it.endswith(end)), "") for it in items)
        return list(filter(None, found))

    def arms_advice(self, rules: HouseRules) -> Message | None:
        """Why someone who has learned a weapon's skill fights without it."""
        if self.weapon_skill is not None:
            return None
        values, weapon = self.values(rules), self.wielded(rules)
        used = rules.weapons[weapon].skill
        best = max((each.skill for each in rules.weapons.values()), key=values.__getitem__)
        if values[used] > 0 or values[best] <= 0:
            return None
        return _(
            "{weapon} is used with {skill} {value}. "
            "To fight with {better} {higher}, pick a weapon for it on the sheet.",
            weapon=weapon,
            skill=used,
            value=values[used],
            better=best,
            higher=values[best],
        )

    def condition(self, rules: HouseRules) -> harm.Condition:
        return harm.condition(self.wounds, self.trait("Endurance"), rules)

    def penalty(self, rules: HouseRules) -> int:
        return rules.wound_penalty if self.condition(rules) else 0

    @property
    def human(self) -> bool:
        return self.race == HUMAN

    def check_against(self, rules: HouseRules) -> list[str]:
        self.skills = respelled(self.skills, rules.skills, "skill")
        self.weapon = match(self.weapon, rules.weapons, "weapon")
        self.armour = match(self.armour, rules.armour, "armour")
        self.race = self.race and match(self.race, rules.races, "race")
        if self.attributes is None:
            return []
        return [*self.past_caps(rules).values(), *self._inhuman(rules), *self._misderived()]

    def past_caps(self, rules: HouseRules) -> dict[str, str]:
        """By skill, the objection to its value."""
        return {
            skill: f"{skill} {value} is past its cap: a skill cannot grow past {attribute}."
            for skill, value in self.skills.items()
            if value > self.trait(attribute := rules.skills[skill])
        }

    def _inhuman(self, rules: HouseRules) -> list[str]:
        return [
            f"A human’s {name} runs from 1 to {rules.human_most}, not {self.trait(name)}."
            for name in ATTRIBUTES
            if self.human and not 1 <= self.trait(name) <= rules.human_most
        ]

    def _misderived(self) -> list[str]:
        objections = []
        for name, parts in DERIVED.items():
            if self.trait(name) == sum(map(self.trait, parts)):
                setattr(self, name.lower(), None)  # from now on it follows the attributes
            else:
                objections.append(f"{name} is {' + '.join(parts)}, not {self.trait(name)}.")
        return objections

    def facts(self, rules: HouseRules) -> dict[str, Any]:
        """The sheet with all that follows from it."""
        given = self.model_dump(mode="json", include=set(Sheet.model_fields), exclude_none=True)
        return given | {
            "endurance": self.trait("Endurance"),
            "reflexes": self.trait("Reflexes"),
            "skills": self.known_skills(rules),
            "condition": self.condition(rules) or ("Hurt" if self.wounds else "Unhurt"),
        }


Away = Literal["", "fled", "surrendered", "aside"]


class Character(Sheet, state.BaseCharacter):
    """What is here and not on the sheet is the GM's to grant, so no player can edit it."""

    potential: list[Attribute] = []
    dead: bool = False
    away: Away = ""
    tended: bool = False
    """Has had first aid since the last fight."""

    @property
    def human(self) -> bool:
        return self.race == HUMAN or not (self.race or self.npc)

    @property
    def can_answer(self) -> bool:
        return not self.dead

    def fallen(self, rules: HouseRules) -> bool:
        return self.dead or self.condition(rules) in ("Down", "Dying")

    def can_fight(self, rules: HouseRules) -> bool:
        """A hidden foe takes no part until it is revealed, so a fight cannot give it away."""
        return not (self.hidden or self.away or self.fallen(rules))

    def check_against(self, rules: HouseRules) -> list[str]:
        if not self.npc and self.attributes is None:
            raise Refusal(f"{self.name} needs the five attributes to join the party.")
        own_skill = not self.npc and self.weapon_skill is not None
        objections = ["In the party, each weapon is used with its own skill."] if own_skill else []
        return super().check_against(rules) + objections

    def changed_from(self, before: Self, rules: HouseRules) -> list[str]:
        """A skill stays when its attribute falls below it. It only cannot grow."""
        objections = super().changed_from(before, rules)
        ungrown = {
            reason
            for skill, reason in self.past_caps(rules).items()
            if self.skills[skill] <= before.skills.get(skill, 0)
        }
        return [reason for reason in objections if reason not in ungrown]
