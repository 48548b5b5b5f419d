"""The GM's form that asks for a test, with the exact chance beside every difficulty."""

import re

from inglenook.dice import open_odds
from inglenook.engine.game import Choices
from inglenook.engine.once import unless_changed
from inglenook.engine.view import View
from inglenook.games.epos.attributes import label
from inglenook.games.epos.labels import difficulty_label
from inglenook.games.epos.views import Numbers, Seen, SeenCharacter
from inglenook.messages import Message, _, joined, listed, verbatim

AT_HAND = 7  # skills; a panel has the rest
USUAL = "Notice"


class Chip(View):
    value: str
    label: Message
    chosen: bool
    secret: bool = False


class Chance(View):
    """Of the worst and the best of those who are tested."""

    least: float
    most: float


class Difficulty(View):
    label: Message
    value: int
    chance: Chance


class AskForm(View):
    everyone: bool
    who: list[Chip]
    skills: list[Chip]
    difficulties: list[Difficulty]
    other: int | None
    """A difficulty that was typed."""
    other_chance: Chance | None
    modifier: int
    rival: str
    rivals: list[Chip]
    rival_skills: list[Chip]
    summary: Message
    """Of what is folded away."""
    ask: Message
    alone: bool
    """Whether one character is tested, against nobody."""


def form(seen: Seen, choices: Choices) -> AskForm:
    """For a table that has a party."""
    return unless_changed(
        lambda: _form(seen, choices), seen.characters, seen.rules, *choices.items()
    )


def _form(seen: Seen, choices: Choices) -> AskForm:
    party = [each for each in seen.characters.values() if not each.npc]
    picked = [each.id for each in party if each.id in choices.get("who", "").split(",")]
    everyone = [each.id for each in party if not each.elsewhere] or [each.id for each in party]
    tested = {each.id: each for each in party if each.id in (picked or everyone)}
    numbers = [each.numbers for each in tested.values() if each.numbers]
    others = {id: each for id, each in seen.characters.items() if id not in tested}
    rival = others.get(choices.get("rival", ""))
    skill = _skill(numbers[0], choices.get("skill", ""))
    modifier = _whole(choices.get("modifier", "")) or 0
    other = None if rival else _whole(choices.get("needs", ""))
    values = [each.tests[skill] - each.penalty + modifier for each in numbers]
    return AskForm(
        everyone=not picked,
        who=[_person(each, chosen=each.id in picked) for each in party],
        skills=_skills(seen, numbers, skill),
        difficulties=[
            Difficulty(label=difficulty_label(name), value=each, chance=_chance(values, each))
            for name, each in seen.rules.difficulties.items()
        ],
        other=other,
        other_chance=None if other is None else _chance(values, other),
        modifier=modifier,
        rival=rival.id if rival else "",
        rivals=[_person(each, chosen=each is rival) for each in others.values()],
        rival_skills=_rival_skills(rival.numbers, skill) if rival and rival.numbers else [],
        summary=_summary(modifier, rival, other),
        ask=_ask([each.name for each in tested.values()], named=bool(picked)),
        alone=len(tested) == 1 and not rival,
    )


def _whole(typed: str) -> int | None:
    return int(typed.replace("−", "-")) if re.fullmatch(r"[-−+]?[0-9]{1,6}", typed) else None


def _skill(numbers: Numbers, chosen: str) -> str:
    return next(each for each in (chosen, USUAL, *numbers.tests) if each in numbers.tests)


def _chance(values: list[int], difficulty: int) -> Chance:
    chances = [open_odds.at_least(difficulty - each) for each in values]
    return Chance(least=min(chances), most=max(chances))


def _person(character: SeenCharacter, *, chosen: bool) -> Chip:
    name = verbatim(character.name)
    return Chip(value=character.id, label=name, chosen=chosen, secret=character.hidden)


def _skills(seen: Seen, numbers: list[Numbers], chosen: str) -> list[Chip]:
    """One character's best, each with its value; or those that everyone has."""
    if len(numbers) == 1:
        return _valued(numbers[0], [*list(numbers[0].skills)[:AT_HAND], chosen], chosen)
    names = dict.fromkeys([*seen.rules.common_skills[:AT_HAND], chosen])
    return [Chip(value=name, label=label(name), chosen=name == chosen) for name in names]


def _rival_skills(numbers: Numbers, skill: str) -> list[Chip]:
    return _valued(numbers, [skill, *numbers.skills, *numbers.traits], skill)


def _valued(numbers: Numbers, names: list[str], chosen: str) -> list[Chip]:
    return [
        Chip(
            value=name,
            label=_("{name} {value}", name=label(name), value=numbers.tests[name]),
            chosen=name == chosen,
        )
        for name in dict.fromkeys(names)
    ]


def _summary(modifier: int, rival: SeenCharacter | None, other: int | None) -> Message:
    remarks = [
        _("Modifier {n:+}", n=modifier) if modifier else None,
        _("Against {name}", name=rival.name) if rival else None,
        None if other is None else _("Difficulty {n}", n=other),
    ]
    return joined(remarks) or _("A note, a modifier, a rival, a blind throw…")


def _ask(names: list[str], *, named: bool) -> Message:
    return _("Ask {names}", names=listed(names)) if named or len(names) == 1 else _("Ask everyone")
