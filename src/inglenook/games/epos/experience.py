"""Spending experience dice: choose first, then throw."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pydantic import Field

from inglenook.dice.open_d10 import chain, throw_open
from inglenook.dice.sources import Dice, Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Count, Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.epos.attributes import ATTRIBUTES, label
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import Award, State
from inglenook.messages import Message, _, joined, listed, plural, verbatim


class Option(NamedTuple):
    """One thing that an experience die could be spent on."""

    name: str
    value: int | None
    """None for a skill that is yet to be learned."""
    target: int
    cap: int
    closed: Message | None
    """Why the rules object, if they do."""


def options(character: Character, award: Award, rules: HouseRules) -> Iterator[Option]:
    """All that the dice serve, in an order that no throw changes."""
    for name in (*rules.skills, *ATTRIBUTES):
        if not award.linked or name in award.linked:
            yield option(character, award, name, rules)


def can_be_spent(state: State, award: Award) -> bool:
    character = state.characters[award.character]
    return any(not each.closed for each in options(character, award, state.rules))


def option(character: Character, award: Award, name: str, rules: HouseRules) -> Option:
    if name in ATTRIBUTES:
        choice = _attribute(character, name, rules)
    else:
        choice = _skill(character, name, rules, taught=award.source or name in award.linked)
    if award.linked and name not in award.linked:
        served = listed(map(label, award.linked))
        return choice._replace(closed=_("These dice are only for {skills}.", skills=served))
    return choice


def can_grow(character: Character, skill: str, rules: HouseRules) -> bool:
    """Whether a die that is linked to this skill could be spent."""
    return not _skill(character, skill, rules, taught=True).closed


def _attribute(character: Character, name: str, rules: HouseRules) -> Option:
    value, most, closed = character.trait(name), rules.human_most, None
    if character.human and value >= most:
        closed = _("A human’s {attribute} ends at {most}.", attribute=label(name), most=most)
    elif name not in character.potential:
        closed = _("{attribute} needs potential, which the GM grants.", attribute=label(name))
    return Option(name, value, value + rules.attribute_step, value + 1, closed)


def _skill(character: Character, name: str, rules: HouseRules, *, taught: bool) -> Option:
    attribute = rules.skills[name]
    value, cap = character.known_skills(rules).get(name), character.trait(attribute)
    if value is None:
        untaught = _("Learning {skill} takes a book or a teacher. Ask the GM.", skill=label(name))
        return Option(name, None, 0, cap, None if taught else untaught)
    capped = _(
        "{skill} cannot grow past {attribute} {cap}.",
        skill=label(name),
        attribute=label(attribute),
        cap=cap,
    )
    return Option(name, value, value + rules.skill_step, cap, capped if value >= cap else None)


class Spend(Command):
    """Spend an experience die: throw to raise a skill or an attribute, or learn a skill at 0."""

    senders = ANYONE
    type: Literal["spend"] = "spend"
    award: Id
    on: Name
    until: Count | None = Field(None, description="Go on, die after die, up to this value.")

    def run(self, play: Play[State]) -> None:
        awards, rules = play.state.awards, play.state.rules
        handed = {id: each for id, each in awards.items() if each.handed}
        award = play.find(handed, self.award, _("That experience die is no longer there."))
        character = play.own(award.character)
        choice = option(character, award, rules.trainable(self.on), rules)
        if choice.closed:
            play.object(choice.closed, character)
        if choice.value is None:
            _learn(play, character, award, choice.name)
            if award.dice and self.until and choice.cap:
                learned = option(character, award, choice.name, rules)
                _train(play, character, award, learned, self.until)
        elif self.until is not None and self.until <= choice.value:
            skill = label(choice.name)
            raise Refusal(_("{skill} is at {value} already.", skill=skill, value=choice.value))
        else:
            _train(play, character, award, choice, self.until or 0)
        if not award.dice:
            _use_up(play, character, award)


class Training(NamedTuple):
    """What some dice came to."""

    value: int
    totals: list[int]
    dice: list[Die]


def _thrown(dice: Dice, award: Award, choice: Option, until: int) -> Training:
    """One die after another, each against the new value. A failed die is gone."""
    value, target, goal = choice.value or 0, choice.target, min(until, choice.cap)
    totals: list[int] = []
    faces: list[Die] = []
    while not totals or (len(totals) < award.dice and value < goal):
        throw = throw_open(dice)
        totals.append(throw.total)
        faces += chain(throw.faces)
        if throw.total + award.bonus >= target:
            value, target = value + 1, target + 1
    return Training(value, totals, faces)


def _train(
    play: Play[State], character: Character, award: Award, choice: Option, until: int
) -> None:
    training = _thrown(play.dice, award, choice, until)
    award.dice -= len(training.totals)
    value = training.value
    if risen := value != choice.value:
        _raise(character, choice.name, value)
    bonus = _("with a bonus of {bonus}", bonus=award.bonus) if award.bonus else None
    play.tell(
        _("{name} trains {skill}", name=character.name, skill=label(choice.name)),
        character,
        kind="roll",
        dice=training.dice,
        detail=joined([_how(training, choice), bonus], ", "),
        working=_working(training, choice, award.bonus),
        result=_("Up to {value}", value=value) if risen else _("Still {value}", value=value),
        tone="good" if risen else "bad",
        news="experience",
        topic=award.id,
    )


def _how(training: Training, choice: Option) -> Message:
    if (spent := len(training.totals)) > 1:
        start = choice.value or 0
        return plural(
            "{n} die, starting at {start}", "{n} dice, starting at {start}", spent, start=start
        )
    if len(training.dice) > 1:
        return _("came to {total}, needed {target}", total=training.totals[0], target=choice.target)
    return _("needed {target}", target=choice.target)


def _working(training: Training, choice: Option, bonus: int) -> Message | None:
    """The sum of a single die, such as "threw 5, bonus +1, needed 6"."""
    if training.totals[1:]:
        return None
    terms = [
        _("threw {n}", n=training.totals[0]),
        _("bonus {n:+}", n=bonus) if bonus else None,
        _("needed {target}", target=choice.target),
    ]
    return joined(terms, ", ")


def _learn(play: Play[State], character: Character, award: Award, skill: str) -> None:
    award.dice -= 1
    character.skills[skill] = 0
    text = _("{name} learns {skill}", name=character.name, skill=label(skill))
    play.tell(text, character, result=verbatim(0), tone="good", news="experience", topic=award.id)


def _use_up(play: Play[State], character: Character, award: Award) -> None:
    del play.state.awards[award.id]
    if award.years:
        text = _("{name}’s past is complete, and the story can begin", name=character.name)
        play.tell(text, character, news="experience", topic=award.id)


def _raise(character: Character, name: str, value: int) -> None:
    if character.attributes and name in ATTRIBUTES:
        character.attributes.put(name, value)
        character.potential = [each for each in character.potential if each != name]
    else:
        character.skills[name] = value
