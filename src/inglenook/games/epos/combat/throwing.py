"""One throw each. Nobody else's player sees it before the round is closed."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.dice.open_d10 import chain, throw_open
from inglenook.dice.sources import NeedsDie
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import listed, number, plus
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.declaring import Points, doing, fighter_of, place, present_round
from inglenook.games.epos.combat.fight import Throw
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State


def _throw_for(play: Play[State], character: Character) -> Throw:
    """Whoever throws real dice for several fighters is told whose die is next."""
    try:
        return Throw(**throw_open(play.dice)._asdict())
    except NeedsDie as need:
        raise NeedsDie(10, need.thrown, f"For {character.name}. {need.hint}".strip()) from None


def _throw(play: Play[State], round: Round, id: str) -> Throw:
    # A foe's even split is nobody's choice, so it can wait for the last declaration.
    character, fighter = round.characters[id], round.fighters[id]
    if not character.npc or (fighter.split and fighter.split.points == round.placed(id)):
        round.fix_split(id)
    else:
        fighter.split = None
    fighter.throw = _throw_for(play, character)
    fighter.moves += 1
    return fighter.throw


def _tell_throw(play: Play[State], round: Round, id: str, throw: Throw) -> None:
    character = round.characters[id]
    play.tell(
        f"{character.name} throws for round {round.fight.round}",
        character,
        audience=character.confidants,
        kind="roll",
        dice=chain(throw.faces),
        detail=doing(round, id),
        result=number(throw.total),
    )


def _close(play: Play[State], round: Round) -> None:
    round.fight.closed = True
    party: list[str] = []
    foes: list[str] = []
    for id, fighter in round.fighters.items():
        round.fix_split(id)
        if throw := fighter.throw:
            character, faces = round.characters[id], ", ".join(map(str, throw.faces))
            said = f"{character.name} threw {number(throw.total)}"
            (foes if character.npc else party).append(said + f" ({faces})" * (len(throw.faces) > 1))
    play.tell(f"The throws of round {round.fight.round} are in", detail=", ".join(party))
    if foes:
        play.aside(", ".join(foes))


class FightThrow(Command):
    """Make the one throw that serves all of a fighter's attacks and defences this round."""

    senders = ANYONE
    type: Literal["throw"] = "throw"
    character: Id
    split: Points | None = Field(None, description="By default, as it stands.")
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        fighter = fighter_of(present_round(play, self.round), character)
        if fighter.immobile:
            raise Refusal(f"{character.name} cannot move, and counts 0 without a throw.")
        if fighter.throw:
            raise Refusal(f"{character.name} has thrown for this round.")
        if self.split is not None:
            place(play, character, self.split)
        round = present_round(play)
        _tell_throw(play, round, character.id, _throw(play, round, character.id))
        if all(each.ready for each in round.fighters.values()):
            _close(play, round)


class CloseRound(Command):
    """Throw for the foes and for anyone absent, as they stand declared, and show the result."""

    senders = GM_ONLY
    type: Literal["close_round"] = "close_round"
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round = present_round(play, self.round)
        if round.fight.closed:
            raise Refusal("All throws of this round are in.")
        for id, fighter in round.fighters.items():
            if not fighter.ready:
                throw = _throw(play, round, id)
                if not round.characters[id].npc:
                    _tell_throw(play, round, id, throw)
        _close(play, round)


class SetOrder(Command):
    """Set the order of everything but close combat, by the GM's word or a Reflex check."""

    senders = GM_ONLY
    type: Literal["order"] = "order"
    first: Annotated[list[Id], Field(max_length=limits.CHARACTERS)] = Field(
        [], description="Those who go before the rest. With nobody named, all check Reflexes."
    )

    def run(self, play: Play[State]) -> None:
        round = present_round(play)
        for id in self.first:
            fighter_of(round, play.character(id))
        first = self.first or self._by_reflexes(play, round)
        round.fight.order = list(dict.fromkeys([*first, *round.fight.in_order]))
        play.tell(f"The order is {listed(round.characters[id].name for id in round.fight.order)}")

    def _by_reflexes(self, play: Play[State], round: Round) -> list[str]:
        totals = {}
        for id, fighter in round.fighters.items():
            if not fighter.immobile:
                character = round.characters[id]
                throw, reflexes = _throw_for(play, character), character.trait("Reflexes")
                totals[id] = throw.total + reflexes
                play.tell(
                    f"{character.name} checks Reflexes",
                    character,
                    audience=character.onlookers,
                    kind="roll",
                    dice=chain(throw.faces),
                    detail=f"{number(throw.total)} {plus(reflexes)}",
                    result=number(totals[id]),
                )
        return sorted(totals, key=lambda id: -totals[id])
