"""Who is in the fight, and what the table proposes for those who have chosen nothing."""

from inglenook.games.epos.combat.fight import Fighter
from inglenook.games.epos.combat.power import AIMED
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.combat.targets import attackers_of, choose_targets


def muster(round: Round, *, fresh: bool = False) -> None:
    """Let the fallen go and newcomers join, and give a target to whoever lacks one.

    Intents are proposed to newcomers, and in a `fresh` round to all who never chose one.
    """
    new = _roll_call(round)
    for fighter in round.fighters.values():
        fighter.targets = [id for id in fighter.targets if id in round.fighters]
    _part_new_friends(round)
    _drop_stale_amendments(round)
    _find_targets(round)
    proposed = [id for id in (round.fighters if fresh else new) if not round.fighters[id].declared]
    for id in proposed:
        round.fighters[id].intent = round.arms(id).usual_intent(attacked=False)
    attacked = attackers_of(round.attacks)
    for id in proposed:
        _propose(round, id, attacked.get(id, []))


def _roll_call(round: Round) -> list[str]:
    """Keep the fighters who are able, and return the newcomers. A closed round takes none."""
    fight, known = round.fight, round.fight.left | round.fighters
    able = [id for id, each in round.cast.items() if each.can_fight(round.rules)]
    # A voided throw, or a sleeper who wakes, opens the round again.
    fight.closed &= all(known[id].ready for id in able if id in known)
    new = [] if fight.closed else [id for id in able if id not in known]
    known |= {id: Fighter(ally=round.cast[id].ally) for id in new}
    fight.fighters = round.fighters = {id: known.pop(id) for id in able if id in known}
    fight.left = {id: it for id, it in known.items() if it.throw and id in round.characters}
    return new


def _part_new_friends(round: Round) -> None:
    """Whoever has changed sides stops fighting those on the new one, and they stop too."""
    for id, fighter in round.fighters.items():
        if fighter.ally != round.cast[id].ally:
            fighter.ally = round.cast[id].ally
            for friend in round.party if fighter.ally else round.foes:
                _let_be(fighter, friend)
                _let_be(round.fighters[friend], id)


def _let_be(fighter: Fighter, friend: str) -> None:
    fighter.targets = [id for id in fighter.targets if id != friend]
    if fighter.split:
        fighter.split.points.pop(friend, None)


def _drop_stale_amendments(round: Round) -> None:
    """The GM's change to a result goes with either of the throws that made it."""
    to_throw = set(round.to_throw(round.fighters))
    round.fight.amended = {
        attacker: kept
        for attacker, dealt in round.fight.amended.items()
        if attacker not in to_throw
        and (kept := {target: n for target, n in dealt.items() if target not in to_throw})
    }


def _find_targets(round: Round) -> None:
    targets = {id: each.targets for id, each in round.fighters.items()}
    aimless = [
        id
        for id, each in round.fighters.items()
        if each.intent in AIMED and not (each.targets or each.ready)
    ]
    is_foe = {id: round.cast[id].foe for id in round.fighters}
    for id, target in choose_targets(aimless, targets, is_foe).items():
        round.fighters[id].targets = [target]


def _propose(round: Round, id: str, attackers: list[str]) -> None:
    fighter, arms = round.fighters[id], round.arms(id)
    fighter.intent = arms.usual_intent(attacked=bool(attackers))
    if arms.prefers_shooting:
        fighter.targets = (attackers or fighter.targets)[:1]
