"""The Epic Roll, which hands a decision to the die."""

from typing import Literal

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.games.buddies.damage import hurt
from inglenook.games.buddies.rolls.attempts import help_for
from inglenook.games.buddies.rolls.moment import current
from inglenook.games.buddies.rolls.outcomes import SIDES, TONES, is_epic, wins
from inglenook.games.buddies.skills import regain_sp
from inglenook.games.buddies.state import Attempt, State
from inglenook.messages import Message, _


def bar_to_epic_roll(state: State, attempt: Attempt) -> Message | None:
    if not is_epic(attempt.outcome):
        return _("Only an Epic result has an Epic Roll.")
    if attempt.epic_effect:
        return _("The Epic Roll is made once, and must be accepted.")
    if any(each.character == attempt.character for each in help_for(state, attempt)):
        return _("That roll has been replaced.")
    return None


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
