"""Before the dice: intents, targets, the split of combat power, and what the GM rules."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Count, Id, Number
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.games.epos.character import Away, Character
from inglenook.games.epos.combat.fight import Fighter, Split
from inglenook.games.epos.combat.intents import declared
from inglenook.games.epos.combat.muster import muster
from inglenook.games.epos.combat.power import AIMED, Intent
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State
from inglenook.messages import Message, _, listed

Points = Annotated[dict[Id, Count], Field(max_length=limits.CHARACTERS)]


def present_round(play: Play[State], number: int | None = None) -> Round:
    """`number` is the round that the sender was looking at, if they say."""
    round = play.state.round()
    if round is None:
        raise Refusal(_("There is no fight going on."))
    if number not in (None, round.fight.round):
        raise Refusal(_("The fight is in round {round} now.", round=round.fight.round))
    return round


def fighter_of(round: Round, character: Character) -> Fighter:
    if character.id not in round.fighters:
        raise Refusal(_("{name} is not in this round.", name=character.name))
    return round.fighters[character.id]


def _opponent(play: Play[State], character: Character, id: str) -> Character:
    opponent = play.character(id)
    fighter_of(present_round(play), opponent)
    if opponent is character:
        raise Refusal(_("Nobody can be their own opponent."))
    return opponent


def place(play: Play[State], character: Character, points: dict[str, int]) -> None:
    """Split someone's combat power. An attacker attacks whoever is given a point."""
    round, name = present_round(play), character.name
    fighter, power = round.fighters[character.id], round.power(character.id)
    given = {_opponent(play, character, to).id: n for to, n in points.items() if n}
    if (total := sum(given.values())) > power:
        reason = _("{name} has {power} to place, not {total}.", name=name, power=power, total=total)
        play.object(reason, character)
    if fighter.intent == "attack" and given:
        fighter.targets = [each for each in round.fighters if each in given]
    opponents = round.opponents[character.id]
    if strangers := round.names(to for to in given if to not in opponents):
        names = listed(strangers)
        raise Refusal(_("{name} is not being attacked by {names}.", name=name, names=names))
    fighter.split = Split.read({"points": dict.fromkeys(opponents, 0) | given, "power": power})
    if character.npc and fighter.intent == "attack":
        fighter.spared = [each for each in opponents if each not in given]


def bar_to_intent(round: Round, id: str, intent: Intent) -> Message | None:
    name, arms = round.characters[id].name, round.arms(id)
    if intent == "defend" and not arms.armed:
        return _("{name} has no weapon to defend with. Defending unarmed is Move.", name=name)
    if intent == "shoot" and not arms.shot:
        return _("{name} has nothing to shoot with.", name=name)
    return None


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
        intent = self.intent or fighter.intent
        self._check(play, round, character, intent)
        if intent != fighter.intent or self.target:
            fighter.targets = self._targets(play, character, fighter.targets, intent)
            fighter.split, fighter.spared = None, []
        fighter.intent, fighter.declared = intent, True
        fighter.moves += 1
        if self.split is not None:
            place(play, character, self.split)
        muster(present_round(play))
        self._tell(play, character)

    def _check(self, play: Play[State], round: Round, character: Character, intent: Intent) -> None:
        if round.fighters[character.id].throw:
            fixed = _(
                "{name} has thrown, so the choices for this round cannot change.",
                name=character.name,
            )
            play.object(fixed, character)
        if reason := bar_to_intent(round, character.id, intent):
            play.object(reason, character)
        if self.target and intent not in AIMED:
            raise Refusal(_("Only an attack, a shot or a thrown weapon has a target."))

    def _targets(
        self, play: Play[State], character: Character, before: list[str], intent: Intent
    ) -> list[str]:
        """With none named, an attack keeps all that it had, and a missile the first."""
        if self.target:
            return [_opponent(play, character, self.target).id]
        if intent not in AIMED:
            return []
        return before if intent == "attack" else before[:1]

    def _tell(self, play: Play[State], character: Character) -> None:
        round = present_round(play)
        struck = [*round.fighters[character.id].targets, *round.strikes_back_at(character.id)]
        about = [round.characters[id] for id in struck]
        play.tell(declared(round, character.id), character, about=about)


_CIRCUMSTANCES = {
    "immobile": (_("{name} cannot move at all"), _("{name} can move again")),
    "unaware": (_("{name} is taken by surprise"), _("{name} is no longer surprised")),
    "cover": (_("{name} is behind cover"), _("{name} is out in the open")),
    "far": (_("{name} is at long range"), _("{name} is no longer at long range")),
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
                text = (so if value else not_so).with_values(name=character.name)
                play.tell(text, character, news="condition")
        if self.modifier is not None:
            fighter.modifier = self.modifier
            text = _("{name} fights at {modifier:+}", name=character.name, modifier=self.modifier)
            play.tell(text, character, audience=character.onlookers, news="condition")


_LEAVING: dict[Away, Message] = {
    "fled": _("{name} gets away"),
    "surrendered": _("{name} surrenders"),
    "aside": _("{name} stays out of the fighting"),
    "": _("{name} is ready to fight again"),
}


def step_out(play: Play[State], character: Character, how: Away) -> None:
    character.away = how
    text = _LEAVING[how].with_values(name=character.name)
    is_won = character.foe and how == "surrendered"
    play.tell(text, character, tone="good" if is_won else "", news="condition")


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
                raise NotYours(_("A player can surrender, or declare that they flee."))
            if fighter.throw:
                name = character.name
                play.object(_("{name} has thrown, and can surrender next round.", name=name))
        step_out(play, character, self.how)
