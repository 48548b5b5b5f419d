"""Two ways to hand a decision to the die: the Epic Roll and the oracle."""

from typing import Literal

from pydantic import Field

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name, Phrase
from inglenook.engine.play import Play
from inglenook.engine.words import match
from inglenook.games.buddies.damage import hurt
from inglenook.games.buddies.rolls.attempts import current, help_for
from inglenook.games.buddies.rolls.outcomes import SIDES, TONES, is_epic, read_face, wins
from inglenook.games.buddies.skills import regain_sp
from inglenook.games.buddies.state import Attempt, State

ANSWERS = {"Epic Win": "Yes, and…", "Win": "Yes", "Fail": "No", "Epic Fail": "No, and…"}


def bar_to_epic_roll(state: State, attempt: Attempt) -> str:
    if not is_epic(attempt.outcome):
        return "Only an Epic result has an Epic Roll."
    if attempt.epic_effect:
        return "The Epic Roll is made once, and must be accepted."
    if any(each.character == attempt.character for each in help_for(state, attempt)):
        return "That roll has been replaced."
    return ""


class EpicRoll(Command):
    """Have the table choose an Epic result's effect instead of the Storyteller. It binds."""

    senders = ANYONE
    type: Literal["epic_roll"] = "epic_roll"
    attempt: Id

    def run(self, play: Play[State]) -> None:
        attempt, rules = current(play, self.attempt), play.state.rules
        character = play.own(attempt.character)
        if reason := bar_to_epic_roll(play.state, attempt):
            play.object(reason)
        face = play.dice.throw(SIDES)
        effect = (rules.epic_wins if wins(attempt.outcome) else rules.epic_fails)[face - 1]
        attempt.epic_effect = effect.text
        tone = TONES[attempt.outcome]
        text, die = f"{character.name} takes the Epic Roll", Die(SIDES, face)
        play.tell(text, character, kind="roll", dice=[die], detail=effect.text, tone=tone)
        regain_sp(play, character, effect.sp)
        if effect.damage:
            hurt(play, character, effect.damage)


class Oracle(Command):
    """Ask a yes-or-no question of the die."""

    senders = ANYONE
    type: Literal["oracle"] = "oracle"
    question: Phrase = ""
    likelihood: Name = Field("Even", description="From Very likely to Very unlikely.")

    def run(self, play: Play[State]) -> None:
        rules = play.state.rules
        if not (play.state.solo or play.seat.is_gm):
            play.object("The oracle is for solo play; ask the Storyteller.")
        likelihood = match(self.likelihood, rules.oracle, "likelihood")
        face = play.dice.throw(SIDES)
        outcome = read_face(rules.grid[rules.oracle[likelihood]], face)
        play.tell(
            f"The oracle is asked “{self.question}”" if self.question else "The oracle is asked",
            kind="roll",
            detail=likelihood,
            dice=[Die(SIDES, face)],
            result=ANSWERS[outcome],
            tone=TONES[outcome],
        )
