"""What a GM may change."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from inglenook.engine import state
from inglenook.engine.model import Count, Model, Name, Number, Whole, one_of, respelled
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import house_rule
from inglenook.engine.words import fold, match
from inglenook.games.epos.attributes import ATTRIBUTES, TRAIT_LABELS, TRAITS, Attribute, Race, label
from inglenook.games.epos.labels import (
    ARMOUR_LABELS,
    DIFFICULTY_LABELS,
    SKILL_LABELS,
    Labels,
    armour_label,
    difficulty_label,
    race_label,
    weapon_label,
)
from inglenook.messages import N_, Message, _, plural

T = TypeVar("T")

HUMAN, FIST, NO_ARMOUR = "Human", "Fist", "None"
WAYS = ("years", "no dice")  # of creating a character
ROWS = 200  # in one of the tables

UNKNOWN_SKILL = _("There is no skill called “{name}”.")
UNKNOWN_RACE = _("There is no race called “{name}”.")

Rows = Field(max_length=ROWS)
Few = Field(max_length=12)
Positive = Annotated[int, Field(ge=1, le=1000), Whole]
Use = Annotated[str, one_of(("close", "thrown", "shot"), _("There is no use called “{name}”."))]


class Weapon(Model):
    """A "thrown" weapon serves in close combat too; a "shot" one does not."""

    damage: Count
    skill: Name
    use: Use = "close"


_SKILLS = {
    "Strength": ["Brawl", "Climb", "Swim", "Axe", "Smithing"],
    "Dexterity": ["Sword", "Dagger", "Spear", "Bow", "Throw", "Sneak", "Locks", "Ride"],
    "Willpower": ["Lore", "Heal", "Languages", "Craft", "Survival", "Magic"],
    "Intuition": ["Notice", "Track", "Animals", "Read People"],
    "Presence": ["Persuade", "Lead", "Intimidate", "Perform", "Trade"],
}
_WEAPONS = {
    FIST: Weapon(damage=1, skill="Brawl"),
    "Dagger": Weapon(damage=2, skill="Dagger", use="thrown"),
    "Staff": Weapon(damage=2, skill="Spear"),
    "Sword": Weapon(damage=3, skill="Sword"),
    "Axe": Weapon(damage=3, skill="Axe", use="thrown"),
    "Spear": Weapon(damage=3, skill="Spear", use="thrown"),
    "Bow": Weapon(damage=3, skill="Bow", use="shot"),
    "Greatsword": Weapon(damage=4, skill="Sword"),
    "Crossbow": Weapon(damage=4, skill="Bow", use="shot"),
    "Fangs": Weapon(damage=2, skill="Brawl"),
}


class HouseRules(state.HouseRules):
    topics = {
        "skills": N_("Skills"),
        "unlearned": N_("Tests"),
        "skill_step": N_("Experience"),
        "races": N_("Creation"),
        "weapons": N_("Arms"),
        "always_a_point": N_("Combat"),
        "wounded_from": N_("Wounds"),
    }
    labelled = {
        **dict.fromkeys(("common_skills", "throwing_skill", "first_aid_skill"), SKILL_LABELS),
        **dict.fromkeys(("skill", "rival_skill"), SKILL_LABELS | TRAIT_LABELS),
        "armour": ARMOUR_LABELS,
        "difficulties": DIFFICULTY_LABELS,
    }

    skills: Annotated[dict[Name, Attribute], Rows] = house_rule(
        {skill: attribute for attribute, skills in _SKILLS.items() for skill in skills},
        "stand-in",
        N_("Skills"),
        N_("Each skill, and the attribute that it cannot grow past."),
    )
    common_skills: Annotated[list[Name], Rows] = house_rule(
        ["Brawl", "Climb", "Throw", "Sneak", "Notice", "Persuade"],
        "stand-in",
        N_("Common skills"),
        N_("Everyone has these at 0."),
    )

    unlearned: Number = house_rule(
        -2, "stand-in", N_("Unlearned skills"), N_("What a skill that was never learned counts as.")
    )
    attribute_divisor: Positive = house_rule(
        2,
        "stand-in",
        N_("Attribute tests"),
        N_("Where no skill applies, divide an attribute by this."),
    )
    difficulties: Annotated[dict[Name, Number], Few] = house_rule(
        {"Easy": 6, "Normal": 9, "Tricky": 11, "Hard": 13, "Heroic": 15},
        "stand-in",
        N_("Difficulties"),
        N_("Those that the GM is offered. Any other number can be typed."),
    )
    verdicts_at_once: bool = house_rule(
        False,
        "reading",
        N_("Verdicts at once"),
        N_("Tell each open test’s verdict as the die lands."),
    )

    skill_step: Number = house_rule(
        2,
        "published",
        N_("Raising a skill"),
        N_("An experience die must reach the value plus this."),
    )
    attribute_step: Number = house_rule(
        3,
        "published",
        N_("Raising an attribute"),
        N_("With potential, it must reach the value plus this."),
    )

    races: Annotated[dict[Name, Race], Rows] = house_rule(
        {HUMAN: Race()},
        "stand-in",
        N_("Races"),
        N_("What each adds to the attributes, at creation."),
    )
    human_most: Count = house_rule(
        10, "published", N_("Human limit"), N_("A human’s attributes run from 1 to this.")
    )
    creation: Literal["either", "years", "no dice"] = house_rule(
        "either", "reading", N_("Way of creation"), N_("Living the years, without dice, or either.")
    )
    attribute_points: Count = house_rule(
        27, "stand-in", N_("Attribute points"), N_("A new character places these among the five.")
    )
    attribute_least: Count = house_rule(
        3, "stand-in", N_("Lowest new attribute"), N_("Before the race’s modifiers.")
    )
    attribute_most: Count = house_rule(
        8, "stand-in", N_("Highest new attribute"), N_("Before the race’s modifiers.")
    )
    first_skills: Annotated[list[Count], Few] = house_rule(
        [1, 1, 1, 1, 1], "stand-in", N_("First skills"), N_("The skills that the years begin with.")
    )
    years: Annotated[int, Field(ge=0, le=50), Whole] = house_rule(
        10, "stand-in", N_("Years"), N_("How many a new character lives through.")
    )
    dice_a_year: Annotated[int, Field(ge=1, le=10), Whole] = house_rule(
        2,
        "published",
        N_("Dice a year"),
        N_("Experience dice for each year; 1 or 2 are suggested."),
    )
    diceless_skills: Annotated[list[Count], Few] = house_rule(
        [6, 5, 4, 2, 1],
        "stand-in",
        N_("Skills without dice"),
        N_("Given out instead, within their caps."),
    )

    weapons: Annotated[dict[Name, Weapon], Rows] = house_rule(
        _WEAPONS, "stand-in", N_("Weapons"), N_("Each one’s damage, its skill and how it is used.")
    )
    armour: Annotated[dict[Name, Count], Rows] = house_rule(
        {NO_ARMOUR: 0, "Leather": 1, "Mail": 2, "Plate": 3},
        "stand-in",
        N_("Armour"),
        N_("How much damage each one stops."),
    )

    always_a_point: bool = house_rule(
        False,
        "reading",
        N_("Anyone can wound"),
        N_("Every attack has a combat power of at least 1."),
    )
    reflexes_break_ties: bool = house_rule(
        True,
        "stand-in",
        N_("Reflexes break ties"),
        N_("On equal totals, the quicker attacker hits."),
    )
    margin_divisor: Positive = house_rule(
        2, "stand-in", N_("Margin"), N_("A hit deals 1 more for each time it wins by this much.")
    )
    least_damage: Count = house_rule(
        1, "stand-in", N_("Least damage"), N_("What a hit deals through any armour.")
    )
    throwing_skill: Name = house_rule(
        "Throw", "stand-in", N_("Throwing skill"), N_("The skill for throwing a weapon.")
    )
    unaware_divisor: Positive = house_rule(
        2, "stand-in", N_("Unaware target"), N_("A shot must meet the Reflexes divided by this.")
    )
    cover: Number = house_rule(
        2, "stand-in", N_("Cover or a melee"), N_("Added to the difficulty of a shot.")
    )
    long_range: Number = house_rule(
        3, "stand-in", N_("Long range"), N_("Added to the difficulty of a shot.")
    )

    wounded_from: Positive = house_rule(
        50, "stand-in", N_("Wounded from"), N_("Per cent of Endurance.")
    )
    down_from: Positive = house_rule(100, "stand-in", N_("Down from"), N_("Per cent of Endurance."))
    dying_from: Positive = house_rule(
        200, "stand-in", N_("Dying from"), N_("Per cent of Endurance.")
    )
    wound_penalty: Count = house_rule(
        1, "stand-in", N_("Wound penalty"), N_("What the Wounded lose from combat power and tests.")
    )
    first_aid_skill: Name = house_rule(
        "Heal", "stand-in", N_("First aid skill"), N_("The skill that is tested.")
    )
    first_aid_difficulty: Number = house_rule(
        8, "stand-in", N_("First aid difficulty"), N_("One try for each patient after a fight.")
    )
    first_aid_heals: Count = house_rule(
        3, "stand-in", N_("First aid heals"), N_("The wounds that a success removes.")
    )
    rest_heals: Count = house_rule(
        25, "stand-in", N_("A night’s rest"), N_("Per cent of Endurance healed, rounded up.")
    )

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        self.races = _distinct(self.races)
        self.skills = _distinct(self.skills)
        self.weapons = _distinct(self.weapons, needed=FIST)
        self.armour = _distinct(self.armour, needed=NO_ARMOUR)
        if clash := next((each for each in self.skills if fold(each).title() in TRAITS), None):
            raise Refusal(_("A skill cannot be called {name}, since an attribute is.", name=clash))
        self._spell_skills()
        return self

    def _spell_skills(self) -> None:
        common = (self._skill(each, _("Common skills")) for each in self.common_skills)
        self.common_skills = list(dict.fromkeys(common))
        self.throwing_skill = self._skill(self.throwing_skill, _("Throwing"))
        self.first_aid_skill = self._skill(self.first_aid_skill, _("First aid"))
        for name, weapon in self.weapons.items():
            weapon.skill = self._skill(weapon.skill, weapon_label(name))

    def _skill(self, name: str, needed_by: Message) -> str:
        if name in self.skills:
            return name
        unknown = _("{rule}: There is no skill called “{name}”.", rule=needed_by)
        return match(name, self.skills, unknown)

    def objections(self) -> list[Message]:
        """Rules by which nobody could be created. A table that has them already still opens."""
        return [*self._impossible_attributes(), *self._too_few_skills()]

    def _impossible_attributes(self) -> Iterator[Message]:
        least, most = self.attribute_least, self.attribute_most
        fewest, utmost = least * len(ATTRIBUTES), most * len(ATTRIBUTES)
        if least > most:
            yield _("The lowest new attribute cannot be above the highest.")
        elif not fewest <= self.attribute_points <= utmost:
            yield _(
                "Nobody could be created: five attributes from {least} to {most} "
                "take {fewest} to {utmost} points.",
                least=least,
                most=most,
                fewest=fewest,
                utmost=utmost,
            )

    def _too_few_skills(self) -> Iterator[Message]:
        wanted = max(len(self.starting_values(way)) for way in WAYS if self.allows(way))
        if wanted > len(self.skills):
            yield plural(
                "Nobody could be created: the list is too short to choose {n} skill.",
                "Nobody could be created: the list is too short to choose {n} skills.",
                wanted,
            )

    @property
    def labels(self) -> Labels:
        return Labels(
            skills={name: label(name) for name in (*self.skills, *TRAITS)},
            weapons={name: weapon_label(name) for name in self.weapons},
            armour={name: armour_label(name) for name in self.armour},
            races={name: race_label(name) for name in self.races},
            difficulties={name: difficulty_label(name) for name in self.difficulties},
        )

    @property
    def skills_by_attribute(self) -> dict[str, list[str]]:
        """An attribute that caps no skill is left out."""
        return {
            attribute: capped
            for attribute in ATTRIBUTES
            if (capped := [skill for skill, its in self.skills.items() if its == attribute])
        }

    def allows(self, way: str) -> bool:
        return self.creation in ("either", way)

    def starting_values(self, way: str) -> list[int]:
        """Those of a new character's skills, the best first."""
        return self.first_skills if way == "years" else self.diceless_skills

    def trainable(self, name: str) -> str:
        """The proper spelling of a skill or an attribute."""
        return match(name, [*self.skills, *ATTRIBUTES], UNKNOWN_SKILL)

    def testable(self, name: str) -> str:
        """The proper spelling of a skill, an attribute, Endurance or Reflexes."""
        return match(name, [*self.skills, *TRAITS], UNKNOWN_SKILL)


def _distinct(table: Mapping[str, T], needed: str = "") -> dict[str, T]:
    """A table in which no name stands twice, and which has the row that everyone falls back on."""
    names = {fold(name): name for name in table}
    if needed and fold(needed) not in names:
        raise Refusal(_("“{name}” must stay, for those who have nothing else.", name=needed))
    if needed:
        names[fold(needed)] = needed
    if list(names.values()) == list(table):
        return dict(table)
    return respelled(table, names.values(), _("There is no row called “{name}”."))
