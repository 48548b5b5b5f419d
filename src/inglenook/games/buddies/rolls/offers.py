"""After a Fail: calling for a Buddy, stepping in or back, and letting it stand."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.eligibility import (
    bar_to_help,
    bar_to_letting_stand,
    bar_to_stepping_in,
    eligible,
    hindrance,
    volunteer_for,
)
from inglenook.games.buddies.rolls.moment import current
from inglenook.games.buddies.rolls.outcomes import wins
from inglenook.games.buddies.state import Attempt, ChangingAttempt, State, Volunteer
from inglenook.games.buddies.talents import TALENT_LABELS, Talent
from inglenook.messages import Message, _


class AboutAFail(Command):
    senders = ANYONE
    attempt: Id

    def failed(self, play: Play[State]) -> tuple[ChangingAttempt, Character]:
        attempt = current(play, self.attempt)
        if wins(attempt.outcome):
            raise Refusal(_("That roll needs no help."))
        return attempt, play.character(attempt.character)


def check_buddy(play: Play[State], attempt: Attempt, buddy: Character) -> None:
    if buddy.id == attempt.character:
        raise Refusal(_("{name} needs someone else for a Buddy.", name=buddy.name))
    if buddy.hidden:
        raise Refusal(_("Reveal {name} first.", name=buddy.name))
    if attempt.helps:
        raise Refusal(_("A Buddy gets no Buddy of their own; help with the first Action instead."))
    if volunteer_for(play.state, attempt) is buddy:
        return  # whatever stood in their way was overruled when they stepped in
    if reason := bar_to_stepping_in(play.state, attempt, buddy):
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
        attempt.stirred = play.new_id()
        if buddy:
            text = _("{name} asks {buddy} for help", name=character.name, buddy=buddy.name)
        else:
            text = _("{name} calls for a Buddy", name=character.name)
        asked = [buddy] if buddy else eligible(play.state, attempt)
        play.tell(text, character, about=asked, news="help", topic=attempt.id)


class StepIn(AboutAFail):
    """Volunteer as the Buddy. The first to do so has the place; it costs nothing until the roll."""

    type: Literal["step_in"] = "step_in"
    character: Id
    talent: Talent | None = Field(None, description="The Storyteller may name the Talent.")

    def run(self, play: Play[State]) -> None:
        attempt, friend = self.failed(play)
        buddy = play.own(self.character)
        if self.talent and not play.seat.is_gm:
            raise NotYours(_("The Storyteller names the Talent."))
        if volunteer_for(play.state, attempt) is buddy and not self.talent:
            raise Refusal(_("{name} has already stepped in.", name=buddy.name))
        check_buddy(play, attempt, buddy)
        overruled = found.id if (found := hindrance(play.state, attempt, buddy)) else ""
        attempt.volunteer = Volunteer(character=buddy.id, talent=self.talent, overruled=overruled)
        attempt.stirred = play.new_id()
        text = self._told().with_values(buddy=buddy.name, friend=friend.name)
        play.tell(text, buddy, about=[friend], news="help", topic=attempt.id)

    def _told(self) -> Message:
        if self.talent:
            return _("{buddy} is to help {friend} with {talent}", talent=TALENT_LABELS[self.talent])
        return _("{buddy} steps in as {friend}’s Buddy")


class StepBack(AboutAFail):
    """Give up the Buddy's place before rolling, and leave it to the others."""

    type: Literal["step_back"] = "step_back"

    def run(self, play: Play[State]) -> None:
        attempt, friend = self.failed(play)
        buddy = volunteer_for(play.state, attempt)
        if buddy is None:
            raise Refusal(_("Nobody is stepping in."))
        play.own(buddy.id)
        attempt.volunteer = None
        text = _("{name} steps back", name=buddy.name)
        play.tell(text, buddy, about=[friend], news="help", topic=attempt.id)


class LetStand(AboutAFail):
    """Accept a Fail, which takes the offer off everyone's screen."""

    type: Literal["let_stand"] = "let_stand"

    def run(self, play: Play[State]) -> None:
        attempt, character = self.failed(play)
        play.own(character.id)
        if reason := bar_to_letting_stand(play.state, attempt):
            raise Refusal(reason)
        attempt.stands, attempt.volunteer = True, None
        play.tell(_("{name}’s Fail stands", name=character.name), character, topic=attempt.id)
