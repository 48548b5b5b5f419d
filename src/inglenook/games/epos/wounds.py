"""Wounds, healing and death."""

from typing import Literal

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.model import Count, Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import counted
from inglenook.games.epos.character import Character
from inglenook.games.epos.harm import share
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import State
from inglenook.games.epos.testing import practise, throw_test


def seen_condition(character: Character, rules: HouseRules) -> str:
    """Of a foe, players see only whether it is down."""
    if character.dead:
        return "Dead"
    if character.npc:
        return "Down" if character.fallen(rules) else ""
    return character.condition(rules)


def wound(play: Play[State], character: Character, amount: int) -> None:
    """Add wounds, or with a negative amount heal them, and tell any change that can be seen."""
    before = seen_condition(character, play.state.rules)
    character.wounds = max(0, min(character.wounds + amount, limits.NUMBER))
    after = seen_condition(character, play.state.rules)
    if after == before:
        return
    if amount > 0:
        tone: Literal["bad", "awful"] = "bad" if after == "Wounded" else "awful"
        play.tell(f"{character.name} is {after}", character, tone="good" if character.npc else tone)
    else:
        play.tell(f"{character.name} is no longer {before}", character)


def _heal(play: Play[State], character: Character, amount: int) -> None:
    healed = counted(min(amount, character.wounds), "wound")
    play.tell(f"{character.name} heals {healed}", character, audience=character.onlookers)
    wound(play, character, -amount)


class Damage(Command):
    """Deal wounds."""

    senders = ANYONE
    type: Literal["damage"] = "damage"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        play.tell(f"{character.name} takes {counted(self.amount, 'wound')}", character)
        wound(play, character, self.amount)


class Heal(Command):
    """Heal wounds."""

    senders = ANYONE
    type: Literal["heal"] = "heal"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        _heal(play, play.own(self.character), self.amount)


class FirstAid(Command):
    """Tend a patient's wounds, once after each fight."""

    senders = ANYONE
    type: Literal["first_aid"] = "first_aid"
    character: Id
    patient: Id

    def run(self, play: Play[State]) -> None:
        healer, patient = play.own(self.character), play.character(self.patient)
        rules = play.state.rules
        if not (patient.npc or patient.wounds):  # whether a foe is hurt is not for players to know
            raise Refusal(f"{patient.name} is unhurt.")
        if reason := bar_to_first_aid(play.state, healer, patient):
            play.object(reason, healer, patient)
        patient.tended = True
        total, telling = throw_test(healer, rules.first_aid_skill, 0, rules, play.dice)
        helps = total >= rules.first_aid_difficulty
        telling["kind"], telling["tone"] = "roll", "good" if helps else "bad"
        whose = "their own" if patient is healer else f"{patient.name}’s"
        text = f"{healer.name} tends {whose} wounds{'' if helps else ', in vain'}"
        play.tell(text, healer, about=[patient], audience=healer.onlookers, **telling)
        practise(play, healer, rules.first_aid_skill)
        if helps:
            _heal(play, patient, rules.first_aid_heals)


def bar_to_first_aid(state: State, healer: Character, patient: Character) -> str:
    if state.fight:
        return "First aid must wait until the fight is over."
    if healer.fallen(state.rules):
        return f"{healer.name} is in no state to help."
    if patient.dead:
        return f"{patient.name} is beyond help."
    return f"{patient.name} has had first aid since the last fight." if patient.tended else ""


def healed_by_rest(character: Character, rules: HouseRules) -> int:
    most = share(character.trait("Endurance"), rules.rest_heals)
    return 0 if character.dead else min(most, character.wounds)


class Rest(ForSome):
    """A night's rest."""

    type: Literal["rest"] = "rest"

    def run(self, play: Play[State]) -> None:
        chosen = self.chosen(play)
        if play.state.fight:
            play.object("Nobody can rest in the middle of a fight.", *chosen)
        play.tell(f"A night of rest passes for {self.named(play)}", about=chosen)
        for character in chosen:
            if healed := healed_by_rest(character, play.state.rules):
                _heal(play, character, healed)


class DeclareDeath(Command):
    """No number of wounds kills; the GM's word does, and can be taken back."""

    senders = GM_ONLY
    type: Literal["death"] = "death"
    character: Id
    dead: bool = True

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        if character.dead == self.dead:
            raise Refusal(f"{character.name} is {'dead already' if self.dead else 'alive'}.")
        character.dead = self.dead
        if self.dead:
            play.tell(f"{character.name} dies", character, tone="awful")
        else:
            play.tell(f"{character.name} lives after all", character)
