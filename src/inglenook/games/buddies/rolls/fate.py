"""Two ways to hand a decision to the die: the Epic Roll and the oracle."""

from typing import Literal

from pydantic import Field

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name, Phrase
from inglenook.engine.play import Play
from inglenook.engine.seat import TableSeat
from inglenook.engine.words import match
from inglenook.games.buddies.damage import hurt
from inglenook.games.buddies.house_rules import LIKELIHOOD_LABELS
from inglenook.games.buddies.rolls.attempts import KEPT, help_for
from inglenook.games.buddies.rolls.moment import current
from inglenook.games.buddies.rolls.outcomes import SIDES, TONES, is_epic, read_face, wins
from inglenook.games.buddies.skills import regain_sp
from inglenook.games.buddies.state import Answer, Attempt, State
from inglenook.messages import Message, _

ANSWERS = {"Epic Win": _("Yes, and…"), "Win": _("Yes"), "Fail": _("No"), "Epic Fail": _("No, and…")}


def bar_to_epic_roll(state: State, attempt: Attempt) -> Message | None:
    if not is_epic(attempt.outcome):
        return _("Only an Epic result has an Epic Roll.")
    if attempt.epic_effect:
        return _("The Epic Roll is made once, and must be accepted.")
    if any(each.character == attempt.character for each in help_for(state, attempt)):
        return _("That roll has been replaced.")
    return None


def bar_to_oracle(state: State, seat: TableSeat) -> Message | None:
    if state.solo or seat.is_gm:
        return None
    return _("The oracle is for solo play; ask the Storyteller.")


def oracle_asked(answer: Answer) -> Message:
    if answer.question:
        return _("The oracle is asked “{question}”", question=answer.question)
    return _("The oracle is asked")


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
        play.tell(
            _("{name} takes the Epic Roll", name=character.name),
            character,
            kind="roll",
            dice=[Die(SIDES, face)],
            detail=effect.in_words,
            tone=TONES[attempt.outcome],
            topic=attempt.id,
        )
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
        if reason := bar_to_oracle(play.state, play.seat):
            play.object(reason)
        answer = self._throw(play)
        latest = [*play.state.answers.values(), answer][-KEPT:]
        play.state.answers = {each.id: each for each in latest}
        play.tell(
            oracle_asked(answer),
            kind="roll",
            detail=LIKELIHOOD_LABELS[answer.likelihood],
            dice=[Die(SIDES, answer.face)],
            result=ANSWERS[answer.outcome],
            tone=TONES[answer.outcome],
            topic=answer.id,
        )

    def _throw(self, play: Play[State]) -> Answer:
        rules = play.state.rules
        unknown = _("There is no likelihood called “{name}”.")
        likelihood = match(self.likelihood, rules.oracle, unknown)
        face = play.dice.throw(SIDES)
        return Answer(
            id=play.new_id(),
            scene=play.state.stage.open,
            turn=play.state.turn_tag,
            question=self.question,
            likelihood=likelihood,
            face=face,
            outcome=read_face(rules.grid[rules.oracle[likelihood]], face),
        )
