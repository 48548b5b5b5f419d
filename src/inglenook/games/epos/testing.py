"""Tests: an open throw and a skill, against a difficulty that the player is not told."""

from typing import Literal

from inglenook.dice.open_d10 import chain, throw_open
from inglenook.engine.command import ANYONE, GM_ONLY, Command, Roll
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id, Name, Number
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.words import match, number, plus
from inglenook.games.epos.state import Request, State, Thrown


class Test(Roll):
    """Throw the open d10 and add a skill."""

    senders = ANYONE
    correctable = ("skill", "difficulty")
    type: Literal["test"] = "test"
    character: Id
    skill: Name
    request: Id | None = None
    difficulty: Number | None = None

    def run(self, play: Play[State]) -> None:
        character, rules = play.own(self.character), play.state.rules
        skill = match(self.skill, rules.skills, "skill")
        difficulty = self.difficulty
        if difficulty is not None and not play.seat.is_gm:
            raise NotYours("The GM sets the difficulty.")
        if self.request:
            request = answer(play, character, self.request)
            difficulty = request.difficulty if difficulty is None else difficulty
        throw, value = throw_open(self.dice_for(play)), character.skill(skill, rules)
        total = throw.total + value
        self.tell(
            play,
            f"{character.name} tests {skill}",
            character,
            dice=chain(throw.faces),
            detail=f"{number(throw.total)} {plus(value)}",
            result=number(total),
        )
        if difficulty is not None:
            play.aside(f"needed {number(difficulty)}")
        thrown = Thrown(
            id=play.new_id(),
            character=character.id,
            skill=skill,
            total=total,
            difficulty=difficulty,
            audience=self.heard_by(play),
        )
        play.state.untold[thrown.id] = thrown


class AskTest(Ask):
    """Ask for a test. The difficulty stays with the GM."""

    type: Literal["ask"] = "ask"
    skill: Name
    difficulty: Number | None = None

    def run(self, play: Play[State]) -> None:
        skill = match(self.skill, play.state.rules.skills, "skill")
        self.ask(play, Request, f"a test of {skill}", skill=skill, difficulty=self.difficulty)
        if self.difficulty is not None:
            play.aside(f"difficulty {number(self.difficulty)}")


class Judge(Command):
    """Tell the verdict of a test: by its difficulty, or by the GM's word."""

    senders = GM_ONLY
    type: Literal["judge"] = "judge"
    test: Id
    succeeds: bool | None = None

    def run(self, play: Play[State]) -> None:
        test = play.find(play.state.untold, self.test, "test")
        succeeds = self.succeeds
        if succeeds is None:
            if test.difficulty is None:
                raise Refusal("That test has no difficulty. Say whether it succeeds.")
            succeeds = test.total >= test.difficulty
        del play.state.untold[test.id]
        character = play.character(test.character)
        play.tell(
            f"{character.name}’s test of {test.skill}",
            character,
            audience=test.audience,
            result="Success" if succeeds else "Not enough",
            tone="good" if succeeds else "bad",
        )
