"""Tests: an open throw and a skill, against a difficulty that the player is not told."""

from typing import Literal, Self

from pydantic import Field

from inglenook.dice.open_d10 import chain, throw_open
from inglenook.dice.sources import Dice
from inglenook.engine.command import ANYONE, RollCommand
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id, Name, Number, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.engine.story import Telling
from inglenook.engine.words import number, plus
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import Practice, Request, State, Terms, Thrown
from inglenook.games.epos.verdicts import tell_known_verdicts


def throw_test(
    character: Character, skill: str, modifier: int, rules: HouseRules, dice: Dice
) -> tuple[int, Telling]:
    """The total of a test, and how its line shows the sum."""
    throw, value = throw_open(dice), character.values(rules)[skill]
    penalty = character.penalty(rules)
    total = throw.total + value + modifier - penalty
    terms = [number(throw.total), plus(value)]
    terms += [f"{plus(modifier)} from the GM"] if modifier else []
    terms += [f"{plus(-penalty)} for wounds"] if penalty else []
    return total, Telling(dice=chain(throw.faces), detail=" ".join(terms), result=number(total))


def practise(play: Play[State], character: Character, skill: str) -> None:
    if not character.npc and skill in play.state.rules.skills:
        play.state.practice[play.new_id()] = Practice(character=character.id, skill=skill)


class Test(RollCommand):
    """Throw the open d10 and add a skill, or half an attribute, Endurance or Reflexes."""

    senders = ANYONE
    correctable = ("skill", "difficulty", "modifier")
    type: Literal["test"] = "test"
    character: Id
    skill: Name
    request: Id | None = None
    difficulty: Number | None = None
    modifier: Number | None = None

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        if not play.seat.is_gm and (self.difficulty is not None or self.modifier):
            raise NotYours("The GM sets the difficulty and any modifier.")
        request = answer(play, character, self.request) if self.request else None
        test = self._as_asked(play, request) if request else self
        terms = request.terms if request else Terms()
        if self.difficulty is not None:
            terms.difficulty = self.difficulty
        test.throw(play, character, terms)

    def _as_asked(self, play: Play[State], request: Request) -> Self:
        """Only the GM may answer with another skill or modifier."""
        if not play.seat.is_gm and play.state.rules.testable(self.skill) != request.skill:
            play.object(f"The GM asks for a test of {request.skill}.")
        changed = play.seat.is_gm and self.modifier is not None
        modifier = self.modifier if changed else request.modifier
        audience = "blind" if request.blind else self.audience
        return self.model_copy(update={"modifier": modifier, "audience": audience})

    def throw(self, play: Play[State], character: Character, terms: Terms) -> None:
        state, skill = play.state, play.state.rules.testable(self.skill)
        roll = self.model_copy(update={"audience": "gm"}) if character.npc else self
        total, telling = throw_test(
            character, skill, self.modifier or 0, state.rules, self.dice_for(play)
        )
        roll.tell(play, f"{character.name} tests {skill}", character, **telling)
        practise(play, character, skill)
        heard = roll.heard_by(play)
        if terms.rival == character.id:
            for each in state.terms_of(terms.group):
                each.rival_total = total
            waiting = [each for each in state.untold.values() if each.terms.group == terms.group]
            tell_known_verdicts(play, [each for each in waiting if each.audience == ALL])
            return
        if terms.difficulty is not None:
            play.aside(f"The test needed {number(terms.difficulty)}")
        told_to = heard if heard != GM else ALL if character.npc else character.confidants
        id = play.new_id()
        state.untold[id] = Thrown(
            id=id, character=character.id, skill=skill, total=total, terms=terms, audience=told_to
        )
        if heard != GM:
            tell_known_verdicts(play, [state.untold[id]])


class AskTest(Ask):
    """Ask for a test, alone, as a group or against a rival. The difficulty stays with the GM."""

    type: Literal["ask"] = "ask"
    skill: Name
    difficulty: Number | None = None
    modifier: Number = 0
    blind: bool = Field(False, description="The player throws, and only the GM sees the dice.")
    at_once: Literal["", "openly", "secretly"] = Field("", description="The GM throws for them.")
    rival: Id | None = Field(None, description="Whose total must be beaten.")
    rival_skill: Phrase = Field("", description="By default, the same skill.")

    def run(self, play: Play[State]) -> None:
        skill, chosen = play.state.rules.testable(self.skill), self.chosen(play)
        rival = play.character(self.rival) if self.rival else None
        if rival and self.difficulty is not None:
            raise Refusal("A test has a rival or a difficulty, not both.")
        if rival in chosen:
            raise Refusal("Nobody can be their own rival. Choose who is tested against them.")
        terms = Terms(difficulty=self.difficulty, group=play.new_id(), rival=self.rival)
        if self.at_once:
            for character in chosen:
                test = Test(character=character.id, skill=skill, modifier=self.modifier)
                test.audience = self._audience
                test.throw(play, character, terms.model_copy())
        else:
            fields = {"modifier": self.modifier, "blind": self.blind, "terms": terms.model_dump()}
            self.ask(play, Request, f"a test of {skill}", skill=skill, **fields)
            if self.difficulty is not None:
                play.aside(f"The test has difficulty {number(self.difficulty)}")
        if rival:
            self._oppose(play, rival, terms)

    @property
    def _audience(self) -> Literal["all", "gm"]:
        return "gm" if self.at_once == "secretly" or self.blind else "all"

    def _oppose(self, play: Play[State], rival: Character, terms: Terms) -> None:
        skill = play.state.rules.testable(self.rival_skill or self.skill)
        if rival.npc or self.at_once:
            test = Test(character=rival.id, skill=skill, audience=self._audience)
            test.throw(play, rival, terms)
        else:
            id = play.new_id()
            play.state.requests[id] = Request(
                id=id, character=rival.id, skill=skill, blind=self.blind, terms=terms
            )
            play.tell(f"{rival.name} opposes with {skill}", rival)
