"""The Damage or healing that a winning Action suggests. It is the Storyteller's alone."""

from functools import lru_cache
from typing import Literal

from inglenook.engine.model import entry_of
from inglenook.engine.once import once, unless_changed
from inglenook.engine.view import View
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import lands, result
from inglenook.games.buddies.rolls.blows import SKILL, blow_of, in_reach, skill_of, targets
from inglenook.games.buddies.rolls.outcomes import Outcome
from inglenook.games.buddies.state import Attempt, State


class Target(View):
    character: str
    dealt: int | None
    reacted: Outcome | None


class Proposal(View):
    kind: Literal["attack", "heal", "other"]
    amount: int
    offered: str
    """The step that the amount comes from."""
    steps: dict[str, int]
    waits: bool
    hurt: list[Target]
    heal: list[Target]


class Circumstances:
    """For `unless_changed`. It stands for all that a proposal depends on, besides its own roll."""


@once
def circumstances(state: State) -> Circumstances:
    answers = (each for each in state.attempts.values() if each.helps or each.reaction)
    terms = state.characters, state.rules, state.encounter is None, *answers
    return unless_changed(lambda: Circumstances(), *terms)


def proposal(state: State, attempt: Attempt) -> Proposal | None:
    return unless_changed(lambda: _proposal(state, attempt), circumstances(state), attempt)


def _proposal(state: State, attempt: Attempt) -> Proposal | None:
    if not lands(state, attempt):
        return None
    actor = state.characters[attempt.character]
    # Format 1 kept no amounts, so its rolls take today's.
    blow = attempt.blow or blow_of(state, actor, result(state, attempt), skill_of(actor, attempt))
    offered = SKILL if SKILL in blow.amounts else actor.hits
    return Proposal(
        kind=blow.kind,
        amount=blow.amounts[offered],
        offered=offered,
        steps=blow.amounts,
        waits=blow.aimed and not (attempt.dealt or attempt.dismissed),
        hurt=_targets(state, attempt, "attack"),
        heal=_targets(state, attempt, "heal"),
    )


def _targets(state: State, attempt: Attempt, kind: str) -> list[Target]:
    reacted = {each.character: each.outcome for each in reactions_to(state, attempt)}
    dealt = dict(attempt.dealt)
    ids = _listed(state, state.characters[attempt.character], kind, frozenset(dealt))
    return [_target(id, dealt.get(id), reacted.get(id)) for id in ids]


@once
def _listed(state: State, actor: Character, kind: str, dealt: frozenset[str]) -> list[str]:
    """Whoever has had it stays in the list, so that the others keep their places."""
    open_to_it = {each.id for each in targets(state, actor, kind)}
    foes = actor.foe if kind == "heal" else not actor.foe
    return [
        each.id
        for each in in_reach(state)
        if each.id in open_to_it or (each.id in dealt and each.foe == foes)
    ]


@lru_cache(maxsize=256)
def _target(character: str, dealt: int | None, reacted: Outcome | None) -> Target:
    return Target(character=character, dealt=dealt, reacted=reacted)


def reactions_to(state: State, attempt: Attempt) -> list[Attempt]:
    """Those that followed it before anyone's next Action, even if that is no longer kept."""
    return [each for each in _reactions(state)[attempt.id] if each.follows <= entry_of(attempt.id)]


@once
def _reactions(state: State) -> dict[str, list[Attempt]]:
    reactions: dict[str, list[Attempt]] = {}
    following: list[Attempt] = []
    for roll in reversed(state.attempts.values()):
        reactions[roll.id] = following
        if roll.reaction:
            following = [roll, *following]
        elif roll.is_an_open_action:
            following = []
    return reactions
