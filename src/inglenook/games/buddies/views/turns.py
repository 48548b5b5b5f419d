"""The order of play, and the Encounter."""

from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.encounter import Encounter
from inglenook.games.buddies.encounters.order import in_order, tied
from inglenook.games.buddies.rolls.attempts import has_acted
from inglenook.games.buddies.state import State


def party_order(state: State) -> dict[str, Values]:
    """By id, first to last: whom each plays after, and whether the Storyteller decided that."""
    party = in_order(state.party)
    return {
        each.id: {
            "after": before and before.name,
            "tied": bool(before and tied(each, before)),
        }
        for before, each in zip([None, *party], party, strict=False)
    }


def encounter(state: State, seat: TableSeat) -> Values | None:
    encounter, cast = state.encounter, state.characters
    if encounter is None:
        return None
    acting = cast[encounter.turn.character] if encounter.turn else None
    foes = [each for each in encounter.members(cast) if each.foe]
    return {
        "name": encounter.name,
        "round": encounter.round,
        "tag": encounter.tag,
        "acting": acting and acting.id,
        "acted": has_acted(state),
        "next": _next(state, encounter) if seat.is_gm else None,
        "turns": _turns(state, encounter),
        "reminders": _reminders(acting) if acting and acting.played_by(seat) else [],
        "won": bool(foes) and all(each.out for each in foes),
        "dues": [
            {"character": each.id, "amount": each.due.amount, "cause": each.due.cause}
            for each in cast.values()
            if each.due and seat.is_gm
        ],
    }


def _turns(state: State, encounter: Encounter) -> list[Values]:
    """This round. A skip is shown on the turn that it will take, if that is still to come."""
    coming = set(encounter.still_to_come(state.characters))
    skips = {id: each.skip for id, each in state.characters.items()}
    return [
        {
            "character": turn.character,
            "now": turn == encounter.turn,
            "over": turn != encounter.turn and turn not in coming,
            "skip": skips.pop(turn.character, "") if turn in coming else "",
        }
        for turn in encounter.turns(state.characters)
    ]


def _next(state: State, encounter: Encounter) -> str | None:
    """Who acts next, if that is in this round or the one after."""
    cast = state.characters
    skips = {id for id, each in cast.items() if each.skip}
    following = encounter.model_copy(update={"round": encounter.round + 1})
    for id, _ in (*encounter.still_to_come(cast), *following.turns(cast)):
        if not cast[id].out and id not in skips:
            return id
        skips.discard(id)
    return None


def _reminders(character: Character) -> list[Values]:
    downed = ["Downed: cannot move without help"] if character.status == "Downed" else []
    conditions = [each.name for each in character.conditions]
    return [
        *({"kind": "Condition", "text": text} for text in (*downed, *conditions)),
        *({"kind": "Foible", "text": text} for text in character.foibles if text),
    ]
