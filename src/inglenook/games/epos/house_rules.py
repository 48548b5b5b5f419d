"""What a GM may change."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from inglenook.engine import state
from inglenook.engine.model import Count, Model, Name, Number, Whole, one_of, respelled
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import house_rule
from inglenook.engine.words import fold, match
from inglenook.games.epos.attributes import ATTRIBUTES, TRAITS, Attribute, Race

T = TypeVar("T")

HUMAN, FIST, NO_ARMOUR = "Human", "Fist", "None"
ROWS = 200  # in one of the tables

Rows = Field(max_length=ROWS)
Few = Field(max_length=12)
Positive = Annotated[int, Field(ge=1, le=1000), Whole]
Use = Annotated[str, one_of(("close", "thrown", "shot"), "use")]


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
        "skills": "Skills",
        "unlearned": "Tests",
        "skill_step": "Experience",
        "races": "Creation",
        "weapons": "Arms",
        "always_a_point": "Combat",
        "wounded_from": "Wounds",
    }

    skills: Annotated[dict[Name, Attribute], Rows] = house_rule(
        {skill: attribute for attribute, skills in _SKILLS.items() for skill in skills},
        "stand-in",
        "Skills",
        "Each skill, and the attribute that caps it.",
    )
    common_skills: Annotated[list[Name], Rows] = house_rule(
        ["Brawl", "Climb", "Throw", "Sneak", "Notice", "Persuade"],
        "stand-in",
        "Common skills",
        "Everyone has these at 0.",
    )

    unlearned: Number = house_rule(
        -2, "stand-in", "Unlearned skills", "What a skill that was never learned counts as."
    )
    attribute_divisor: Positive = house_rule(
        2, "stand-in", "Attribute tests", "Where no skill applies, divide an attribute by this."
    )
    difficulties: Annotated[dict[Name, Number], Few] = house_rule(
        {"Easy": 6, "Normal": 9, "Tricky": 11, "Hard": 13, "Heroic": 15},
        "stand-in",
        "Difficulties",
        "Those that the GM is offered. Any other number can be typed.",
    )
    verdicts_at_once: bool = house_rule(
        False, "reading", "Verdicts at once", "Tell each open test’s verdict as the die lands."
    )

    skill_step: Number = house_rule(
        2, "published", "Raising a skill", "An experience die must reach the value plus this."
    )
    attribute_step: Number = house_rule(
        3, "published", "Raising an attribute", "With potential, it must reach the value plus this."
    )

    races: Annotated[dict[Name, Race], Rows] = house_rule(
        {HUMAN: Race()}, "stand-in", "Races", "What each adds to the attributes, at creation."
    )
    human_most: Count = house_rule(
        10, "published", "Human limit", "A human’s attributes run from 1 to this."
    )
    creation: Literal["either", "years", "no dice"] = house_rule(
        "either", "reading", "Way of creation", "Living the years, without dice, or either."
    )
    attribute_points: Count = house_rule(
        27, "stand-in", "Attribute points", "A new character places these among the five."
    )
    attribute_least: Count = house_rule(
        3, "stand-in", "Lowest new attribute", "Before the race’s modifiers."
    )
    attribute_most: Count = house_rule(
        8, "stand-in", "Highest new attribute", "Before the race’s modifiers."
    )
    first_skills: Annotated[list[Count], Few] = house_rule(
        [1, 1, 1, 1, 1], "stand-in", "First skills", "The skills that the years begin with."
    )
    years: Annotated[int, Field(ge=0, le=50), Whole] = house_rule(
        10, "stand-in", "Years", "How many a new character lives through."
    )
    dice_a_year: Annotated[int, Field(ge=1, le=10), Whole] = house_rule(
        2, "published", "Dice a year", "Experience dice for each year; 1 or 2 are suggested."
    )
    diceless_skills: Annotated[list[Count], Few] = house_rule(
        [6, 5, 4, 2, 1], "stand-in", "Skills without dice", "Given out instead, within their caps."
    )

    weapons: Annotated[dict[Name, Weapon], Rows] = house_rule(
        _WEAPONS, "stand-in", "Weapons", "Each one’s damage, its skill and how it is used."
    )
    armour: Annotated[dict[Name, Count], Rows] = house_rule(
        {NO_ARMOUR: 0, "Leather": 1, "Mail": 2, "Plate": 3},
        "stand-in",
        "Armour",
        "What each takes off a hit.",
    )

    always_a_point: bool = house_rule(
        False, "reading", "Anyone can wound", "Every attack has a combat power of at least 1."
    )
    reflexes_break_ties: bool = house_rule(
        True, "stand-in", "Reflexes break ties", "On equal totals, the quicker attacker hits."
    )
    margin_divisor: Positive = house_rule(
        2, "stand-in", "Margin", "A hit deals 1 more for each time it wins by this much."
    )
    least_damage: Count = house_rule(
        1, "stand-in", "Least damage", "What a hit deals through any armour."
    )
    throwing_skill: Name = house_rule(
        "Throw", "stand-in", "Throwing skill", "The skill for throwing a weapon."
    )
    unaware_divisor: Positive = house_rule(
        2, "stand-in", "Unaware target", "A shot must meet the Reflexes divided by this."
    )
    cover: Number = house_rule(
        2, "stand-in", "Cover or a melee", "Added to the difficulty of a shot."
    )
    long_range: Number = house_rule(
        3, "stand-in", "Long range", "Added to the difficulty of a shot."
    )

    wounded_from: Positive = house_rule(50, "stand-in", "Wounded from", "Per cent of Endurance.")
    down_from: Positive = house_rule(100, "stand-in", "Down from", "Per cent of Endurance.")
    dying_from: Positive = house_rule(200, "stand-in", "Dying from", "Per cent of Endurance.")
    wound_penalty: Count = house_rule(
        1, "stand-in", "Wound penalty", "What the Wounded lose from combat power and tests."
    )
    first_aid_skill: Name = house_rule(
        "Heal", "stand-in", "First aid skill", "The skill that is tested."
    )
    first_aid_difficulty: Number = house_rule(
        8, "stand-in", "First aid difficulty", "One try for each patient after a fight."
    )
    first_aid_heals: Count = house_rule(
        3, "stand-in", "First aid heals", "The wounds that a success removes."
    )
    rest_heals: Count = house_rule(
        25, "stand-in", "A night’s rest", "Per cent of Endurance healed, rounded up."
    )

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        self.races = _distinct(self.races)
        self.skills = _distinct(self.skills)
        self.weapons = _distinct(self.weapons, needed=FIST)
        self.armour = _distinct(self.armour, needed=NO_ARMOUR)
        if clash := next((each for each in self.skills if fold(each).title() in TRAITS), None):
            raise Refusal(f"A skill cannot be called {clash}, since an attribute is.")
        common = (self._skill(each, "Common skills") for each in self.common_skills)
        self.common_skills = list(dict.fromkeys(common))
        self.throwing_skill = self._skill(self.throwing_skill, "Throwing")
        self.first_aid_skill = self._skill(self.first_aid_skill, "First aid")
        for name, weapon in self.weapons.items():
            weapon.skill = self._skill(weapon.skill, name)
        return self

    def _skill(self, name: str, needed_by: str) -> str:
        try:
            return name if name in self.skills else match(name, self.skills, "skill")
        except Refusal as refusal:
            raise Refusal(f"{needed_by}: {refusal}") from None

    def trainable(self, name: str) -> str:
        """The proper spelling of a skill or an attribute."""
        return match(name, [*self.skills, *ATTRIBUTES], "skill")

    def testable(self, name: str) -> str:
        """The proper spelling of a skill, an attribute, Endurance or Reflexes."""
        return match(name, [*self.skills, *TRAITS], "skill")


def _distinct(table: Mapping[str, T], needed: str = "") -> dict[str, T]:
    """A table in which no name stands twice, and which has the row that everyone falls back on."""
    names = {fold(name): name for name in table}
    if needed and fold(needed) not in names:
        raise Refusal(f"“{needed}” must stay, for those who have nothing else.")
    if needed:
        names[fold(needed)] = needed
    if list(names.values()) == list(table):
        return dict(table)
    return respelled(table, names.values(), "row")
