"""Recent Actions and Reactions: keeping them, and which of them the story is still at."""

from typing import Any

from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.outcomes import (
    Outcome,
    Verdict,
    against_foe,
    against_friend,
    costs_a_turn,
    helped,
    wins,
)
from inglenook.games.buddies.state import Attempt, State

KEPT = 8
"""For each character. A new roll leaves the last few alone, so that they can still be undone."""
LONGEST_MOMENT = 12


def record(play: Play[State], character: Character, outcome: Outcome, **fields: Any) -> Attempt:
    state = play.state
    turn = state.encounter.tag if state.encounter else ""
    new = Attempt(id=play.new_id(), character=character.id, outcome=outcome, turn=turn, **fields)
    new.scene = state.stage.open
    new.secret |= character.hidden
    alike = [
        id
        for id, each in state.attempts.items()
        if (each.character, each.secret) == (new.character, new.secret)
    ]
    for id in alike[: 1 - KEPT]:
        del state.attempts[id]
    state.attempts[new.id] = new
    return new


def stumble(play: Play[State], character: Character, outcome: Outcome) -> str:
    """Let an Epic Fail in an Encounter cost its turn, and say so."""
    if not (play.state.takes_part(character) and costs_a_turn(outcome)):
        return ""
    character.spend_turn("an Epic Fail")
    return "misses the next turn"


def moment(state: State) -> list[Attempt]:
    """The open rolls that are still being played out, oldest first, without their Buddies' rolls.

    Several characters may try something together. The story has moved on once one of them has
    acted again, anyone has acted on a later turn, or another scene has opened.
    """
    present: list[Attempt] = []
    actions: dict[str, str] = {}
    for each in reversed(state.attempts.values()):
        if each.secret or each.helps:
            continue
        later_turn = any(turn != each.turn for turn in actions.values())
        moved_on = each.character in actions or later_turn or each.scene != state.stage.open
        if moved_on or len(present) == LONGEST_MOMENT:
            break
        present.append(each)
        if not each.reaction:
            actions[each.character] = each.turn
    return [each for each in reversed(present) if state.in_sight(each.character)]


def has_acted(state: State) -> bool:
    """Whether the present turn has had its Action."""
    encounter = state.encounter
    now = (encounter.turn.character, encounter.tag) if encounter and encounter.turn else None
    actions = (each for each in state.attempts.values() if not (each.reaction or each.helps))
    return any((each.character, each.turn) == now for each in actions if not each.secret)


def help_for(state: State, attempt: Attempt) -> list[Attempt]:
    return [each for each in state.attempts.values() if each.helps == attempt.id]


def current(play: Play[State], id: str) -> Attempt:
    """A roll of the present moment, or a Buddy's roll for one."""
    attempt = play.state.attempts.get(id)
    present = [each.id for each in moment(play.state)]
    if attempt is None or (attempt.helps or id) not in present:
        raise Refusal("The story has moved on from that roll.")
    return attempt


def result(state: State, attempt: Attempt) -> Outcome:
    """The outcome once the Buddies have had their say. One's own re-roll replaces it."""
    outcome = attempt.outcome
    for each in help_for(state, attempt):
        own = each.character == attempt.character
        outcome = each.outcome if own else helped(outcome, each.outcome)
    return outcome


def verdict(state: State, attempt: Attempt) -> Verdict:
    outcome = result(state, attempt)
    if attempt.opposition is None:
        return "prevails" if wins(outcome) else "fails"
    rival = state.characters.get(attempt.opposition.character)
    judge = against_friend if rival and not rival.npc else against_foe
    return judge(outcome, attempt.opposition.outcome)


def verdict_in_words(state: State, attempt: Attempt) -> str:
    """How an opposed Action came out."""
    name = state.characters[attempt.character].name
    rival = state.in_sight(attempt.opposition.character) if attempt.opposition else None
    other = rival.name if rival else "The other side"
    return {
        "prevails": f"{name} prevails",
        "held": f"{other} holds {name} off",
        "tied": "It is a tie, for the Storyteller to settle",
        "fails": f"{name} does not get through",
    }[verdict(state, attempt)]
