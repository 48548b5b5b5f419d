"""Who faces whom. Nothing here looks at anyone's numbers, so a choice gives none of them away."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import heappush, heapreplace
from typing import TypeVar

K = TypeVar("K")


def attackers_of(targets: Mapping[K, Sequence[K]]) -> dict[K, list[K]]:
    attackers: dict[K, list[K]] = {}
    for attacker, theirs in targets.items():
        for target in theirs:
            attackers.setdefault(target, []).append(attacker)
    return attackers


def opponents_of(fighters: Iterable[K], attacks: Mapping[K, Sequence[K]]) -> dict[K, list[K]]:
    """In close combat: those whom each one attacks, then those who attack them."""
    attackers = attackers_of(attacks)
    return {
        each: list(dict.fromkeys([*attacks.get(each, ()), *attackers.get(each, ())]))
        for each in fighters
    }


def enemies_of(fighter: K, party: Sequence[K], foes: Sequence[K]) -> list[K]:
    """With nobody left on the other side, friends may fall out."""
    own, other = (foes, party) if fighter in foes else (party, foes)
    return list(other) or [each for each in own if each != fighter]


def choose_targets(
    choosers: Iterable[K], targets: Mapping[K, Sequence[K]], is_foe: Mapping[K, bool]
) -> dict[K, K]:
    """Each turns on an enemy who is after them, or else on the one whom fewest are after."""
    attackers: dict[K, list[K]] = {each: [] for each in is_foe}
    attackers |= attackers_of(targets)
    queues: dict[bool, list[tuple[int, int, K]]] = {False: [], True: []}
    for place, (each, side) in enumerate(is_foe.items()):
        heappush(queues[side], (len(attackers[each]), place, each))
    chosen = {}
    for chooser in choosers:
        side = is_foe[chooser]
        if after_them := [each for each in attackers[chooser] if is_foe[each] != side]:
            target = min(after_them, key=lambda each: len(attackers[each]))
        elif queues[not side]:
            target = _least_busy(queues[not side], attackers)
        else:
            continue
        chosen[chooser] = target
        attackers[target].append(chooser)
    return chosen


def _least_busy(queue: list[tuple[int, int, K]], attackers: Mapping[K, Sequence[K]]) -> K:
    """The queue is a heap of (attackers, place, who), whose counts may have fallen behind."""
    while True:
        count, place, who = queue[0]
        if count == len(attackers[who]):
            return who
        heapreplace(queue, (len(attackers[who]), place, who))
