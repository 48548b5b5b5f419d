"""What each seat sees of a fight."""

from inglenook.dice.open_d10 import chain
from inglenook.engine.model import Values, in_order_made
from inglenook.engine.seat import TableSeat
from inglenook.games.epos.combat.declaring import doing
from inglenook.games.epos.combat.fight import Past, Throw
from inglenook.games.epos.combat.power import KIND_OF, KINDS, MISSILE
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.combat.strikes import Strike, totals
from inglenook.games.epos.harm import condition


def fight(round: Round, seat: TableSeat) -> Values:
    state, cast = round.fight, round.characters
    party, foes = ([id for id in round.fighters if cast[id].npc == npc] for npc in (False, True))
    seen = {
        "round": state.round,
        "closed": state.closed,
        "ordered": bool(state.order),
        "fighters": {id: _fighter(round, id, seat) for id in state.in_order},
        "waiting": [id for id, it in round.fighters.items() if not (it.ready or cast[id].npc)],
        "party": party,
        "foes": foes,
        "one_sided": not (party and foes),
        "last": _past(round, state.last, seat) if state.last else None,
    }
    return seen | ({"result": _result(round)} if seat.is_gm and state.closed else {})


def _throw(throw: Throw) -> Values:
    return {"total": throw.total, "dice": [list(die) for die in chain(throw.faces)]}


def _fighter(round: Round, id: str, seat: TableSeat) -> Values:
    fighter, character = round.fighters[id], round.characters[id]
    seen = {
        "id": id,
        "intent": fighter.intent,
        "kind": KIND_OF[fighter.intent],
        "targets": [] if fighter.immobile else fighter.targets,
        "doing": doing(round, id),
        **fighter.model_dump(include={"immobile", "unaware", "cover", "far"}),
    }
    if seat.hears(character.onlookers):
        shown = round.fight.closed or character.played_by(seat)
        throw = _throw(fighter.throw) if fighter.throw and shown else None
        seen |= {"ready": fighter.ready, "throw": throw, "modifier": fighter.modifier}
    return seen | (_choices(round, id) if character.played_by(seat) else {})


def _choices(round: Round, id: str) -> Values:
    fighter, placed, arms = round.fighters[id], round.placed(id), round.arms(id)
    opponents = round.opponents[id]
    return {
        "power": round.power(id),
        "powers": {kind: round.power(id, kind) for kind in KINDS},
        "armed": arms.armed,
        "weapon": arms.used_to(fighter.intent).name,
        "weapon_skill": arms.used_to(fighter.intent).skill,
        "shoots": arms.shot is not None,
        "missile": fighter.intent in MISSILE,
        "opponents": opponents,
        "split": dict.fromkeys(sorted(opponents, key=in_order_made), 0) | placed,
    }


def _past(round: Round, past: Past, seat: TableSeat) -> Values:
    cast = {id: each for id, each in round.characters.items() if each.seen_by(seat)}
    return {
        "throws": {
            id: _throw(throw)
            for id, throw in past.throws.items()
            if id in cast and seat.hears(cast[id].onlookers)
        },
        "hits": [it.model_dump() for it in past.hits if it.attacker in cast and it.target in cast],
    }


def _result(round: Round) -> Values:
    """The card that the GM edits and applies. Its misses are there to be made hits."""
    cast, rules = round.characters, round.rules
    after = {
        id: condition(cast[id].wounds + round.taken[id], cast[id].trait("Endurance"), rules)
        for id in round.fighters
    }
    left = {id for id in after if after[id] in ("", "Wounded")} - set(round.getting_away)
    struck = {(each.attacker, each.target) for each in round.strikes}
    hits = [_strike(round, each) for each in round.strikes if each in round.hits]
    misses = [_strike(round, each) for each in round.strikes if each not in round.hits]
    declared: list[Values] = [
        {"attacker": attacker, "target": target, "damage": amount}
        for (attacker, target), amount in round.damage.items()
        if (attacker, target) not in struck
    ]
    last_on = {each["target"]: each for each in (*misses, *hits, *declared) if each["damage"]}
    for id, strike in last_on.items():
        strike["leaves"] = after[id] if after[id] != cast[id].condition(rules) else ""
    return {
        "hits": hits,
        "misses": misses,
        "declared": declared,
        "getting_away": round.getting_away,
        "decides": len({cast[id].npc for id in left}) < 2,
    }


def _strike(round: Round, strike: Strike) -> Values:
    mine, theirs = totals(strike, round.throws)
    arm = round.arms(strike.attacker).used_to(round.fighters[strike.attacker].intent)
    armour = round.characters[strike.target].armour
    return {
        "attacker": strike.attacker,
        "target": strike.target,
        "missile": strike.missile,
        "total": mine,
        "against": theirs,
        "damage": round.damage.get((strike.attacker, strike.target), 0),
        "spoiled": strike.missile and mine >= theirs and strike not in round.hits,
        "weapon": arm.name,
        "weapon_damage": arm.damage,
        "margin": max(0, mine - theirs) // round.rules.margin_divisor,
        "armour": armour,
        "protects": round.rules.armour[armour],
    }
