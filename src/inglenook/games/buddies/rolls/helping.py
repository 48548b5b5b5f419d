"""Being a Buddy: what the help does, costs and earns."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.participant import SpentTurn
from inglenook.games.buddies.house_rules import MOST_SP
from inglenook.games.buddies.rolls.actions import check_able
from inglenook.games.buddies.rolls.attempts import find_attempt, has_acted, result, verdict_in_words
from inglenook.games.buddies.rolls.blows import blow_of, skill_of
from inglenook.games.buddies.rolls.eligibility import (
    SECOND_CHANCE_HAD,
    bar_to_own_buddy,
    named_talent,
    volunteer_for,
)
from inglenook.games.buddies.rolls.offers import AboutAFail, check_buddy
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, TONES, wins
from inglenook.games.buddies.rolls.throws import TalentThrow
from inglenook.games.buddies.skills import perform
from inglenook.games.buddies.state import Attempt, ChangingAttempt, State
from inglenook.games.buddies.talents import TALENT_LABELS, Talent
from inglenook.messages import Message, _

Notes = list[Message]


def sp_by_right(state: State) -> bool:
    """Whether a Buddy gains their SP without waiting for the Storyteller's award."""
    return bool(state.encounter) or state.rules.buddy_sp_outside


def _gain_sp(buddy: Character) -> Notes:
    gained = buddy.gain_sp(1)
    if buddy.npc:  # whose SP are the Storyteller's secret
        return []
    return [_("gains 1 SP") if gained else _("SP already full")]


def _give_up_turn(state: State, buddy: Character, reason: SpentTurn) -> Notes:
    if not state.takes_part(buddy):
        return []
    buddy.spend_turn(reason)
    return [_("gives up the next turn")]


def _roll_to_help(
    play: Play[State], attempt: Attempt, throw: TalentThrow, text: Message, notes: Notes
) -> ChangingAttempt:
    help = throw.record(play, helps=attempt.id)
    friend = play.state.characters[attempt.character]
    play.tell(text, throw.who, about=[friend], **throw.telling(help, notes))
    throw.confide(play)
    return help


def _conclude(play: Play[State], attempt: ChangingAttempt, help: Attempt) -> None:
    """The Action comes to its result, and proposes what a Win with that help proposes."""
    state, outcome = play.state, result(play.state, attempt)
    friend, buddy = state.characters[attempt.character], state.characters[help.character]
    attempt.volunteer = None
    if wins(help.outcome):
        skill = skill_of(buddy, help)
        striking = skill if skill and skill.kind != "other" else None
        attempt.blow = blow_of(state, friend, outcome, striking)
    play.tell(
        _ending(attempt, rescued=wins(outcome)).with_values(name=friend.name),
        friend,
        about=[buddy],
        detail=verdict_in_words(state, attempt) if attempt.opposition else None,
        result=OUTCOME_LABELS[outcome],
        tone=TONES[outcome],
        news="help",
        topic=attempt.id,
    )


def _ending(attempt: Attempt, *, rescued: bool) -> Message:
    if attempt.talent is None:
        return _("{name}’s Action is rescued") if rescued else _("{name}’s Action stays failed")
    text = _("{name}’s {talent} is rescued") if rescued else _("{name}’s {talent} stays failed")
    return text.with_values(talent=TALENT_LABELS[attempt.talent])


class Buddy(AboutAFail):
    """Help with a failed Action, by rolling a Talent or using an Epic Skill."""

    correctable = ("talent",)
    type: Literal["buddy"] = "buddy"
    character: Id
    talent: Talent | None = None
    skill: Name | None = None

    def run(self, play: Play[State]) -> None:
        state = play.state
        attempt, friend = self.failed(play)
        buddy = play.own(self.character)
        if self.talent and self.skill:
            raise Refusal(_("An Epic Skill is never rolled: help with it, or with a Talent."))
        check_buddy(play, attempt, buddy)
        talent = self._talent(play, attempt, buddy)
        # The SP is gained first, so that it can pay for an Epic Skill.
        notes = _gain_sp(buddy) if sp_by_right(state) else []
        notes += _give_up_turn(state, buddy, SpentTurn(on="helped", friend=friend.name))
        text = self._told(talent).with_values(buddy=buddy.name, friend=friend.name)
        if self.skill:
            help = perform(play, buddy, self.skill, text, notes, about=[friend], helps=attempt.id)
        else:
            throw = TalentThrow(state, buddy, talent, play.dice)
            help = _roll_to_help(play, attempt, throw, text, notes)
        help.sp_due = not (sp_by_right(state) or buddy.npc)
        help.dismissed = help.sp_due and buddy.sp == MOST_SP
        _conclude(play, attempt, help)
        _spend_present_turn(play, buddy)

    def _talent(self, play: Play[State], attempt: Attempt, buddy: Character) -> str | None:
        stepped_in = volunteer_for(play.state, attempt) is buddy
        named = named_talent(play.state, attempt) if stepped_in else None
        if named and self.talent not in (None, named) and not play.seat.is_gm:
            play.object(_("The Storyteller asks for {talent}.", talent=TALENT_LABELS[named]))
        return self.talent or named

    def _told(self, talent: str | None) -> Message:
        if self.skill:
            return _("{buddy} helps {friend} with {skill}")
        if talent:
            return _("{buddy} helps {friend} with {talent}", talent=TALENT_LABELS[talent])
        return _("{buddy} helps {friend}")


def about_to_act(state: State, character: Character) -> bool:
    turn = state.encounter.turn if state.encounter else None
    return turn is not None and turn.character == character.id and not has_acted(state)


def _spend_present_turn(play: Play[State], buddy: Character) -> None:
    """Help replaces the next Action, which for someone about to act is this turn's."""
    encounter = play.state.encounter
    if encounter and about_to_act(play.state, buddy):
        encounter.skip(buddy, play)
        encounter.hurried = True
        encounter.pass_turn(play)


class OwnBuddy(AboutAFail):
    """Be Your Own Buddy in solo play: roll the Action again, gain 1 SP, skip the next turn."""

    type: Literal["own_buddy"] = "own_buddy"

    def run(self, play: Play[State]) -> None:
        state = play.state
        attempt, character = self.failed(play)
        play.own(character.id)
        if attempt.helps:
            raise Refusal(SECOND_CHANCE_HAD)
        if reason := bar_to_own_buddy(state, attempt):
            play.object(reason)
        check_able(play, character)
        notes = _gain_sp(character) if state.encounter or state.rules.solo_sp_outside else []
        notes += _give_up_turn(state, character, SpentTurn(on="own_buddy"))
        throw = TalentThrow(state, character, attempt.talent, play.dice)
        _conclude(play, attempt, _roll_to_help(play, attempt, throw, _tries_again(throw), notes))


def _tries_again(throw: TalentThrow) -> Message:
    if throw.talent is None:
        return _("{name} is their own Buddy", name=throw.who.name)
    talent = TALENT_LABELS[throw.talent]
    return _("{name} is their own Buddy with {talent}", name=throw.who.name, talent=talent)


class AwardSp(Command):
    """Give a Buddy the SP that, outside an Encounter, is up to the Storyteller."""

    senders = GM_ONLY
    type: Literal["award_sp"] = "award_sp"
    attempt: Id = Field(description="The Buddy's own roll.")

    def run(self, play: Play[State]) -> None:
        help = find_attempt(play, self.attempt)
        if not help.sp_due:
            raise Refusal(_("No SP is waiting for that."))
        help.sp_due = False
        buddy = play.character(help.character)
        if buddy.gain_sp(1):
            text = _("{name} gains 1 SP for being a Buddy", name=buddy.name)
        else:
            text = _("{name} has all their SP already", name=buddy.name)
        play.tell(text, buddy, news="gift", topic=help.id)
