"""Damage, healing and Conditions."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Count, Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.words import fold
from inglenook.games.buddies.character import LONGEST_LIST, Character
from inglenook.games.buddies.house_rules import OUT, Amount
from inglenook.games.buddies.parts import Condition, called
from inglenook.games.buddies.state import State


def hurt(play: Play[State], character: Character, amount: int, cause: str = "") -> None:
    before = character.status
    character.damage = min(character.damage + amount, OUT)
    fate = f" and is {character.status}" if character.status != before else ""
    play.tell(f"{character.name} takes {amount} Damage{fate}", character, detail=cause)


def heal(play: Play[State], character: Character, amount: int, cause: str = "") -> None:
    before = character.status
    if not character.npc:  # how much an NPC has to heal is the Storyteller's secret
        amount = min(amount, character.damage)
    character.damage = max(character.damage - amount, 0)
    fate = f" and is {character.status or 'up again'}" if character.status != before else ""
    play.tell(f"{character.name} heals {amount} Damage{fate}", character, detail=cause)


class Harm(Command):
    senders = ANYONE
    character: Id
    amount: Count
    attempt: Id | None = Field(None, description="The roll that this follows from.")

    def cause(self, play: Play[State]) -> str:
        """Take up the roll's proposal, once for each target, and name who is behind it."""
        if self.attempt is None:
            return ""
        if not play.seat.is_gm:
            raise NotYours("The Storyteller says what a roll deals or heals.")
        attempt = play.find(play.state.attempts, self.attempt, "roll")
        if self.character in dict(attempt.dealt):
            raise Refusal(f"{play.character(self.character).name} has had that already.")
        attempt.dealt.append((self.character, self.amount))
        source = None if attempt.secret else play.state.in_sight(attempt.character)
        return f"from {source.name}" if source else ""


class Damage(Harm):
    """Deal Damage."""

    type: Literal["damage"] = "damage"

    def run(self, play: Play[State]) -> None:
        hurt(play, play.own(self.character), self.amount, self.cause(play))


class Heal(Harm):
    """Heal Damage."""

    type: Literal["heal"] = "heal"

    def run(self, play: Play[State]) -> None:
        heal(play, play.own(self.character), self.amount, self.cause(play))


class AddCondition(Command):
    """Put someone under a Condition. It never changes a roll."""

    senders = ANYONE
    type: Literal["add_condition"] = "add_condition"
    character: Id
    name: Name
    damage: Amount | None = Field(None, description="Each turn; by default the house rules'.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        usual = {fold(name): each for name, each in play.state.rules.conditions.items()}
        damage = usual.get(fold(self.name), 0) if self.damage is None else self.damage
        others = [each for each in character.conditions if fold(each.name) != fold(self.name)]
        if len(others) >= LONGEST_LIST:
            raise Refusal(f"Nobody can have more than {LONGEST_LIST} Conditions.")
        character.conditions = [*others, Condition(name=self.name, damage=damage)]
        toll = f"{damage} Damage a turn" if damage and not character.npc else ""
        play.tell(f"{character.name} is now {self.name}", character, detail=toll)


class DropCondition(Command):
    """End a Condition."""

    senders = ANYONE
    type: Literal["drop_condition"] = "drop_condition"
    character: Id
    name: Name

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        condition = called(self.name, character.conditions, "Condition")
        character.conditions.remove(condition)
        play.tell(f"{character.name} is no longer {condition.name}", character)


class Suffer(Command):
    """Deal the Damage that someone's Conditions proposed on their turn."""

    senders = GM_ONLY
    type: Literal["suffer"] = "suffer"
    character: Id
    amount: Count | None = Field(None, description="By default, as proposed; 0 lets them off.")

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        due, character.due = character.due, None
        if due is None:
            raise Refusal(f"No Damage is waiting for {character.name}.")
        if self.amount == 0:
            play.tell(f"{character.name} is spared this turn", character, detail=due.cause)
        else:
            hurt(play, character, self.amount or due.amount, due.cause)
