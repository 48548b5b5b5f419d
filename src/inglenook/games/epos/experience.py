"""Spending experience dice: choose first, then throw."""

from typing import Literal, NamedTuple

from pydantic import Field

from inglenook.dice.open_d10 import chain, throw_open
from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Count, Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import listed, match, number
from inglenook.games.epos.attributes import ATTRIBUTES
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import Award, State


class Option(NamedTuple):
    """One thing that an experience die could be spent on."""

    name: str
    value: int | None
    """None for a skill that is yet to be learned."""
    target: int
    cap: int
    closed: str
    """Why the rules object, if they do."""


def option(character: Character, award: Award, name: str, rules: HouseRules) -> Option:
    choice = (_attribute if name in ATTRIBUTES else _skill)(character, award, name, rules)
    if award.linked and name not in award.linked:
        return choice._replace(closed=f"These dice serve only {listed(award.linked)}.")
    return choice


def _attribute(character: Character, award: Award, name: str, rules: HouseRules) -> Option:
    value, closed = character.trait(name), ""
    if character.human and value >= rules.human_most:
        closed = f"A human’s {name} ends at {rules.human_most}."
    elif name not in character.potential:
        closed = f"{name} needs potential, which the GM grants."
    return Option(name, value, value + rules.attribute_step, value + 1, closed)


def _skill(character: Character, award: Award, name: str, rules: HouseRules) -> Option:
    attribute = rules.skills[name]
    value, cap = character.known_skills(rules).get(name), character.trait(attribute)
    if value is None:
        taught = award.source or name in award.linked
        closed = "" if taught else f"Learning {name} takes a book or a teacher. Ask the GM."
        return Option(name, None, 0, cap, closed)
    closed = f"{name} cannot grow past {attribute} {cap}." if value >= cap else ""
    return Option(name, value, value + rules.skill_step, cap, closed)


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
        award = play.find(handed, self.award, "experience die")
        character = play.own(award.character)
        name = match(self.on, [*rules.skills, *ATTRIBUTES], "skill")
        choice = option(character, award, name, rules)
        if choice.closed:
            play.object(choice.closed, character)
        if choice.value is None:
            award.dice -= 1
            character.skills[name] = 0
            play.tell(f"{character.name} learns {name}", character, result="0", tone="good")
            if award.dice and self.until and choice.cap:
                self._train(play, character, award, option(character, award, name, rules))
        elif self.until is not None and self.until <= choice.value:
            raise Refusal(f"{name} is at {choice.value} already.")
        else:
            self._train(play, character, award, choice)
        if not award.dice:
            del awards[award.id]
            if award.years:
                play.tell(f"{character.name}’s years are lived, and the story can begin", character)

    def _train(self, play: Play[State], character: Character, award: Award, it: Option) -> None:
        """One die after another, each against the new value. A failed die is gone."""
        start = value = it.value or 0
        goal = min(self.until or 0, it.cap)
        dice: list[Die] = []
        spent = 0
        while not spent or (award.dice and value < goal):
            throw, target = throw_open(play.dice), it.target + value - start
            award.dice -= 1
            value += throw.total + award.bonus >= target
            dice += chain(throw.faces)
            spent += 1
        if value > start:
            _raise(character, it.name, value)
        came_to = f"came to {number(throw.total)}, " if len(dice) > 1 else ""
        one_die = f"{came_to}needed {number(it.target)}"
        detail = one_die if spent == 1 else f"{spent} dice, from {start}"
        play.tell(
            f"{character.name} trains {it.name}",
            character,
            kind="roll",
            dice=dice,
            detail=detail + (f", with a bonus of {number(award.bonus)}" if award.bonus else ""),
            result=f"Up to {value}" if value > start else f"Still {value}",
            tone="good" if value > start else "bad",
        )


def _raise(character: Character, name: str, value: int) -> None:
    if character.attributes and name in ATTRIBUTES:
        character.attributes.put(name, value)
        character.potential = [each for each in character.potential if each != name]
    else:
        character.skills[name] = value
