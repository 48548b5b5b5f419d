"""Giving experience dice: noted during play, and handed out when it does not interrupt."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.model import Id, Name, Number, Phrase, Whole
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.engine.words import counted, listed, match, signed
from inglenook.games.epos.attributes import ATTRIBUTES, Attribute
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import Rows
from inglenook.games.epos.state import Award, State

MOST_AWARDS = 50  # waiting for one character


def described(award: Award) -> str:
    """Such as "2 experience dice at +1 for Track or Sneak"."""
    kind = "experience" if award.linked else "free experience"
    bonus = f" at {signed(award.bonus)}" if award.bonus else ""
    linked = f" for {listed(award.linked, 'or')}" if award.linked else ""
    return counted(award.dice, f"{kind} die", f"{kind} dice") + bonus + linked


def most_used(state: State, character: Character) -> list[tuple[str, int]]:
    """The skills that suggest linked dice, each with its uses since the last award."""
    uses = Counter(
        each.skill
        for each in state.practice.values()
        if each.character == character.id and each.skill in state.rules.skills
    )
    return uses.most_common(3)


def _hand_out(play: Play[State], awards: list[Award]) -> None:
    state = play.state
    if state.fight:
        play.object("Experience waits until it does not interrupt play, and a fight is on.")
    receivers = {each.character for each in awards}
    holding = {each.character for each in state.awards.values() if each.handed} & receivers
    if holding:
        names = listed(each.name for each in state.party if each.id in holding)
        play.object(f"Experience dice cannot be saved up, and {names} must still spend some.")
    for award in awards:
        award.handed = True
        character = play.character(award.character)
        text = f"{character.name} earns {described(award)}"
        play.tell(text, character, detail=award.reason, tone="good")
    state.practice = {id: it for id, it in state.practice.items() if it.character not in receivers}


def _of_the_party(character: Character) -> Character:
    if character.npc:
        raise Refusal(f"{character.name} is not one of the party. Edit its numbers instead.")
    return character


class GiveAward(ForSome):
    """Award experience dice, at once or noted for the break."""

    awaits_answer = True

    type: Literal["award"] = "award"
    dice: Annotated[int, Field(ge=1, le=100), Whole] = 1
    bonus: Number = 0
    linked: Annotated[list[Name], Rows] = Field([], description="By default, the dice are free.")
    source: bool = Field(False, description="A book or teacher allows any new skill.")
    reason: Phrase = ""
    later: bool = Field(False, description="Only note it, to be handed out at the break.")

    def run(self, play: Play[State]) -> None:
        state, awards = play.state, []
        known = [*state.rules.skills, *ATTRIBUTES]
        linked = list(dict.fromkeys(match(each, known, "skill") for each in self.linked))
        waiting = Counter(each.character for each in state.awards.values())
        terms = self.model_dump(include={"dice", "bonus", "source", "reason"})
        for character in map(_of_the_party, self.chosen(play)):
            if waiting[character.id] >= MOST_AWARDS:
                raise Refusal(f"At most {MOST_AWARDS} awards can wait for one character.")
            id = play.new_id()
            awards.append(
                Award(id=id, character=character.id, linked=linked, handed=False, **terms)
            )
            state.awards[id] = awards[-1]
        if self.later:
            text = f"The GM notes {described(awards[0])}, to give to {self.named(play)}"
            play.tell(text, audience=GM, detail=self.reason)
        else:
            _hand_out(play, awards)


class HandOut(Command):
    """Hand out all the experience dice that were noted."""

    senders = GM_ONLY
    type: Literal["hand_out"] = "hand_out"

    def run(self, play: Play[State]) -> None:
        noted = [each for each in play.state.awards.values() if not each.handed]
        if not noted:
            raise Refusal("No experience has been noted.")
        _hand_out(play, noted)


class VoidAward(Command):
    """Take back experience dice that are noted or unspent."""

    senders = GM_ONLY
    type: Literal["void_award"] = "void_award"
    award: Id

    def run(self, play: Play[State]) -> None:
        award = play.find(play.state.awards, self.award, "award")
        del play.state.awards[award.id]
        character = play.character(award.character)
        text = f"{character.name} goes without {described(award)}"
        play.tell(text, character, audience=ALL if award.handed else GM)


class AllowSource(Command):
    """Say that a book or teacher is at hand, so that an award can buy new skills."""

    senders = GM_ONLY
    type: Literal["allow_source"] = "allow_source"
    award: Id

    def run(self, play: Play[State]) -> None:
        award = play.find(play.state.awards, self.award, "award")
        award.source = True
        character = play.character(award.character)
        text = f"{character.name} has a book or a teacher to learn from"
        play.tell(text, character, audience=ALL if award.handed else GM)


class GrantPotential(Command):
    """Grant the potential to raise an attribute once, or withdraw it."""

    senders = GM_ONLY
    type: Literal["potential"] = "potential"
    character: Id
    attribute: Attribute
    granted: bool = True

    def run(self, play: Play[State]) -> None:
        character = _of_the_party(play.character(self.character))
        others = [each for each in character.potential if each != self.attribute]
        character.potential = [*others, self.attribute] if self.granted else others
        has = "has the" if self.granted else "has no"
        play.tell(f"{character.name} {has} potential for more {self.attribute}", character)
