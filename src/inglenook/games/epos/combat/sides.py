"""The GM's characters may fight for the party."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.epos.state import State
from inglenook.messages import _


class TakeSides(Command):
    """Put one of the GM's characters on the party's side, or back among the foes."""

    senders = GM_ONLY
    type: Literal["take_sides"] = "take_sides"
    character: Id
    ally: bool = Field(True, description="Whether they fight for the party.")

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        name = character.name
        if not character.npc:
            raise Refusal(_("{name} is one of the party.", name=name))
        if character.ally == self.ally:
            raise Refusal(_("{name} is on that side already.", name=name))
        character.ally = self.ally
        joins, turns = _("{name} takes the party’s side"), _("{name} turns against the party")
        play.tell((joins if self.ally else turns).with_values(name=name), character)
