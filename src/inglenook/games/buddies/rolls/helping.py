"""Being a Buddy: what the help does, costs and earns."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.actions import TalentThrow, check_able
from inglenook.games.buddies.rolls.attempts import (
    has_acted,
    record,
    result,
    verdict_in_words,
)
from inglenook.games.buddies.rolls.eligibility import (
    bar_to_own_buddy,
    volunteer_for,
)
from inglenook.games.buddies.rolls.offers import AboutAFail, check_buddy
from inglenook.games.buddies.rolls.outcomes import TONES, wins
from inglenook.games.buddies.skills import perform
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.talents import Talent


def _reward(play: Play[State], buddy: Character, reason: str, *, outside: bool) -> list[str]:
    """Take the Buddy's next turn, if there are turns, and give the SP if it is theirs by right."""
    notes = []
    if play.state.encounter or outside:
        gained = buddy.gain_sp(1)
        notes += [] if buddy.npc else ["gains 1 SP" if gained else "SP already full"]
    if play.state.takes_part(buddy):
        buddy.spend_turn(reason)
        notes.append("gives up the next turn")
    return notes


def _tell_result(play: Play[State], attempt: Attempt, character: Character) -> None:
    outcome = result(play.state, attempt)
    deed = f"{character.name}’s {attempt.talent or 'Action'}"
    text = f"{deed} is rescued" if wins(outcome) else f"{deed} stays failed"
    opposed = verdict_in_words(play.state, attempt) if attempt.opposition else ""
    play.tell(text, character, detail=opposed, result=outcome, tone=TONES[outcome])


class Buddy(AboutAFail):
    """Help with a failed Action, by rolling a Talent or using an Epic Skill."""

    correctable = ("talent",)
    type: Literal["buddy"] = "buddy"
    character: Id
    talent: Talent | None = None
    skill: Name | None = None

    def run(self, play: Play[State]) -> None:
        (attempt, friend), buddy = self.failed(play), play.own(self.character)
        if self.talent and self.skill:
            raise Refusal("An Epic Skill is never rolled: help with it, or with a Talent.")
        check_buddy(play, attempt, buddy)
        mine = attempt.volunteer if volunteer_for(play.state, attempt) is buddy else None
        named = mine.talent if mine else None
        if named and self.talent not in (None, named) and not play.seat.is_gm:
            play.object(f"The Storyteller asks for {named}.")
        attempt.volunteer = None
        by_right = bool(play.state.encounter) or play.state.rules.buddy_sp_outside
        notes = _reward(play, buddy, f"helped {friend.name}", outside=by_right)
        if self.skill:  # the SP is gained first, so it can pay for the skill
            help = perform(play, buddy, self.skill, f"helps {friend.name} with", notes)
        else:
            help = _roll(play, buddy, self.talent or named, f"helps {friend.name}", notes)
        help.helps, help.sp_due = attempt.id, not by_right and not buddy.npc
        _tell_result(play, attempt, friend)
        _spend_present_turn(play, buddy)


def _spend_present_turn(play: Play[State], buddy: Character) -> None:
    """Help replaces the next Action, which for someone about to act is this turn's."""
    encounter = play.state.encounter
    acting = encounter and encounter.turn and encounter.turn.character == buddy.id
    if encounter and acting and not has_acted(play.state):
        encounter.skip(buddy, play)
        encounter.hurried = True
        encounter.pass_turn(play)


def _roll(
    play: Play[State], buddy: Character, talent: str | None, deed: str, notes: list[str]
) -> Attempt:
    throw = TalentThrow(play.state, buddy, talent, play.dice)
    text = f"{buddy.name} {deed}" + (f" with {talent}" if talent else "")
    play.tell(text, buddy, **throw.telling(*notes))
    throw.confide(play)
    return record(play, buddy, throw.outcome, talent=talent, face=throw.face)


class OwnBuddy(AboutAFail):
    """Be Your Own Buddy in solo play: roll the Action again, gain 1 SP, skip the next turn."""

    type: Literal["own_buddy"] = "own_buddy"

    def run(self, play: Play[State]) -> None:
        attempt, character = self.failed(play)
        play.own(character.id)
        if attempt.helps:
            raise Refusal("That Action has had its second chance.")
        if reason := bar_to_own_buddy(play.state, attempt):
            play.object(reason)
        check_able(play, character)
        outside = play.state.rules.solo_sp_outside
        notes = _reward(play, character, "was their own Buddy", outside=outside)
        _roll(play, character, attempt.talent, "is their own Buddy", notes).helps = attempt.id
        attempt.volunteer = None
        _tell_result(play, attempt, character)


class AwardSp(Command):
    """Give a Buddy the SP that, outside an Encounter, is up to the Storyteller."""

    senders = GM_ONLY
    type: Literal["award_sp"] = "award_sp"
    attempt: Id = Field(description="The Buddy's own roll.")

    def run(self, play: Play[State]) -> None:
        help = play.find(play.state.attempts, self.attempt, "roll")
        if not help.sp_due:
            raise Refusal("No SP is waiting for that.")
        buddy, help.sp_due = play.character(help.character), False
        gain = "gains 1 SP for being a Buddy" if buddy.gain_sp(1) else "has all their SP already"
        play.tell(f"{buddy.name} {gain}", buddy)
