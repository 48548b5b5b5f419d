"""Giving experience dice: noted during play, and handed out when it does not interrupt."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.model import Id, Name, Number, Phrase, Whole
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.games.epos.attributes import Attribute, label
from inglenook.games.epos.character import Character
from inglenook.games.epos.experience import can_be_spent, can_grow
from inglenook.games.epos.house_rules import Rows
from inglenook.games.epos.state import Award, State
from inglenook.messages import Message, _, listed, plural, verbatim

MOST_AWARDS = 50  # waiting for one character
SUGGESTED = 3  # skills for each character

_GONE = _("That award is no longer there.")


def described(award: Award) -> Message:
    """An award's name, such as "2 experience dice at +1 for Track or Sneak"."""
    dice, bonus, skills = award.dice, award.bonus, listed(map(label, award.linked), "or")
    if award.linked and bonus:
        return plural(
            "{n} experience die at {bonus:+} for {skills}",
            "{n} experience dice at {bonus:+} for {skills}",
            dice,
            bonus=bonus,
            skills=skills,
        )
    if award.linked:
        return plural(
            "{n} experience die for {skills}",
            "{n} experience dice for {skills}",
            dice,
            skills=skills,
        )
    if bonus:
        return plural(
            "{n} free experience die at {bonus:+}",
            "{n} free experience dice at {bonus:+}",
            dice,
            bonus=bonus,
        )
    return plural("{n} free experience die", "{n} free experience dice", dice)


def most_used(state: State, character: Character) -> list[tuple[str, int]]:
    """The skills that suggest linked dice, each with its uses since the last award."""
    rules = state.rules
    uses = Counter(each.skill for each in state.practice.values() if each.character == character.id)
    return [
        (skill, count)
        for skill, count in uses.most_common()
        if skill in rules.skills and can_grow(character, skill, rules)
    ][:SUGGESTED]


def noted(state: State) -> list[Award]:
    return [each for each in state.awards.values() if not each.handed]


def unspent(state: State) -> list[Award]:
    """Those that were earned. The years of a character in the making are not among them."""
    return [each for each in state.awards.values() if each.handed and not each.years]


def bar_to_awarding(state: State, receivers: set[str]) -> Message | None:
    waiting = Counter(each.character for each in state.awards.values())
    if any(waiting[id] >= MOST_AWARDS for id in receivers):
        return _("At most {most} awards can wait for one character.", most=MOST_AWARDS)
    return None


def bars_to_handing_out(state: State, receivers: set[str]) -> Iterator[Message]:
    """Dice that nothing can be spent on are not being saved up, so they hold up no others."""
    if state.fight:
        yield _("Experience waits until it does not interrupt play, and a fight is on.")
    handed = (each for each in state.awards.values() if each.handed)
    holding = {each.character for each in handed if can_be_spent(state, each)} & receivers
    if holding:
        names = listed(each.name for each in state.party if each.id in holding)
        yield _(
            "Experience dice cannot be saved up, and {names} must still spend some.", names=names
        )


def _hand_out(play: Play[State], awards: list[Award]) -> None:
    state, receivers = play.state, {each.character for each in awards}
    for reason in bars_to_handing_out(state, receivers):
        play.object(reason)
    for award in awards:
        award.handed = True
        character = play.character(award.character)
        text = _("{name} earns {award}", name=character.name, award=described(award))
        why = verbatim(award.reason)
        play.tell(text, character, detail=why, tone="good", news="experience", topic=award.id)
    state.practice = {id: it for id, it in state.practice.items() if it.character not in receivers}


def hand_out_noted(play: Play[State]) -> None:
    """At the end of an evening. While a rule is against it, they stay noted."""
    awards = noted(play.state)
    if not any(bars_to_handing_out(play.state, {each.character for each in awards})):
        _hand_out(play, awards)


def _tell_of(play: Play[State], award: Award, text: Message) -> None:
    """Only the GM knows of an award that is not handed out yet."""
    character, audience = play.character(award.character), ALL if award.handed else GM
    play.tell(text, character, audience=audience, news="experience", topic=award.id)


def _of_the_party(character: Character) -> Character:
    if character.npc:
        name = character.name
        raise Refusal(_("{name} is not one of the party. Edit its numbers instead.", name=name))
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
        state = play.state
        linked = list(dict.fromkeys(map(state.rules.trainable, self.linked)))
        chosen = [_of_the_party(each) for each in self.chosen(play)]
        if reason := bar_to_awarding(state, {each.id for each in chosen}):
            raise Refusal(reason)
        terms = self.model_dump(include={"dice", "bonus", "source", "reason"})
        awards = [
            Award(id=play.new_id(), character=each.id, linked=linked, handed=False, **terms)
            for each in chosen
        ]
        state.awards |= {each.id: each for each in awards}
        if self.later:
            text = self._noting(play, described(awards[0]))
            play.tell(text, about=chosen, audience=GM, detail=verbatim(self.reason))
        else:
            _hand_out(play, awards)

    def _noting(self, play: Play[State], award: Message) -> Message:
        return self.naming(
            play,
            everyone=_("The GM notes {award}, to give to everyone", award=award),
            some=_("The GM notes {award}, to give to {names}", award=award),
        )


class HandOut(Command):
    """Hand out all the experience dice that were noted."""

    senders = GM_ONLY
    type: Literal["hand_out"] = "hand_out"

    def run(self, play: Play[State]) -> None:
        if not (awards := noted(play.state)):
            raise Refusal(_("No experience has been noted."))
        _hand_out(play, awards)


class VoidAward(Command):
    """Take back experience dice that are noted or unspent."""

    senders = GM_ONLY
    type: Literal["void_award"] = "void_award"
    award: Id | None = Field(description="Null takes back all that were earned and not spent.")

    def run(self, play: Play[State]) -> None:
        for award in self._unwanted(play):
            del play.state.awards[award.id]
            name = play.character(award.character).name
            text = _("{name} goes without {award}", name=name, award=described(award))
            _tell_of(play, award, text)

    def _unwanted(self, play: Play[State]) -> list[Award]:
        if self.award:
            return [play.find(play.state.awards, self.award, _GONE)]
        if awards := unspent(play.state):
            return awards
        raise Refusal(_("No experience waits to be spent."))


class AllowSource(Command):
    """Say that a book or teacher is at hand, so that an award can buy new skills."""

    senders = GM_ONLY
    type: Literal["allow_source"] = "allow_source"
    award: Id

    def run(self, play: Play[State]) -> None:
        award = play.find(play.state.awards, self.award, _GONE)
        award.source = True
        name = play.character(award.character).name
        _tell_of(play, award, _("{name} has a book or a teacher to learn from", name=name))


class GrantPotential(Command):
    """Grant the potential to raise an attribute once, or withdraw it."""

    senders = GM_ONLY
    type: Literal["potential"] = "potential"
    character: Id
    attribute: Attribute
    granted: bool = True

    def run(self, play: Play[State]) -> None:
        character = _of_the_party(play.character(self.character))
        character.potential = [each for each in character.potential if each != self.attribute]
        name, attribute = character.name, label(self.attribute)
        if self.granted:
            character.potential.append(self.attribute)
            text = _(
                "{name} has the potential for more {attribute}", name=name, attribute=attribute
            )
        else:
            text = _("{name} has no potential for more {attribute}", name=name, attribute=attribute)
        play.tell(text, character, news="experience")
