"""One die, read against a character's Aptitude, and how the story tells of it."""

from collections.abc import Iterable
from typing import Any

from inglenook.dice.sources import Dice, Die
from inglenook.engine.play import Play
from inglenook.engine.seat import GM
from inglenook.engine.story import Telling
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import record
from inglenook.games.buddies.rolls.outcomes import (
    OUTCOME_LABELS,
    SIDES,
    TONES,
    Outcome,
    read_face,
)
from inglenook.games.buddies.state import Attempt, ChangingAttempt, State
from inglenook.games.buddies.talents import APTITUDE_LABELS
from inglenook.messages import Message, _, joined


class TalentThrow:
    def __init__(
        self, state: State, who: Character, talent: str | None, dice: Dice, reaction: bool = False
    ) -> None:
        self.who, self.talent, self.reaction = who, talent, reaction
        self.aptitude = who.aptitude_in(talent)
        self.face = dice.throw(SIDES)
        row = state.rules.grid[self.aptitude]
        self.outcome: Outcome = read_face(row, self.face, reaction=reaction)

    def record(self, play: Play[State], **fields: Any) -> ChangingAttempt:
        thrown = {"talent": self.talent, "face": self.face, "reaction": self.reaction}
        return record(play, self.who, self.outcome, **thrown, **fields)

    def telling(self, attempt: Attempt, notes: Iterable[Message | str | None]) -> Telling:
        """An NPC's face is left out: beside its result, it would give the Aptitude away."""
        aptitude = None if self.who.npc else APTITUDE_LABELS[self.aptitude]
        return {
            "kind": "roll",
            "detail": joined([aptitude, *notes]),
            "dice": [] if self.who.npc else [Die(SIDES, self.face)],
            "result": OUTCOME_LABELS[self.outcome],
            "tone": TONES[self.outcome],
            "topic": attempt.id,
        }

    def confide(self, play: Play[State]) -> None:
        """Tell the Storyteller what `telling` has left out."""
        if self.who.npc:
            aptitude = APTITUDE_LABELS[self.aptitude]
            text = _("{name} rolls as {aptitude}", name=self.who.name, aptitude=aptitude)
            play.tell(text, audience=GM, kind="aside", dice=[Die(SIDES, self.face)])
