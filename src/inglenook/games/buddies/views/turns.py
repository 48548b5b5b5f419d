"""The order of play, and the Encounter."""

from functools import lru_cache
from itertools import pairwise

from inglenook.engine.once import once
from inglenook.engine.seat import TableSeat
from inglenook.engine.view import View
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.encounter import Cast, Encounter
from inglenook.games.buddies.encounters.order import in_order, tied
from inglenook.games.buddies.rolls import attempts
from inglenook.games.buddies.state import State

has_acted = once(attempts.has_acted)


class Place(View):
    after: str | None
    """The name of whoever of the party plays just before."""
    tied: bool
    """Whether the Storyteller decides which of the two goes first."""


class TurnView(View):
    character: str
    now: bool
    over: bool
    skips: bool
    """Whether it is the turn that a skip will take, in this round or else in the next."""


class EncounterView(View):
    lively = True

    name: str
    round: int
    tag: str
    """Tells this turn from every other."""
    acting: str | None
    acted: bool
    next: str | None
    """For the Storyteller."""
    turns: list[TurnView]
    won: bool


@once
def party_order(characters: Cast) -> dict[str, Place]:
    party = in_order(each for each in characters.values() if not each.npc)
    places = {each.id: Place(after=None, tied=False) for each in party[:1]}
    for before, each in pairwise(party):
        places[each.id] = Place(after=before.name, tied=tied(each, before))
    return places


_turn = lru_cache(1024)(TurnView)


def encounter(state: State, seat: TableSeat) -> EncounterView | None:
    return _encounter(state, seat.is_gm)


@once
def _encounter(state: State, for_the_gm: bool) -> EncounterView | None:
    if (encounter := state.encounter) is None:
        return None
    following = next_to_act(encounter, state.characters) if for_the_gm else None
    return EncounterView(
        name=encounter.name,
        round=encounter.round,
        tag=encounter.tag,
        acting=encounter.turn.character if encounter.turn else None,
        acted=has_acted(state),
        next=following.id if following else None,
        turns=_turns(encounter, state.characters),
        won=is_won(state, encounter),
    )


def is_won(state: State, encounter: Encounter) -> bool:
    foes = [each for each in state.npcs if each.foe and encounter.includes(each)]
    return bool(foes) and all(each.out for each in foes)


@once
def _turns(encounter: Encounter, cast: Cast) -> list[TurnView]:
    turns, coming = encounter.turns(cast), encounter.still_to_come(cast)
    next_turns = {turn.character: turn for turn in reversed([*coming, *turns])}
    skipped = {turn for id, turn in next_turns.items() if cast[id].skip}
    ahead = {encounter.turn, *coming}
    return [
        _turn(
            character=turn.character,
            now=turn == encounter.turn,
            over=turn not in ahead,
            skips=turn in skipped and turn != encounter.turn,
        )
        for turn in turns
    ]


@once
def next_to_act(encounter: Encounter, cast: Cast) -> Character | None:
    """If that is in this round or the one after."""
    skips = {id for id, each in cast.items() if each.skip}
    following = encounter.model_copy(update={"round": encounter.round + 1})
    for turn in (*encounter.still_to_come(cast), *following.turns(cast)):
        character = cast[turn.character]
        if not character.out and character.id not in skips:
            return character
        skips.discard(character.id)
    return None
