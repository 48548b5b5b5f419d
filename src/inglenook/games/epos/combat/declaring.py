"""Before the dice: intents, targets, the split of combat power, and what the GM rules."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Count, Id, Number
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.words import listed, signed
from inglenook.games.epos.character import Away, Character
from inglenook.games.epos.combat.fight import Fighter, Split
from inglenook.games.epos.combat.muster import muster
from inglenook.games.epos.combat.power import AIMED, MISSILE, Intent
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State

Points = Annotated[dict[Id, Count], Field(max_length=limits.CHARACTERS)]

DOING: dict[Intent, str] = {
    "attack": "attacks",
    "defend": "defends",
    "move": "moves",
    "flee": "tries to flee",
    "simple": "does something simple",
    "throw": "throws a weapon",
    "concentrate": "concentrates",
    "shoot": "shoots",
}


def doing(round: Round, id: str) -> str:
    """Such as "attacks Chief and Thug 1", or "shoots at Ysa"."""
    fighter = round.fighters[id]
    if fighter.immobile:
        return "cannot move"
    if not fighter.targets:
        return DOING[fighter.intent]
    at = " at" if fighter.intent in MISSILE else ""
    return (
        f"{DOING[fighter.intent]}{at} {listed(round.characters[t].name for t in fighter.targets)}"
    )


def present_round(play: Play[State], number: int | None = None) -> Round:
    """`number` is the round that the sender was looking at, if they say."""
    round = play.state.round()
    if round is None:
        raise Refusal("There is no fight going on.")
    if number not in (None, round.fight.round):
        raise Refusal(f"The fight is in round {round.fight.round} now.")
    return round


def fighter_of(round: Round, character: Character) -> Fighter:
    if character.id not in round.fighters:
        raise Refusal(f"{character.name} is not in this round.")
    return round.fighters[character.id]


def _opponent(play: Play[State], character: Character, id: str) -> Character:
    opponent = play.character(id)
    fighter_of(present_round(play), opponent)
    if opponent is character:
        raise Refusal("Nobody can be their own opponent.")
    return opponent


def place(play: Play[State], character: Character, points: dict[str, int]) -> None:
    """Split someone's combat power. An attacker attacks whoever is given a point."""
    round, id = present_round(play), character.id
    fighter, power = round.fighters[id], round.power(id)
    given = {_opponent(play, character, to).id: n for to, n in points.items() if n}
    if sum(given.values()) > power:
        total = sum(given.values())
        play.object(f"{character.name} has {power} to place, not {total}.", character)
    if fighter.intent == "attack" and given:
        fighter.targets = [each for each in round.fighters if each in given]
    every = dict.fromkeys(round.opponents[id], 0)
    if strangers := [play.character(to).name for to in given if to not in every]:
        raise Refusal(f"{character.name} is not being attacked by {listed(strangers)}.")
    fighter.split = Split.read({"points": every | given, "power": power})


def _bar_to(round: Round, id: str, intent: Intent) -> str:
    """Why the rules object to an intent, if they do."""
    name, arms = round.characters[id].name, round.arms(id)
    if intent == "defend" and not arms.armed:
        return f"{name} has no weapon to defend with. Defending unarmed is Move."
    return f"{name} has nothing to shoot with." if intent == "shoot" and not arms.shot else ""


class Declare(Command):
    """Say what a character tries to do. It stands in later rounds until it is changed."""

    senders = ANYONE
    type: Literal["declare"] = "declare"
    character: Id
    intent: Intent | None = Field(None, description="By default, as before.")
    target: Id | None = Field(None, description="Whom to attack, shoot or throw at.")
    split: Points | None = Field(None, description="Combat power for each opponent.")
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        character, round = play.own(self.character), present_round(play, self.round)
        fighter = fighter_of(round, character)
        if fighter.throw:
            play.object(f"{character.name} has thrown, which fixes intent and split.", character)
        intent = self.intent or fighter.intent
        if reason := _bar_to(round, character.id, intent):
            play.object(reason, character)
        if self.target and intent not in AIMED:
            raise Refusal("Only an attack, a shot or a thrown weapon has a target.")
        if intent != fighter.intent or self.target:
            kept = fighter.targets[: None if intent == "attack" else 1] if intent in AIMED else []
            chosen = [_opponent(play, character, self.target).id] if self.target else kept
            fighter.targets, fighter.split = chosen, None
        fighter.intent, fighter.declared = intent, True
        fighter.moves += 1
        if self.split is not None:
            place(play, character, self.split)
        round = present_round(play)
        muster(round)
        play.tell(f"{character.name} {doing(round, character.id)}", character)


_CIRCUMSTANCES = {
    "immobile": ("cannot move at all", "can move again"),
    "unaware": ("is caught unaware", "is on guard"),
    "cover": ("is behind cover", "is out in the open"),
    "far": ("is at long range", "is within easy range"),
}


class Circumstance(Command):
    """Rule on a fighter's situation. What is left out stays as it is."""

    senders = GM_ONLY
    type: Literal["circumstance"] = "circumstance"
    character: Id
    modifier: Number | None = Field(None, description="To combat power and shots.")
    immobile: bool | None = None
    unaware: bool | None = None
    cover: bool | None = None
    far: bool | None = Field(None, description="Shots by or at this fighter are at long range.")

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        fighter = fighter_of(present_round(play), character)
        for name, (so, not_so) in _CIRCUMSTANCES.items():
            if (value := getattr(self, name)) is not None:
                setattr(fighter, name, value)
                play.tell(f"{character.name} {so if value else not_so}", character)
        if self.modifier is not None:
            fighter.modifier = self.modifier
            text = f"{character.name} fights at {signed(self.modifier)}"
            play.tell(text, character, audience=character.onlookers)


LEAVING: dict[Away, str] = {
    "fled": "gets away",
    "surrendered": "surrenders",
    "aside": "stays out of the fighting",
    "": "is ready to fight again",
}


class StepOut(Command):
    """Surrender. The GM can also bench anyone, let them get away, or bring them back."""

    senders = ANYONE
    type: Literal["step_out"] = "step_out"
    character: Id
    how: Away = Field("surrendered", description="Empty to come back.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        if not play.seat.is_gm:
            fighter = fighter_of(present_round(play), character)
            if self.how != "surrendered":
                raise NotYours("A player can surrender, or declare that they flee.")
            if fighter.throw:
                play.object(f"{character.name} has thrown, and can surrender next round.")
        character.away = self.how
        play.tell(f"{character.name} {LEAVING[self.how]}", character)
