"""What waits for a seat, and what it may do at any time."""

from collections.abc import Iterator

from inglenook.engine.once import unless_changed
from inglenook.engine.prompts import Prompt
from inglenook.engine.seat import TableSeat
from inglenook.games.epos import award_prompts, skill_prompts, wound_prompts
from inglenook.games.epos.combat import prompts as combat_prompts
from inglenook.games.epos.state import State


def prompts(state: State, seat: TableSeat) -> Iterator[Prompt]:
    return _for_the_gm(state, seat) if seat.is_gm else _for_a_player(state, seat)


def _for_a_player(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """What the GM asks for comes first, since the round may hang on it."""
    held = [each for each in state.characters.values() if each.seat == seat.id and not each.hidden]
    yield from skill_prompts.requests_of(state, held)
    yield from combat_prompts.for_a_player(state, held)
    yield from award_prompts.prompts(state, seat)
    for character in held:
        yield skill_prompts.skills(character, state.rules)
        yield from skill_prompts.put_off(state, character)
        yield from wound_prompts.first_aid_by(state, character)


def _for_the_gm(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """What waits on the GM comes before what waits on the players, and ordinary tests last."""
    yield from combat_prompts.for_the_gm(state)
    yield from unless_changed(lambda: [*_besides_fighting(state, seat)], *state.all_but_the_rounds)


def _besides_fighting(state: State, seat: TableSeat) -> Iterator[Prompt]:
    yield from skill_prompts.verdicts(state, ordinary=False)
    yield from wound_prompts.dying(state)
    yield from skill_prompts.requests(state)
    yield from award_prompts.prompts(state, seat)
    yield from skill_prompts.verdicts(state, ordinary=True)
    yield from skill_prompts.keeping_quiet(state)
    yield from skill_prompts.asks(state)
    yield from (skill_prompts.skills(it, state.rules) for it in state.party if it.seat == seat.id)
    yield from wound_prompts.recovery(state)
