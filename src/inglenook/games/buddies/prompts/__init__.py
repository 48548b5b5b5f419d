"""What waits for a seat, and what it may do at any time."""

from collections.abc import Iterator

from inglenook.engine.prompts import Prompt
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.prompts import at_hand, fails, proposals, requests, rolls, turns
from inglenook.games.buddies.rolls.moment import Reach, in_reach_of
from inglenook.games.buddies.state import State


def prompts(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """First comes what the whole table waits on, and then the rest."""
    reach = in_reach_of(state, seat)
    yield from fails.helping(state, seat, reach.present)
    asked = [*requests.to_answer(state, seat), *at_hand.resting(state, seat)]
    waiting = _newest_first(state, seat, reach)
    yield from sorted([*asked, *waiting], key=fails.is_a_call, reverse=True) if asked else waiting
    yield from rolls.at_hand(state, seat, reach.present)
    yield from requests.put_off(state, seat)
    yield from proposals.clearing(waiting)
    yield from at_hand.prompts(state, seat)


def _newest_first(state: State, seat: TableSeat, reach: Reach) -> list[Prompt]:
    """What a turn has left behind comes after the present turn.

    A result needs no answer, so it is a prompt only while it would be hidden by something older.
    """
    dated = [*rolls.waiting(state, seat, reach), *requests.awaited(state, seat)]
    dated.sort(key=lambda each: -each.entry)
    pressing = [each for each in dated if each.pressing]
    ordered = [
        *(each.prompt for each in pressing),
        *turns.dues(state, seat),
        *turns.turn(state, seat),
        *(each.prompt for each in dated if not each.pressing),
    ]
    result = rolls.latest_result(state, seat, reach.present)
    if result and any(each.waits for each in ordered):
        is_newest = all(each.entry < result.entry for each in pressing)
        return [result.prompt, *ordered] if is_newest else ordered
    return ordered
