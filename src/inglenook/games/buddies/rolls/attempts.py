"""Recent Actions and Reactions: keeping them, and what each has come to."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from inglenook.engine.model import entry_of
from inglenook.engine.play import Play
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.participant import SpentTurn
from inglenook.games.buddies.house_rules import MOST_SP
from inglenook.games.buddies.rolls.blows import blow_of, skill_of, targets
from inglenook.games.buddies.rolls.outcomes import (
    Outcome,
    Verdict,
    against_foe,
    against_friend,
    costs_a_turn,
    helped,
    wins,
)
from inglenook.games.buddies.state import Attempt, ChangingAttempt, State
from inglenook.messages import Message, _

KEPT = 8
"""For each character. A new roll leaves the last few alone, so that they can still be undone."""
MOST_KEPT = 100
"""For each character, however many of them wait."""


def record(
    play: Play[State], character: Character, outcome: Outcome, **fields: Any
) -> ChangingAttempt:
    state = play.state
    new = ChangingAttempt(id=play.new_id(), character=character.id, outcome=outcome, **fields)
    new.scene, new.turn = state.stage.open, state.turn_tag
    new.secret |= character.hidden
    new.follows = _last_action(state) if new.reaction else 0
    if wins(outcome) and not (new.reaction or new.helps):
        new.blow = blow_of(state, character, outcome, skill_of(character, new))
    if not new.secret:
        character.has_played()
    _make_room(state, new)
    state.attempts[new.id] = new
    return new


def _last_action(state: State) -> int:
    actions = (each for each in state.attempts.values() if each.is_an_open_action)
    return max((entry_of(each.id) for each in actions), default=0)


def find_attempt(play: Play[State], id: str) -> ChangingAttempt:
    found = play.find(play.state.attempts, id, _("That roll is no longer there."))
    return play.state.take_up(found)


def _make_room(state: State, new: Attempt) -> None:
    alike = [
        each
        for each in state.attempts.values()
        if (each.character, each.secret) == (new.character, new.secret)
    ]
    actions = {each.helps or each.id for each in alike[: 1 - KEPT]}
    about_those = (each for each in state.attempts.values() if (each.helps or each.id) in actions)
    waiting = (each for each in about_those if each.volunteer or waits(state, each))
    needed = _with_their_help(state, waiting) - {each.id for each in alike[: 1 - MOST_KEPT]}
    for old in alike[: 1 - KEPT]:
        if old.id not in needed:
            del state.attempts[old.id]


def move_on(state: State) -> None:
    """An Encounter or a rest ends the moment. Only what the Storyteller can still deal stays."""
    here = [each for each in state.attempts.values() if each.character in state.characters]
    waiting = (each for each in here if waits(state, each) and not _pointless(state, each))
    needed = _with_their_help(state, waiting)
    state.attempts = {each.id: each for each in here if each.id in needed}
    for each in map(state.take_up, state.attempts.values()):
        each.past, each.volunteer = True, None


def _pointless(state: State, attempt: Attempt) -> bool:
    actor = state.characters[attempt.character]
    return attempt.blow is not None and not targets(state, actor, attempt.blow.kind)


def _with_their_help(state: State, attempts: Iterable[Attempt]) -> set[str]:
    """An Action and its Buddies' rolls make sense only together."""
    actions = {each.helps or each.id for each in attempts}
    return {id for id, each in state.attempts.items() if (each.helps or id) in actions}


def waits(state: State, attempt: Attempt) -> bool:
    """Whether the Storyteller has yet to deal with something that it proposes."""
    return sp_waits(state, attempt) or blow_waits(state, attempt)


def sp_waits(state: State, help: Attempt) -> bool:
    return help.sp_due and not help.dismissed and state.characters[help.character].sp < MOST_SP


def blow_waits(state: State, attempt: Attempt) -> bool:
    if attempt.blow is None or attempt.dealt or attempt.dismissed:
        return False
    return attempt.blow.aimed and lands(state, attempt)


def stumble(play: Play[State], character: Character, outcome: Outcome) -> Message | None:
    """Let an Epic Fail in an Encounter cost its turn, and say so."""
    if not (play.state.takes_part(character) and costs_a_turn(outcome)):
        return None
    character.spend_turn(SpentTurn(on="epic_fail"))
    return _("misses the next turn")


def has_acted(state: State) -> bool:
    """Whether the present turn has had its Action."""
    if not (state.encounter and state.encounter.turn):
        return False
    acting = state.encounter.turn.character
    own = (each for each in on_this_turn(state) if each.character == acting)
    return any(each.is_an_open_action for each in own)


def on_this_turn(state: State) -> list[Attempt]:
    tag = state.turn_tag
    return [each for each in state.attempts.values() if each.turn == tag and not each.past]


def help_for(state: State, attempt: Attempt) -> list[Attempt]:
    if wins(attempt.outcome):  # it needs none, and many Wins may wait for their Damage
        return []
    since = takewhile(lambda each: each.id != attempt.id, reversed(state.attempts.values()))
    return [each for each in since if each.helps == attempt.id][::-1]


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


def lands(state: State, attempt: Attempt) -> bool:
    """Whether it may deal or heal Damage. A tie may, since the Storyteller settles it."""
    return not attempt.reaction and verdict(state, attempt) in ("prevails", "tied")


def verdict_in_words(state: State, attempt: Attempt) -> Message:
    """How an opposed Action came out."""
    name = state.characters[attempt.character].name
    rival = state.in_sight(attempt.opposition.character) if attempt.opposition else None
    match verdict(state, attempt):
        case "prevails":
            return _("{name} prevails", name=name)
        case "tied":
            return _("It is a tie, for the Storyteller to settle")
        case "fails":
            return _("{name} does not get through", name=name)
        case "held" if rival:
            return _("{rival} holds {name} off", rival=rival.name, name=name)
        case _:
            return _("The other side holds {name} off", name=name)
