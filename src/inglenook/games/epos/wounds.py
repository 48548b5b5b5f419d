"""Wounds and healing."""

from typing import Literal

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Count, Id
from inglenook.engine.play import Play
from inglenook.games.epos.state import State


class Damage(Command):
    """Deal wounds."""

    senders = ANYONE
    type: Literal["damage"] = "damage"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        character.wounds += self.amount
        play.tell(f"{character.name} takes {self.amount}", character)


class Heal(Command):
    """Heal wounds."""

    senders = ANYONE
    type: Literal["heal"] = "heal"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        character.wounds = max(character.wounds - self.amount, 0)
        play.tell(f"{character.name} heals {self.amount}", character)
