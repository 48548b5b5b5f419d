"""What people read for the names in the default tables. A name that a table made up stays."""

from inglenook.engine.view import View
from inglenook.messages import Message, in_sense, labels, verbatim

SKILL_LABELS = labels(
    in_sense("skill", "Brawl"),
    in_sense("skill", "Climb"),
    in_sense("skill", "Swim"),
    in_sense("skill", "Axe"),
    in_sense("skill", "Smithing"),
    in_sense("skill", "Sword"),
    in_sense("skill", "Dagger"),
    in_sense("skill", "Spear"),
    in_sense("skill", "Bow"),
    in_sense("skill", "Throw"),
    in_sense("skill", "Sneak"),
    in_sense("skill", "Locks"),
    in_sense("skill", "Ride"),
    in_sense("skill", "Lore"),
    in_sense("skill", "Heal"),
    in_sense("skill", "Languages"),
    in_sense("skill", "Craft"),
    in_sense("skill", "Survival"),
    in_sense("skill", "Magic"),
    in_sense("skill", "Notice"),
    in_sense("skill", "Track"),
    in_sense("skill", "Animals"),
    in_sense("skill", "Read People"),
    in_sense("skill", "Persuade"),
    in_sense("skill", "Lead"),
    in_sense("skill", "Intimidate"),
    in_sense("skill", "Perform"),
    in_sense("skill", "Trade"),
)
_WEAPONS = labels(
    in_sense("weapon", "Fist"),
    in_sense("weapon", "Dagger"),
    in_sense("weapon", "Staff"),
    in_sense("weapon", "Sword"),
    in_sense("weapon", "Axe"),
    in_sense("weapon", "Spear"),
    in_sense("weapon", "Greatsword"),
    in_sense("weapon", "Bow"),
    in_sense("weapon", "Crossbow"),
    in_sense("weapon", "Stone"),
    in_sense("weapon", "Fangs"),
)
ARMOUR_LABELS = labels(
    in_sense("armour", "None"),
    in_sense("armour", "Leather"),
    in_sense("armour", "Mail"),
    in_sense("armour", "Plate"),
)
_RACES = labels(in_sense("race", "Human"))
DIFFICULTY_LABELS = labels(
    in_sense("difficulty", "Easy"),
    in_sense("difficulty", "Normal"),
    in_sense("difficulty", "Tricky"),
    in_sense("difficulty", "Hard"),
    in_sense("difficulty", "Heroic"),
)


class Labels(View):
    """What people read for each name in a table's house rules."""

    skills: dict[str, Message]
    """Also the attributes, Endurance and Reflexes."""
    weapons: dict[str, Message]
    armour: dict[str, Message]
    races: dict[str, Message]
    difficulties: dict[str, Message]


def weapon_label(name: str) -> Message:
    return _WEAPONS.get(name) or verbatim(name)


def armour_label(name: str) -> Message:
    return ARMOUR_LABELS.get(name) or verbatim(name)


def race_label(name: str) -> Message:
    return _RACES.get(name) or verbatim(name)


def difficulty_label(name: str) -> Message:
    return DIFFICULTY_LABELS.get(name) or verbatim(name)
