"""Actions and Reactions."""

from typing import Literal

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Roll
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.story import Tone
from inglenook.games.buddies.state import Request, State
from inglenook.games.buddies.talents import Outcome, Talent, read_face

TONES: dict[Outcome, Tone] = {
    "Epic Win": "great",
    "Win": "good",
    "Fail": "bad",
    "Epic Fail": "awful",
}


class RollTalent(Roll):
    """Roll an Action or a Reaction."""

    senders = ANYONE
    correctable = ("talent", "reaction")
    type: Literal["roll_talent"] = "roll_talent"
    character: Id
    talent: Talent
    reaction: bool = False
    request: Id | None = None

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        note = answer(play, character, self.request).note if self.request else ""
        aptitude = character.aptitude_in(self.talent)
        face = self.dice_for(play).throw(6)
        outcome = read_face(play.state.rules.grid[aptitude], face, reaction=self.reaction)
        self.tell(
            play,
            f"{character.name} {'reacts with' if self.reaction else 'rolls'} {self.talent}",
            character,
            detail=note or aptitude,
            dice=[Die(6, face)],
            result=outcome,
            tone=TONES[outcome],
        )


class AskRoll(Ask):
    """Ask for an Action or a Reaction."""

    type: Literal["ask"] = "ask"
    talent: Talent
    reaction: bool = False

    def run(self, play: Play[State]) -> None:
        what = f"a {self.talent} {'Reaction' if self.reaction else 'roll'}"
        self.ask(play, Request, what, talent=self.talent, reaction=self.reaction)
