"""The table's skills under their attributes, as every list of them is laid out."""

from collections.abc import Container

from inglenook.engine.view import View
from inglenook.games.epos.attributes import ATTRIBUTES, label
from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import Message


class SkillGroup(View):
    """The skills that one attribute caps."""

    attribute: str
    label: Message
    skills: list[str]


def skill_groups(rules: HouseRules, among: Container[str] | None = None) -> list[SkillGroup]:
    """An attribute that has no skill, or none `among` those given, has no group."""
    capped: dict[str, list[str]] = {name: [] for name in ATTRIBUTES}
    for skill, attribute in rules.skills.items():
        if among is None or skill in among:
            capped[attribute].append(skill)
    return [
        SkillGroup(attribute=name, label=label(name), skills=skills)
        for name, skills in capped.items()
        if skills
    ]
