"""What the GM's panels for experience and for the house rules need worked out."""

from inglenook.engine.game import Choices
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.epos.award_views import GrowthView, HandedAward
from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import Message, _


class Awarding(View):
    most_used: dict[str, dict[str, int]]
    """Of the characters who have used a skill that can grow."""
    unspent: list[HandedAward]


class Resized(View):
    """A list of starting values, with one skill more and with one fewer."""

    longer: list[int]
    shorter: list[int]


class RuleEditors(View):
    common_skills: dict[str, list[str]]
    """By skill, what the common skills become when it is tapped."""
    races: dict[str, Message]
    """What each race changes."""
    first_skills: Resized
    diceless_skills: Resized


def awarding(view: AnyView, choices: Choices) -> Awarding:
    growth: GrowthView = view.own.growth
    return Awarding(
        most_used={id: uses for id, uses in (growth.most_used or {}).items() if uses},
        unspent=[each for each in growth.awards if not each.years],
    )


def rule_editors(view: AnyView, choices: Choices) -> RuleEditors:
    rules: HouseRules = view.rules
    return RuleEditors(
        common_skills={skill: _toggled(rules.common_skills, skill) for skill in rules.skills},
        races={name: race.modifiers or _("no modifiers") for name, race in rules.races.items()},
        first_skills=_resized(rules.first_skills),
        diceless_skills=_resized(rules.diceless_skills),
    )


def _toggled(skills: list[str], skill: str) -> list[str]:
    return [each for each in skills if each != skill] if skill in skills else [*skills, skill]


def _resized(values: list[int]) -> Resized:
    return Resized(longer=[*values, 1], shorter=values[:-1])
