"""What each seat sees of a fight."""

from collections.abc import Mapping

from inglenook.dice.open_d10 import chain
from inglenook.dice.sources import Die
from inglenook.engine.model import in_order_made
from inglenook.engine.once import once, unless_changed
from inglenook.engine.seat import EVERY_PLAYER, TableSeat
from inglenook.engine.view import Flat, View, withheld
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.fight import Fighter, Hit, Past, Throw
from inglenook.games.epos.combat.intents import doing
from inglenook.games.epos.combat.power import KIND_OF, KINDS, Intent
from inglenook.games.epos.combat.result_views import ResultView, result
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.combat.settled import SettledRound
from inglenook.games.epos.labels import weapon_label
from inglenook.messages import Message


class ThrowView(View):
    total: int
    dice: list[Die]
    by_hand: bool


class Readiness(View):
    ready: bool
    throw: ThrowView | None
    """Null until this seat may see it."""
    modifier: int


class Means(View):
    """What a fighter has to choose with."""

    power: int
    powers: dict[Intent, int]
    armed: bool
    weapon: Message
    weapon_skill: int
    shoots: bool
    opponents: list[str]
    split: dict[str, int]


class FighterView(Flat):
    inline = ("readiness", "means")

    id: str
    intent: Intent
    kind: Intent
    """Which of the five kinds of intent it is."""
    targets: list[str]
    """With those of the party whom an attacker strikes back at."""
    doing: Message
    immobile: bool
    unaware: bool
    cover: bool
    far: bool
    readiness: Readiness | None = withheld()
    """What anyone sees of the party, and the GM of everyone."""
    means: Means | None = withheld()
    """For whoever plays them, and the GM."""


class PastView(View):
    throws: dict[str, ThrowView]
    hits: list[Hit]


class FightView(View):
    lively = True

    round: int
    closed: bool
    ordered: bool
    """Whether the GM or a Reflex check has set the order of `fighters`."""
    fighters: dict[str, FighterView]
    waiting: list[str]
    """Those of the party who have yet to throw."""
    party: list[str]
    foes: list[str]
    one_sided: bool
    last: PastView | None
    result: ResultView | None = withheld()
    """For the GM, once all throws are in."""


def fight(round: SettledRound, seat: TableSeat) -> FightView:
    state, onlooker = round.fight, seat if seat.is_gm else EVERY_PLAYER
    return FightView(
        round=state.round,
        closed=state.closed,
        ordered=bool(state.order),
        fighters=_fighters(round, seat),
        waiting=round.to_throw(round.heroes),
        party=round.party,
        foes=round.foes,
        one_sided=round.one_sided,
        last=_past(state.last, round.characters, onlooker) if state.last else None,
        result=result(round) if seat.is_gm and state.closed else None,
    )


def _throw(throw: Throw) -> ThrowView:
    return ThrowView(total=throw.total, dice=chain(throw.faces), by_hand=throw.by_hand)


def _fighters(round: SettledRound, seat: TableSeat) -> dict[str, FighterView]:
    played = (id for id in round.fighters if round.characters[id].played_by(seat))
    return _as_onlookers_see(round) | {id: _fighter(round, id, seat) for id in played}


@once
def _as_onlookers_see(round: SettledRound) -> dict[str, FighterView]:
    return {id: _fighter(round, id, EVERY_PLAYER) for id in round.fight.in_order}


def _fighter(round: SettledRound, id: str, seat: TableSeat) -> FighterView:
    character = round.characters[id]
    known, played = seat.hears(character.onlookers), character.played_by(seat)
    standpoint = known, known and _sees_throw(round, id, seat), played
    return unless_changed(lambda: _shown(round, id, *standpoint), *round.bearing_on(id), standpoint)


def _shown(
    round: SettledRound, id: str, known: bool, with_throw: bool, played: bool
) -> FighterView:
    fighter = round.fighters[id]
    return FighterView(
        id=id,
        intent=fighter.intent,
        kind=KIND_OF[fighter.intent],
        targets=[] if fighter.immobile else [*fighter.targets, *round.strikes_back_at(id)],
        doing=doing(round, id),
        immobile=fighter.immobile,
        unaware=fighter.unaware,
        cover=fighter.cover,
        far=fighter.far,
        readiness=_readiness(fighter, with_throw) if known else None,
        means=unless_changed(lambda: _means(round, id), *round.bearing_on(id)) if played else None,
    )


def _readiness(fighter: Fighter, with_throw: bool) -> Readiness:
    throw = _throw(fighter.throw) if fighter.throw and with_throw else None
    return Readiness(ready=fighter.ready, throw=throw, modifier=fighter.modifier)


def _sees_throw(round: Round, id: str, seat: TableSeat) -> bool:
    """No player's choice may profit from a throw of the same round."""
    if seat.is_gm or round.fight.closed:
        return True
    return round.characters[id].played_by(seat) and not round.held_back(id)


def _means(round: Round, id: str) -> Means:
    arms, opponents = round.arms(id), round.opponents[id]
    weapon = arms.used_to(round.fighters[id].intent)
    return Means(
        power=round.power(id),
        powers={kind: round.power(id, kind) for kind in KINDS},
        armed=arms.armed,
        weapon=weapon_label(weapon.name),
        weapon_skill=weapon.skill,
        shoots=arms.shot is not None,
        opponents=opponents,
        split=dict.fromkeys(sorted(opponents, key=in_order_made), 0) | round.placed(id),
    )


@once
def _past(past: Past, characters: Mapping[str, Character], seat: TableSeat) -> PastView:
    cast = {id: each for id, each in characters.items() if each.seen_by(seat)}
    known = [id for id in past.throws if id in cast and seat.hears(cast[id].onlookers)]
    return PastView(
        throws={id: _throw(past.throws[id]) for id in known},
        hits=[each for each in past.hits if each.attacker in cast and each.target in cast],
    )
