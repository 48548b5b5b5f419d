"""Tests: an open throw and a skill, against a difficulty that the player is not told."""

from typing import Literal, Self

from pydantic import Field

from inglenook.dice.open_d10 import throw_open
from inglenook.engine.command import ANYONE, RollCommand
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id, Name, Number, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.games.epos.attributes import label
from inglenook.games.epos.character import Character
from inglenook.games.epos.state import Practice, Request, State, Terms, Thrown
from inglenook.games.epos.sums import bonus_for, sum_of
from inglenook.games.epos.verdicts import await_verdict, set_total_to_beat
from inglenook.messages import N_, _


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
    request: Id | None = Field(None, description="By default, the oldest for this skill.")
    difficulty: Number | None = None
    modifier: Number | None = None

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        if not play.seat.is_gm and (self.difficulty is not None or self.modifier):
            raise NotYours(_("The GM sets the difficulty and any modifier."))
        test, terms = self, Terms()
        if asked := self.request or self._asked_for(play):
            request = answer(play, character, asked)
            test, terms = self._as_asked(play, request), request.terms
        if self.difficulty is not None:
            terms.difficulty = self.difficulty
        test.throw(play, character, terms)

    def _asked_for(self, play: Play[State]) -> str | None:
        """Testing the skill that is asked for answers the request.

        The GM's secret test does not, since the player would see the request go.
        """
        if play.author.is_gm and self.audience != "all":
            return None
        tested = self.character, play.state.rules.testable(self.skill)
        requests = play.state.requests.values()
        return next((each.id for each in requests if (each.character, each.skill) == tested), None)

    def _as_asked(self, play: Play[State], request: Request) -> Self:
        """Only the GM may answer with another skill or modifier."""
        if not play.seat.is_gm and play.state.rules.testable(self.skill) != request.skill:
            play.object(_("The GM asks for a test of {skill}.", skill=label(request.skill)))
        changed = play.seat.is_gm and self.modifier is not None
        modifier = self.modifier if changed else request.modifier
        audience = "blind" if request.blind else self.audience
        return self.model_copy(update={"modifier": modifier, "audience": audience})

    def throw(self, play: Play[State], character: Character, terms: Terms) -> None:
        """A foe's numbers are the GM's alone, and so is its test."""
        roll = self.model_copy(update={"audience": "gm"}) if character.npc else self
        test = roll._thrown(play, character, terms)
        practise(play, character, test.skill)
        if terms.rival == character.id:
            set_total_to_beat(play, test)
        else:
            await_verdict(play, test, secret=roll.heard_by(play) == GM)

    def _thrown(self, play: Play[State], character: Character, terms: Terms) -> Thrown:
        id, rules = play.new_id(), play.state.rules
        skill = rules.testable(self.skill)
        bonus = bonus_for(character, skill, rules, self.modifier or 0)
        throw = throw_open(self.dice_for(play))
        text = _("{name} tests {skill}", name=character.name, skill=label(skill))
        self.tell(play, text, character, **sum_of(throw, bonus) | {"topic": id})
        return Thrown(
            id=id,
            character=character.id,
            skill=skill,
            total=throw.total + bonus.total,
            terms=terms,
            audience=self._told_the_verdict(play, character),
        )

    def _told_the_verdict(self, play: Play[State], character: Character) -> str:
        """It is for those who saw the dice or, if only the GM did, for those whom it concerns."""
        if (onlookers := self.heard_by(play)) != GM:
            return onlookers
        return ALL if character.npc else character.confidants


class AskTest(Ask):
    """Ask for a test, alone, as a group or against a rival. The difficulty stays with the GM."""

    type: Literal["ask"] = "ask"
    skill: Name = Field(title=N_("Skill"))
    difficulty: Number | None = Field(None, title=N_("Difficulty"))
    modifier: Number = Field(0, title=N_("Modifier"))
    blind: bool = Field(
        False, title=N_("Blind"), description="The player throws, and only the GM sees the dice."
    )
    at_once: Literal["", "openly", "secretly"] = Field(
        "", title=N_("At once"), description="The GM throws for them."
    )
    rival: Id | None = Field(None, title=N_("Rival"), description="Whose total must be beaten.")
    rival_skill: Phrase = Field(
        "", title=N_("The rival’s skill"), description="By default, the same skill."
    )

    def run(self, play: Play[State]) -> None:
        skill, chosen = play.state.rules.testable(self.skill), self.chosen(play)
        rival = self._rival(play, chosen)
        terms = Terms(difficulty=self.difficulty, group=play.new_id(), rival=self.rival)
        if self.at_once:
            for character in chosen:
                self._test(character, skill, self.modifier).throw(
                    play, character, terms.model_copy()
                )
        else:
            self._request(play, skill, terms)
        if rival:
            self._oppose(play, rival, terms)

    def _rival(self, play: Play[State], chosen: list[Character]) -> Character | None:
        rival = play.character(self.rival) if self.rival else None
        if rival and self.difficulty is not None:
            raise Refusal(_("A test has a rival or a difficulty, not both."))
        if rival in chosen:
            raise Refusal(_("Nobody can be their own rival. Choose who is tested against them."))
        return rival

    def _test(self, character: Character, skill: str, modifier: int = 0) -> Test:
        """The test that the GM throws for someone."""
        secret = self.at_once == "secretly" or self.blind
        audience: Literal["all", "gm"] = "gm" if secret else "all"
        return Test(character=character.id, skill=skill, modifier=modifier, audience=audience)

    def _request(self, play: Play[State], skill: str, terms: Terms) -> None:
        told = self.naming(
            play,
            everyone=_("The GM asks everyone for a test of {skill}", skill=label(skill)),
            some=_("The GM asks {names} for a test of {skill}", skill=label(skill)),
        )
        fields = {"modifier": self.modifier, "blind": self.blind, "terms": terms.model_dump()}
        self.ask(play, Request, told, skill=skill, **fields)
        if self.difficulty is not None:
            play.aside(_("The test has difficulty {difficulty}", difficulty=self.difficulty))

    def _oppose(self, play: Play[State], rival: Character, terms: Terms) -> None:
        skill = play.state.rules.testable(self.rival_skill or self.skill)
        if rival.npc or self.at_once:
            self._test(rival, skill).throw(play, rival, terms)
            return
        id = play.new_id()
        request = Request(id=id, character=rival.id, skill=skill, blind=self.blind, terms=terms)
        play.state.requests[id] = request
        text = _("{name} opposes with {skill}", name=rival.name, skill=label(skill))
        play.tell(text, rival, news="request", topic=id)
