"""What a table of Epic Buddies has going on."""

from inglenook.engine.once import unless_changed
from inglenook.engine.seat import TableSeat
from inglenook.engine.view import Flat, View, withheld
from inglenook.games.buddies.encounters.order import in_order
from inglenook.games.buddies.rolls.moment import in_reach_of
from inglenook.games.buddies.state import Request, State
from inglenook.games.buddies.views import turns
from inglenook.games.buddies.views.moment import AttemptView, attempt_view, earlier_views
from inglenook.games.buddies.views.reference import Reference, tables


class Asked(View):
    talent: str
    reaction: bool
    against: str | None
    """The name of the Foe who will oppose it."""


class BuddiesView(Flat):
    inline = ("reference",)

    reference: Reference
    solo: bool
    party_name: str
    party_order: dict[str, turns.Place]
    """By id, first to last."""
    order: list[str]
    """For the Storyteller: everyone, first to last."""
    resting: list[str]
    encounter: turns.EncounterView | None
    moment: list[AttemptView]
    """The rolls that are being played out, newest first."""
    earlier: list[AttemptView] | None = withheld()
    """For the Storyteller: older rolls whose proposals still wait."""


def request(state: State, request: Request, seat: TableSeat) -> Asked:
    foe = state.opponent(request)
    return Asked(
        talent=request.talent, reaction=request.reaction, against=foe.name if foe else None
    )


def table(state: State, seat: TableSeat) -> BuddiesView:
    """Players who see the moment alike are given the very same view."""
    moment = [attempt_view(state, each, seat) for each in in_reach_of(state, seat).present]
    return unless_changed(lambda: _table(state, seat, moment), state, seat.is_gm, *moment)


def _table(state: State, seat: TableSeat, moment: list[AttemptView]) -> BuddiesView:
    earlier = in_reach_of(state, seat).earlier
    return BuddiesView(
        reference=tables(state.rules),
        solo=state.solo,
        party_name=state.party_name,
        party_order=turns.party_order(state.characters),
        order=[each.id for each in in_order(state.characters.values())] if seat.is_gm else [],
        resting=[id for id in state.resting if state.characters[id].seen_by(seat)],
        encounter=turns.encounter(state, seat),
        moment=moment,
        earlier=earlier_views(state, earlier, seat) if seat.is_gm else None,
    )
