"""What a GM may change."""

from typing import Annotated

from inglenook.engine import state
from inglenook.engine.model import Name, Number, one_of
from inglenook.engine.state import house_rule

ATTRIBUTES = ("Strength", "Dexterity", "Willpower", "Intuition", "Presence")
Attribute = Annotated[str, one_of(ATTRIBUTES, "attribute")]

_SKILLS = {
    "Strength": ["Brawl", "Climb", "Swim", "Axe", "Smithing"],
    "Dexterity": ["Sword", "Dagger", "Spear", "Bow", "Throw", "Sneak", "Locks", "Ride"],
    "Willpower": ["Lore", "Heal", "Languages", "Craft", "Survival", "Magic"],
    "Intuition": ["Notice", "Track", "Animals", "Read People"],
    "Presence": ["Persuade", "Lead", "Intimidate", "Perform", "Trade"],
}


class HouseRules(state.HouseRules):
    skills: dict[Name, Attribute] = house_rule(
        {skill: attribute for attribute, skills in _SKILLS.items() for skill in skills},
        "stand-in",
        "Skills",
        "Each skill, and the attribute that caps it.",
    )
    common_skills: list[Name] = house_rule(
        ["Brawl", "Climb", "Throw", "Sneak", "Notice", "Persuade"],
        "stand-in",
        "Common skills",
        "Everyone has these at 0.",
    )
    unlearned: Number = house_rule(
        -2, "stand-in", "Unlearned skills", "What a skill that was never learned counts as."
    )
    difficulties: dict[Name, Number] = house_rule(
        {"Easy": 6, "Normal": 9, "Tricky": 11, "Hard": 13, "Heroic": 15},
        "stand-in",
        "Difficulties",
        "Those that the GM is offered. Any other number can be typed.",
    )
