"""The panel in which a new character is made."""

from inglenook import limits
from inglenook.engine.game import Choices
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.epos.attributes import ATTRIBUTES, label
from inglenook.games.epos.creation import proposed_attributes
from inglenook.games.epos.house_rules import NO_ARMOUR, HouseRules
from inglenook.games.epos.labels import armour_label, race_label
from inglenook.games.epos.skill_groups import SkillGroup, skill_groups
from inglenook.messages import Message, _, joined, plural

WAYS = {"years": _("Live the years"), "no dice": _("Without dice"), "typed": _("Type one in")}


class AttributeRow(View):
    field: str
    label: Message
    value: int
    serves: Message


class SkillChip(View):
    place: str
    """In the table's list. It stands for the skill in the address, where a comma would not do."""
    text: Message
    picked: bool


class Builder(View):
    ways: dict[str, Message]
    way: str
    about: Message
    lives_years: bool
    """If so, arms and equipment are chosen after the years."""
    races: dict[str, Message]
    attributes: list[AttributeRow]
    placed: int
    least: int
    most: int
    groups: list[SkillGroup]
    skills: dict[str, SkillChip]
    picked: list[str]
    """In the order of picking."""
    progress: Message | None
    armour: dict[str, Message]


def builder(view: AnyView, choices: Choices) -> Builder:
    rules: HouseRules = view.rules
    ways = {way: text for way, text in WAYS.items() if way == "typed" or rules.allows(way)}
    way = choices["way"] if choices.get("way") in ways else next(iter(ways))
    picked, attributes = _picked(rules, choices), _attributes(rules)
    return Builder(
        ways=ways,
        way=way,
        about=_about(way, rules),
        lives_years=way == "years" and rules.years > 0,
        races={name: _race(name, rules) for name in rules.races},
        attributes=attributes,
        placed=sum(each.value for each in attributes),
        least=0 if way == "typed" else rules.attribute_least,
        most=limits.NUMBER if way == "typed" else rules.attribute_most,
        groups=skill_groups(rules),
        skills=_chips(way, picked, rules),
        picked=picked,
        progress=_progress(way, len(picked), rules),
        armour={name: _armour(name) for name in rules.armour},
    )


def _picked(rules: HouseRules, choices: Choices) -> list[str]:
    skills = {str(place): skill for place, skill in enumerate(rules.skills)}
    places = dict.fromkeys(choices.get("picked", "").split(","))
    return [skills[place] for place in places if place in skills]


def _about(way: str, rules: HouseRules) -> Message:
    if way == "typed":
        return _("Copy a character that you have already.")
    if way == "no dice":
        return _("Rank your skills, and be ready at once.")
    return plural(
        "Start young, then throw {n} year of experience and see who you become.",
        "Start young, then throw {n} years of experience and see who you become.",
        rules.years,
    )


def _race(name: str, rules: HouseRules) -> Message:
    if changes := rules.races[name].modifiers:
        return _("{race}: {modifiers}", race=race_label(name), modifiers=changes)
    return race_label(name)


def _armour(name: str) -> Message:
    return _("No armour") if name == NO_ARMOUR else armour_label(name)


def _attributes(rules: HouseRules) -> list[AttributeRow]:
    return [
        AttributeRow(
            field=name.lower(), label=label(name), value=value, serves=_serves(name, rules)
        )
        for name, value in zip(ATTRIBUTES, proposed_attributes(rules), strict=True)
    ]


def _serves(attribute: str, rules: HouseRules) -> Message:
    skills = joined(map(label, rules.skills_by_attribute.get(attribute, [])), ", ")
    return _("for {skills}", skills=skills) if skills else _("for no skill")


def _chips(way: str, picked: list[str], rules: HouseRules) -> dict[str, SkillChip]:
    texts = {skill: label(skill) for skill in rules.skills}
    if way == "no dice":
        for skill, value in zip(picked, rules.diceless_skills, strict=False):
            texts[skill] = _("{skill} {value}", skill=label(skill), value=value)
    return {
        skill: SkillChip(place=str(place), text=text, picked=skill in picked)
        for place, (skill, text) in enumerate(texts.items())
    }


def _progress(way: str, chosen: int, rules: HouseRules) -> Message | None:
    if way == "typed":
        return None
    wanted = len(rules.starting_values(way))
    if way == "no dice":
        return _("{chosen} of {wanted} chosen, the best first", chosen=chosen, wanted=wanted)
    return _("{chosen} of {wanted} chosen", chosen=chosen, wanted=wanted)
