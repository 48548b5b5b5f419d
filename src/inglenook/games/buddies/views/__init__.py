"""What each seat sees of Epic Buddies."""

from inglenook.engine.game import Views
from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.encounters.order import in_order
from inglenook.games.buddies.state import Request, State
from inglenook.games.buddies.views import characters, moment, reference, turns


def request(state: State, request: Request, seat: TableSeat) -> Values:
    foe = state.opponent(request)
    return {"talent": request.talent, "reaction": request.reaction, "against": foe and foe.name}


def table(state: State, seat: TableSeat) -> Values:
    return {
        **dict(reference.tables(state.rules)),
        "solo": state.solo,
        "party_name": state.party_name,
        "party_order": turns.party_order(state),
        "order": [each.id for each in in_order(state.characters.values()) if seat.is_gm],
        "resting": [id for id in state.resting if state.characters[id].seen_by(seat)],
        "encounter": turns.encounter(state, seat),
        "moment": moment.cards(state, seat),
    }


VIEWS = Views(characters.glance, characters.numbers, request, table)
