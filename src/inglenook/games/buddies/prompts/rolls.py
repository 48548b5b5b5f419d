"""What a roll leaves waiting, and what may still be made of it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from inglenook.engine.once import once
from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.prompts import fails, proposals
from inglenook.games.buddies.prompts.common import Dated, RollPrompt, is_hero
from inglenook.games.buddies.rolls.actions import Oppose, bar_to_opposing
from inglenook.games.buddies.rolls.attempts import help_for, on_this_turn, result
from inglenook.games.buddies.rolls.eligibility import volunteer_for
from inglenook.games.buddies.rolls.fate import EpicRoll, bar_to_epic_roll
from inglenook.games.buddies.rolls.moment import Reach, last_stirred
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, wins
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.views.characters import short
from inglenook.games.buddies.views.moment import deed
from inglenook.messages import _

OPPONENTS = 6  # on offer; the roll's panel has them all


def waiting(state: State, seat: TableSeat, reach: Reach) -> Iterator[Dated]:
    if seat.is_gm:
        yield from _proposed(state, seat, reach)
    for attempt in reach.present:
        yield from _of_the_moment(state, seat, attempt)


_last_stirred = once(last_stirred)


def _of_the_moment(state: State, seat: TableSeat, attempt: Attempt) -> Iterator[Dated]:
    entry, character = _last_stirred(state, attempt), state.characters[attempt.character]
    if character.played_by(seat) and fails.can_be_saved(state, attempt):
        offers = [*fails.hopes(state, seat, attempt), *_epic_rolls(state, seat, attempt)]
        holds_up = attempt.id in _fresh(state) or _is_hurried(state, seat)
        pressing = holds_up or bool(volunteer_for(state, attempt))
        yield Dated(entry, _about(state, attempt, "fail", offers), pressing)
    elif invitation := fails.buddy_offer(state, seat, attempt):
        yield Dated(entry, invitation)
    elif _has_own_epic(state, seat, attempt):
        yield Dated(entry, _outcome(state, seat, attempt, "epic"), attempt.id in _fresh(state))


def _has_own_epic(state: State, seat: TableSeat, attempt: Attempt) -> bool:
    rollers = (state.characters[each.character] for each in _epics(state, attempt))
    return any(is_hero(state, seat, each) for each in rollers)


def _proposed(state: State, seat: TableSeat, reach: Reach) -> Iterator[Dated]:
    """When a player has passed the turn on, the Storyteller may not be done with the last."""
    present = (proposals.of(state, it, [*_epic_rolls(state, seat, it)]) for it in reach.present)
    left = chain(*present, proposals.left_by(state, reach.earlier))
    hurried, fresh = _is_hurried(state, seat), _fresh(state)
    return (Dated(entry, prompt, hurried or prompt.attempt in fresh) for entry, prompt in left)


@once
def _fresh(state: State) -> set[str]:
    """The ids of the Actions that were rolled or helped on this turn."""
    return {each.helps or each.id for each in on_this_turn(state)}


def _is_hurried(state: State, seat: TableSeat) -> bool:
    return seat.is_gm and state.encounter is not None and state.encounter.hurried


def latest_result(state: State, seat: TableSeat, present: Sequence[Attempt]) -> Dated | None:
    """What has just been rolled, if this seat had a hand in it."""
    found = (
        Dated(last_stirred(state, each), _outcome(state, seat, each, "result"))
        for each in present[:1]
        if each.id in _fresh(state) and _concerns(state, seat, each)
    )
    return next(found, None)


def _concerns(state: State, seat: TableSeat, attempt: Attempt) -> bool:
    rolls = (attempt, *help_for(state, attempt))
    return any(state.characters[each.character].played_by(seat) for each in rolls)


def at_hand(state: State, seat: TableSeat, present: Sequence[Attempt]) -> Iterator[Prompt]:
    """What the Storyteller may make of a roll, though nothing waits on it."""
    if not seat.is_gm:
        return
    for attempt in present:
        if _epics(state, attempt):
            yield _outcome(state, seat, attempt, "roll", waits=False)
        yield from fails.picking_a_buddy(state, attempt)
        if can_be_opposed(state, attempt):
            offers = [*_opposing(state, attempt)]
            yield _about(state, attempt, "opposing", offers, waits=False)


def can_be_opposed(state: State, attempt: Attempt) -> bool:
    if attempt.skill or attempt.secret or state.characters[attempt.character].npc:
        return False
    return wins(result(state, attempt)) and not bar_to_opposing(attempt)


def _opposing(state: State, attempt: Attempt) -> Iterator[Offer]:
    foes = (each for each in state.npcs if each.foe and not (each.hidden or each.out))
    able = [each for each in foes if attempt.talent or not each.talents]
    for foe in able[:OPPONENTS]:
        opposes = Oppose(attempt=attempt.id, character=foe.id)
        yield offer(_("{name} opposes", name=foe.name), opposes)


@once
def _epics(state: State, attempt: Attempt) -> list[Attempt]:
    """Those of the party's rolls for this Action that can still have an Epic Roll."""
    rolls = (each for each in (attempt, *help_for(state, attempt)) if not each.secret)
    own = (each for each in rolls if not state.characters[each.character].npc)
    return [each for each in own if not bar_to_epic_roll(state, each)]


def _epic_rolls(state: State, seat: TableSeat, attempt: Attempt) -> Iterator[Offer]:
    label = _("Epic Roll") if seat.is_gm else _("Ask for the Epic Roll")
    for each in _epics(state, attempt):
        if state.characters[each.character].played_by(seat):
            yield offer(label, EpicRoll(attempt=each.id))


def _outcome(
    state: State, seat: TableSeat, attempt: Attempt, kind: str, *, waits: bool = True
) -> Prompt:
    return _about(state, attempt, kind, [*_epic_rolls(state, seat, attempt)], waits=waits)


def _about(
    state: State, attempt: Attempt, kind: str, offers: list[Offer], *, waits: bool = True
) -> Prompt:
    return RollPrompt(
        id=f"{kind}-{attempt.id}",
        kind=kind,
        attempt=attempt.id,
        character=attempt.character,
        text=deed(attempt, short(state.characters[attempt.character].name)),
        note=OUTCOME_LABELS[result(state, attempt)],
        offers=offers,
        waits=waits,
        secret=attempt.secret,
    )
