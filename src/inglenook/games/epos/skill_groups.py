"""The table's skills under their attributes, as every list of them is laid out."""

from collections.abc import Container

from inglenook.engine.view import View
from inglenook.games.epos.attributes import label
from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import Message


class SkillGroup(View):
    """The skills that one attribute caps."""

    attribute: str
    label: Message
    skills: dict[str, Message]
    """Each with its label."""


def skill_groups(rules: HouseRules, among: Container[str] | None = None) -> list[SkillGroup]:
    """An attribute that has no skill `among` those given has no group."""
    wanted = rules.skills if among is None else among
    return [
        SkillGroup(attribute=attribute, label=label(attribute), skills=skills)
        for attribute, capped in rules.skills_by_attribute.items()
        if (skills := {skill: label(skill) for skill in capped if skill in wanted})
    ]
