"""Which rolls the story is still at. Only those can be helped, opposed or made Epic."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inglenook.engine.model import entry_of
from inglenook.engine.once import once
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.rolls.attempts import help_for, waits
from inglenook.games.buddies.rolls.eligibility import volunteer_for
from inglenook.games.buddies.state import Attempt, ChangingAttempt, State
from inglenook.messages import _

LONGEST = 12  # rolls


def moment(state: State) -> list[Attempt]:
    """The open rolls that are being played out, oldest first, without their Buddies' rolls.

    A Buddy who has stepped in keeps a Fail there until they have helped, whoever else rolls.
    """
    rolls = [each for each in state.attempts.values() if not (each.secret or each.past)]
    present = {*_together(state, rolls), *_just_helped(rolls)}
    return [
        each
        for each in rolls
        if each.id in present or (each.volunteer and volunteer_for(state, each))
        if each.scene == state.stage.open and state.in_sight(each.character)
    ]


def _together(state: State, rolls: Sequence[Attempt]) -> Iterator[str]:
    """Several characters may try something together.

    The story has moved on once one of them has acted again, anyone has acted on a later turn, or
    another scene has opened.
    """
    actions: list[Attempt] = []
    for roll in reversed([each for each in rolls if not each.helps][-LONGEST:]):
        acted_again = any(later.character == roll.character for later in actions)
        turn_over = any(later.turn != roll.turn for later in actions)
        if acted_again or turn_over or roll.scene != state.stage.open:
            return
        yield roll.id
        if not roll.reaction:
            actions.append(roll)


def _just_helped(rolls: Sequence[Attempt]) -> Iterator[str]:
    """However late help comes, it has its moment until the next Action."""
    for roll in reversed(rolls):
        if roll.helps:
            yield roll.helps
        elif not roll.reaction:
            return


class Reach(NamedTuple):
    """The rolls that a seat is shown, each list with the last stirred first."""

    present: list[Attempt]
    earlier: list[Attempt]


def in_reach_of(state: State, seat: TableSeat) -> Reach:
    """The Storyteller also has the last roll of all if it was a secret, and all that waits."""
    return _the_gms_reach(state) if seat.is_gm else _a_players_reach(state)


@once
def _a_players_reach(state: State) -> Reach:
    return Reach(_last_stirred_first(state, moment(state)), [])


@once
def _the_gms_reach(state: State) -> Reach:
    rolls = list(state.attempts.values())
    secret = [each for each in rolls[-1:] if each.secret and not (each.past or each.helps)]
    present = _last_stirred_first(state, _a_players_reach(state).present + secret)
    waiting = {each.helps or each.id for each in rolls if waits(state, each)}
    waiting -= {each.id for each in present}
    return Reach(present, [each for each in reversed(rolls) if each.id in waiting])


def _last_stirred_first(state: State, rolls: list[Attempt]) -> list[Attempt]:
    return sorted(rolls, key=lambda each: -last_stirred(state, each))


def current(play: Play[State], id: str) -> ChangingAttempt:
    """A roll of the present moment, or a Buddy's roll for one."""
    attempt = play.state.attempts.get(id)
    present = [each.id for each in moment(play.state)]
    if attempt is None or (attempt.helps or id) not in present:
        raise Refusal(_("The story has moved on from that roll."))
    return play.state.take_up(attempt)


def last_stirred(state: State, attempt: Attempt) -> int:
    """The number of the entry that last rolled for it, or called for or offered help with it."""
    ids = [attempt.id, attempt.stirred, *(each.id for each in help_for(state, attempt))]
    return max(entry_of(id) for id in ids if id)
