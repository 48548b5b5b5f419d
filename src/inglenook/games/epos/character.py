"""The character sheet, and what a table remembers of a character besides."""

from collections.abc import Sequence
from itertools import chain
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from inglenook.engine import state
from inglenook.engine.boxed.phrases import as_stored
from inglenook.engine.model import Belonging, Count, Measure, Name, Phrase, Text, respelled
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold, match, spelling
from inglenook.games.epos import harm
from inglenook.games.epos.attributes import (
    ATTRIBUTES,
    DERIVED,
    TRAITS,
    Attribute,
    Attributes,
    label,
)
from inglenook.games.epos.house_rules import (
    FIST,
    HUMAN,
    NO_ARMOUR,
    ROWS,
    UNKNOWN_RACE,
    UNKNOWN_SKILL,
    HouseRules,
    Rows,
)
from inglenook.games.epos.labels import weapon_label
from inglenook.messages import N_, Message, _, language, listed

SHORT = ("weapon_skill", "dexterity", "endurance", "reflexes")
"""What a foe gives instead of attributes."""


class Item(Belonging):
    """It is a weapon if its name ends in one: a "Bone-handled dagger" is a Dagger."""

    place: Phrase = ""
    words: dict[Name, Name] = Field({}, max_length=1, exclude_if=not_)
    """The word of another language that its name ends in, and the weapon that this means."""

    def weapon(self, weapons: Sequence[str]) -> str | None:
        name = fold(as_stored(self.name))
        named = (each for each in weapons if f" {name}".endswith(f" {fold(each)}"))
        meant = (it for word, it in self.words.items() if name.endswith(word) and it in weapons)
        return next(chain(named, meant), None)

    def note_weapon(self, weapons: Sequence[str]) -> None:
        """A "Stiefeldolch" is known as a Dagger when it is typed, and is then one for everyone."""
        if self.weapon(weapons) is None:
            words = {fold(word): each for each in weapons for word in language().names_for(each)}
            endings = sorted(filter(fold(self.name).endswith, words), key=len)
            self.words = {word: words[word] for word in endings[-1:]}


class Sheet(state.Sheet):
    fight_fields = ("wounds",)
    worded = (*state.Sheet.worded, "gender", "size", "background", "place")

    race: Phrase = Field("", title=N_("race"))
    gender: Phrase = Field("", title=N_("gender"))
    age: Count | None = Field(None, title=N_("age"))
    size: Measure = Field("", title=N_("size"))
    attributes: Attributes | None = Field(None, title=N_("attributes"))
    weapon_skill: Count | None = Field(None, title=N_("weapon skill"))
    dexterity: Count | None = Field(None, title=N_("Dexterity"))
    endurance: Count | None = Field(None, title=N_("Endurance"))
    reflexes: Count | None = Field(None, title=N_("Reflexes"))
    skills: Annotated[dict[Name, Count], Rows] = Field({}, title=N_("skills"))
    weapon: Name = Field(FIST, title=N_("weapon"))
    armour: Name = Field(NO_ARMOUR, title=N_("armour"))
    equipment: Annotated[list[Item], Rows] = Field([], title=N_("equipment"))
    background: Text = Field("", title=N_("background"))
    wounds: Count = Field(0, title=N_("count of wounds"))

    @classmethod
    def label(cls, path: Sequence[str]) -> Message:
        match path:
            case ["attributes", attribute]:
                return label(attribute.title())
            case ["skills", skill]:
                return label(skill)
        return super().label(path)

    @model_validator(mode="after")
    def _whole_or_short(self) -> Self:
        if self.attributes is None:
            self._check_short()
        elif self.dexterity is not None:
            raise Refusal(_("Dexterity is given twice: keep the one among the attributes."))
        return self

    def _check_short(self) -> None:
        missing = [key for key in SHORT if getattr(self, key) is None]
        keys = listed(missing)
        if len(missing) == len(SHORT):
            raise Refusal(_("Give the five attributes or, for a foe, its {keys}.", keys=keys))
        if missing:
            raise Refusal(_("A foe without attributes needs its {keys} too.", keys=keys))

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
        longest_first = sorted(rules.weapons, key=len, reverse=True)
        found = (item.weapon(longest_first) for item in self.equipment)
        return [weapon for weapon in found if weapon]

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
            weapon=weapon_label(weapon),
            skill=label(used),
            value=values[used],
            better=label(best),
            higher=values[best],
        )

    def condition(self, rules: HouseRules) -> harm.Condition:
        return harm.condition(self.wounds, self.trait("Endurance"), rules) if self.wounds else ""

    def penalty(self, rules: HouseRules) -> int:
        return rules.wound_penalty if self.condition(rules) else 0

    @property
    def human(self) -> bool:
        return self.race == HUMAN

    def cap(self, skill: str, rules: HouseRules) -> int:
        return self.trait(rules.skills[skill])

    def fitted_to(self, rules: HouseRules) -> Self:
        """A ready-made character does without whatever this table has taken off its lists."""
        skills = {
            skill: min(value, self.cap(skill, rules))
            for written, value in self.skills.items()
            if (skill := spelling(written, [*rules.skills]))
        }
        fitted = {
            "skills": skills,
            "weapon": spelling(self.weapon, [*rules.weapons]) or FIST,
            "armour": spelling(self.armour, [*rules.armour]) or NO_ARMOUR,
            "race": spelling(self.race, [*rules.races]) or "",
        }
        return self.model_copy(update=fitted)

    def check_against(self, rules: HouseRules) -> list[Message]:
        self._spell_names(rules)
        if self.attributes is None:
            return []
        self._follow_attributes()
        return [*self.past_caps(rules).values(), *self._inhuman(rules), *self._misderived()]

    def _spell_names(self, rules: HouseRules) -> None:
        self.skills = respelled(self.skills, rules.skills, UNKNOWN_SKILL)
        self.weapon = match(self.weapon, rules.weapons, _("There is no weapon called “{name}”."))
        self.armour = match(self.armour, rules.armour, _("There is no armour called “{name}”."))
        self.race = self.race and match(self.race, rules.races, UNKNOWN_RACE)
        for item in self.equipment:
            item.note_weapon([*rules.weapons])

    def _follow_attributes(self) -> None:
        """Endurance or Reflexes that were stated rightly change with the attributes from now on."""
        for name in DERIVED:
            if self._adds_up(name):
                setattr(self, name.lower(), None)

    def _adds_up(self, derived: str) -> bool:
        return self.trait(derived) == sum(map(self.trait, DERIVED[derived]))

    def past_caps(self, rules: HouseRules) -> dict[str, Message]:
        """By skill, the objection to its value."""
        return {
            skill: _(
                "{skill} {value} is past its cap: a skill cannot grow past {attribute}.",
                skill=label(skill),
                value=value,
                attribute=label(rules.skills[skill]),
            )
            for skill, value in self.skills.items()
            if value > self.cap(skill, rules)
        }

    def _inhuman(self, rules: HouseRules) -> list[Message]:
        return [
            _(
                "A human’s {attribute} runs from 1 to {most}, not {value}.",
                attribute=label(name),
                most=rules.human_most,
                value=self.trait(name),
            )
            for name in ATTRIBUTES
            if self.human and not 1 <= self.trait(name) <= rules.human_most
        ]

    def _misderived(self) -> list[Message]:
        return [
            _(
                "{trait} is {first} + {second}, not {value}.",
                trait=label(name),
                first=label(first),
                second=label(second),
                value=self.trait(name),
            )
            for name, (first, second) in DERIVED.items()
            if not self._adds_up(name)
        ]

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
    ally: bool = False
    """One of the GM's characters who fights on the party's side. Their numbers stay secret."""

    @property
    def foe(self) -> bool:
        return self.npc and not self.ally

    def travel_along(self) -> None:
        """Whoever has surrendered comes as a prisoner."""
        self.ally |= self.away != "surrendered"

    @property
    def human(self) -> bool:
        return self.race == HUMAN or not (self.race or self.npc)

    @property
    def can_answer(self) -> bool:
        return not self.dead

    @property
    def belongings(self) -> list[Item]:
        return self.equipment

    def receive(self, thing: str) -> None:
        if len(self.equipment) >= ROWS:
            raise Refusal(_("A sheet has room for {most} items at the very most.", most=ROWS))
        self.equipment.append(Item(name=thing, given_as=thing))

    def fallen(self, rules: HouseRules) -> bool:
        return self.dead or self.condition(rules) in ("Down", "Dying")

    def can_fight(self, rules: HouseRules) -> bool:
        """A hidden foe takes no part until it is revealed, so a fight cannot give it away."""
        return not (self.hidden or self.elsewhere or self.away or self.fallen(rules))

    def check_against(self, rules: HouseRules) -> list[Message]:
        if not self.npc and self.attributes is None:
            raise Refusal(_("{name} needs the five attributes to join the party.", name=self.name))
        objections = super().check_against(rules)
        if not self.npc and self.weapon_skill is not None:
            objections.append(_("In the party, each weapon is used with its own skill."))
        return objections

    def changed_from(self, before: Self, rules: HouseRules) -> list[Message]:
        """A skill stays when its attribute falls below it. It only cannot grow."""
        objections = super().changed_from(before, rules)
        ungrown = {
            reason
            for skill, reason in self.past_caps(rules).items()
            if self.skills[skill] <= before.skills.get(skill, 0)
        }
        return [reason for reason in objections if reason not in ungrown]
