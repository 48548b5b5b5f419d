"""One throw each. Nobody else's player sees it before the round is closed."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.dice.open_d10 import OpenThrow, chain, throw_open
from inglenook.dice.sources import NeedsDie
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.declaring import Points, fighter_of, place, present_round
from inglenook.games.epos.combat.fight import Throw
from inglenook.games.epos.combat.intents import doing
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State
from inglenook.games.epos.sums import Bonus, sum_of
from inglenook.messages import Message, _, joined, listed, sentences, verbatim

HELD_BACK = _("The dice show once all your fighters have thrown.")


def _throw_for(play: Play[State], character: Character) -> OpenThrow:
    """Whoever throws real dice for several fighters is told whose die is next."""
    try:
        return throw_open(play.dice)
    except NeedsDie as need:
        whose = _("For {name}.", name=character.name)
        raise NeedsDie(10, need.thrown, sentences(whose, need.hint)) from None


def _throw(play: Play[State], round: Round, id: str, *, by_hand: bool) -> Throw:
    """Throwing fixes the split. A foe's even split is nobody's choice, so it stays open."""
    character, fighter = round.characters[id], round.fighters[id]
    chosen = fighter.split and fighter.split.points == round.placed(id)
    if chosen or not character.npc:
        round.fix_split(id)
    else:
        fighter.split = None
    total, faces = _throw_for(play, character)
    fighter.throw = Throw(total=total, faces=faces, by_hand=by_hand)
    fighter.moves += 1
    return fighter.throw


def _tell_throw(play: Play[State], round: Round, id: str, throw: Throw) -> None:
    character, audience = round.characters[id], round.characters[id].confidants
    text = _("{name} throws for round {round}", name=character.name, round=round.fight.round)
    if round.held_back(id):
        play.tell(text, character, audience=audience, detail=HELD_BACK, topic=round.topic)
        audience = GM
    play.tell(
        text,
        character,
        audience=audience,
        kind="roll",
        dice=chain(throw.faces),
        detail=doing(round, id),
        result=verbatim(throw.total),
        topic=round.topic,
    )


def _close(play: Play[State], round: Round) -> None:
    round.fight.closed = True
    for id in round.fighters:
        round.fix_split(id)
    party = _throws(round, round.heroes)
    npcs = _throws(round, [id for id in round.fighters if round.cast[id].npc])
    all_by_hand = bool(party) and all(throw.by_hand for _name, throw in party)
    play.tell(
        _("The throws of round {round} are in", round=round.fight.round),
        about=[round.characters[id] for id in round.heroes],
        detail=_summary(party, marked=not all_by_hand),
        by_hand=all_by_hand,
        topic=round.topic,
    )
    if secret := _summary(npcs, marked=False):
        play.aside(secret)


def _throws(round: Round, side: list[str]) -> list[tuple[str, Throw]]:
    throws = ((id, round.fighters[id].throw) for id in side)
    return [(round.characters[id].name, throw) for id, throw in throws if throw]


def _summary(throws: list[tuple[str, Throw]], *, marked: bool) -> Message | None:
    """If `marked`, each throw that was typed in says so."""
    return joined((_threw(name, it, marked and it.by_hand) for name, it in throws), ", ")


def _threw(name: str, throw: Throw, own_die: bool) -> Message:
    faces = ", ".join(map(str, throw.faces)) if throw.faces[1:] else ""
    if remarks := joined([faces, _("own die") if own_die else None], "; "):
        return _("{name} threw {total} ({remarks})", name=name, total=throw.total, remarks=remarks)
    return _("{name} threw {total}", name=name, total=throw.total)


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
        name = character.name
        if fighter.immobile:
            raise Refusal(_("{name} cannot move, and counts 0 without a throw.", name=name))
        if fighter.throw:
            raise Refusal(_("{name} has thrown for this round.", name=name))
        if self.split is not None:
            place(play, character, self.split)
        round = present_round(play)
        throw = _throw(play, round, character.id, by_hand=bool(self.faces))
        _tell_throw(play, round, character.id, throw)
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
            raise Refusal(_("All throws of this round are in."))
        to_throw = round.to_throw(round.fighters)
        throws = {id: _throw(play, round, id, by_hand=bool(self.faces)) for id in to_throw}
        for id, throw in throws.items():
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
        play.tell(_("The order is {names}", names=listed(round.names(round.fight.order))))

    def _by_reflexes(self, play: Play[State], round: Round) -> list[str]:
        able = [id for id, each in round.fighters.items() if not each.immobile]
        totals = {id: _check_reflexes(play, round.characters[id]) for id in able}
        return sorted(totals, key=lambda id: -totals[id])


def _check_reflexes(play: Play[State], character: Character) -> int:
    """A Reflex check adds the whole of Reflexes, and wounds take nothing from it."""
    throw = _throw_for(play, character)
    reflexes = Bonus("Reflexes", character.trait("Reflexes"), learned=True, modifier=0, penalty=0)
    telling = sum_of(throw, reflexes)
    telling["kind"] = "roll"
    text = _("{name} checks Reflexes", name=character.name)
    play.tell(text, character, audience=character.onlookers, **telling)
    return throw.total + reflexes.total
