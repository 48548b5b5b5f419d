"""Dealing and healing Damage."""

from typing import Literal

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Count, Id
from inglenook.engine.play import Play
from inglenook.games.buddies.character import OUT
from inglenook.games.buddies.state import State


class Damage(Command):
    """Deal Damage."""

    senders = ANYONE
    type: Literal["damage"] = "damage"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        before = character.status
        character.damage = min(character.damage + self.amount, OUT)
        fate = f" and is {character.status}" if character.status != before else ""
        play.tell(f"{character.name} takes {self.amount} Damage{fate}", character)


class Heal(Command):
    """Heal Damage."""

    senders = ANYONE
    type: Literal["heal"] = "heal"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        character.damage = max(character.damage - self.amount, 0)
        play.tell(f"{character.name} heals {self.amount} Damage", character)
