"""After a Fail: calling for a Buddy, stepping in or back, and letting it stand."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import (
    current,
    result,
)
from inglenook.games.buddies.rolls.eligibility import (
    bar_to_buddy,
    bar_to_help,
    volunteer_for,
)
from inglenook.games.buddies.rolls.outcomes import wins
from inglenook.games.buddies.state import Attempt, State, Volunteer
from inglenook.games.buddies.talents import Talent


class AboutAFail(Command):
    senders = ANYONE
    attempt: Id

    def failed(self, play: Play[State]) -> tuple[Attempt, Character]:
        attempt = current(play, self.attempt)
        if wins(attempt.outcome):
            raise Refusal("That roll needs no help.")
        return attempt, play.character(attempt.character)


def check_buddy(play: Play[State], attempt: Attempt, buddy: Character) -> None:
    state = play.state
    if buddy.id == attempt.character:
        raise Refusal(f"{buddy.name} needs someone else for a Buddy.")
    if buddy.hidden:
        raise Refusal(f"Reveal {buddy.name} first.")
    if attempt.helps:
        raise Refusal("A Buddy gets no Buddy of their own; help with the first Action instead.")
    first = volunteer_for(state, attempt)
    if first is buddy:  # whatever stood in their way was overruled when they stepped in
        return
    ahead = f"{first.name} has just stepped in, and a Fail gets one Buddy." if first else ""
    if reason := bar_to_help(state, attempt) or bar_to_buddy(state, attempt, buddy) or ahead:
        play.object(reason)


class AskForHelp(AboutAFail):
    """Ask for a Buddy: anyone, or one friend. From the Storyteller it is a prompt."""

    type: Literal["ask_for_help"] = "ask_for_help"
    buddy: Id | None = None

    def run(self, play: Play[State]) -> None:
        attempt, character = self.failed(play)
        play.own(character.id)
        buddy = play.character(self.buddy) if self.buddy else None
        if buddy:
            check_buddy(play, attempt, buddy)
        elif reason := bar_to_help(play.state, attempt):
            raise Refusal(reason)
        attempt.called, attempt.asked = True, self.buddy
        text = f"asks {buddy.name} for help" if buddy else "calls for a Buddy"
        play.tell(f"{character.name} {text}", character)


class StepIn(AboutAFail):
    """Volunteer as the Buddy. The first to do so has the place; it costs nothing until the roll."""

    type: Literal["step_in"] = "step_in"
    character: Id
    talent: Talent | None = Field(None, description="The Storyteller may name the Talent.")

    def run(self, play: Play[State]) -> None:
        (attempt, friend), buddy = self.failed(play), play.own(self.character)
        if self.talent and not play.seat.is_gm:
            raise NotYours("The Storyteller names the Talent.")
        if volunteer_for(play.state, attempt) is buddy and not self.talent:
            raise Refusal(f"{buddy.name} has already stepped in.")
        check_buddy(play, attempt, buddy)
        bar = bar_to_buddy(play.state, attempt, buddy)
        attempt.volunteer = Volunteer(character=buddy.id, talent=self.talent, overruled=bar)
        if self.talent:
            play.tell(f"{buddy.name} is to help {friend.name} with {self.talent}", buddy)
        else:
            play.tell(f"{buddy.name} steps in as {friend.name}’s Buddy", buddy)


class StepBack(AboutAFail):
    """Give up the Buddy's place before rolling, and leave it to the others."""

    type: Literal["step_back"] = "step_back"

    def run(self, play: Play[State]) -> None:
        attempt, _ = self.failed(play)
        buddy = volunteer_for(play.state, attempt)
        if buddy is None:
            raise Refusal("Nobody is stepping in.")
        play.own(buddy.id)
        attempt.volunteer = None
        play.tell(f"{buddy.name} steps back", buddy)


class LetStand(AboutAFail):
    """Accept a Fail, which takes the offer off everyone's screen."""

    type: Literal["let_stand"] = "let_stand"

    def run(self, play: Play[State]) -> None:
        attempt, character = self.failed(play)
        play.own(character.id)
        if attempt.stands or wins(result(play.state, attempt)):
            raise Refusal("That is settled already.")
        attempt.stands, attempt.volunteer = True, None
        play.tell(f"{character.name}’s Fail stands", character)
