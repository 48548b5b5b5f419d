"""The names in a table's house rules, as every list of them is laid out."""

from collections.abc import Container

from inglenook.engine.view import View
from inglenook.games.epos.attributes import ATTRIBUTES, TRAITS, Race, label
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.labels import armour_label, difficulty_label, race_label, weapon_label
from inglenook.messages import Message, _, joined


class Labels(View):
    """What people read for each name in the house rules."""

    skills: dict[str, Message]
    """Also the attributes, Endurance and Reflexes."""
    weapons: dict[str, Message]
    armour: dict[str, Message]
    races: dict[str, Message]
    difficulties: dict[str, Message]


class SkillGroup(View):
    """The skills that one attribute caps."""

    attribute: str
    label: Message
    skills: dict[str, Message]
    """Each with its label."""


def labels_of(rules: HouseRules) -> Labels:
    return Labels(
        skills={name: label(name) for name in (*rules.skills, *TRAITS)},
        weapons={name: weapon_label(name) for name in rules.weapons},
        armour={name: armour_label(name) for name in rules.armour},
        races={name: race_label(name) for name in rules.races},
        difficulties={name: difficulty_label(name) for name in rules.difficulties},
    )


def skill_groups(rules: HouseRules, among: Container[str] | None = None) -> list[SkillGroup]:
    """An attribute that has no skill, or none `among` those given, has no group."""
    capped: dict[str, dict[str, Message]] = {name: {} for name in ATTRIBUTES}
    for skill, attribute in rules.skills.items():
        if among is None or skill in among:
            capped[attribute][skill] = label(skill)
    return [
        SkillGroup(attribute=name, label=label(name), skills=skills)
        for name, skills in capped.items()
        if skills
    ]


def modifiers(race: Race) -> Message | None:
    """What a race changes, such as "Strength +2, Presence −1"."""
    changes = (
        _("{attribute} {change:+}", attribute=label(name), change=race.change_to(name))
        for name in ATTRIBUTES
        if race.change_to(name)
    )
    return joined(changes, ", ")
