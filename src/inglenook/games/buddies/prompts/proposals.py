"""Damage, healing and SP that rolls propose. Each waits until the Storyteller deals with it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from inglenook import limits
from inglenook.engine.model import entry_of
from inglenook.engine.once import unless_changed
from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.games.buddies.damage import Damage, Dismiss, Heal
from inglenook.games.buddies.prompts.common import RollPrompt
from inglenook.games.buddies.rolls.attempts import help_for, sp_waits
from inglenook.games.buddies.rolls.helping import AwardSp
from inglenook.games.buddies.rolls.moment import last_stirred
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.views.characters import short
from inglenook.games.buddies.views.moment import deed
from inglenook.games.buddies.views.proposal import Proposal, circumstances, proposal, reactions_to
from inglenook.messages import _, plural


class ProposalPrompt(RollPrompt):
    dismiss: Offer


Proposed = tuple[int, ProposalPrompt]
"""After the number of the entry that last stirred it."""


def of(state: State, attempt: Attempt, besides: Sequence[Offer] = ()) -> Iterator[Proposed]:
    entry, proposed = last_stirred(state, attempt), proposal(state, attempt)
    if proposed and proposed.waits:
        reactions = (entry_of(each.id) for each in reactions_to(state, attempt))
        blow = unless_changed(lambda: _blow(state, attempt, proposed), proposed)
        yield max([entry, *reactions]), blow
    yield from ((entry, each) for each in _awards(state, attempt, besides))


def left_by(state: State, earlier: list[Attempt]) -> list[Proposed]:
    """Many may wait, for long."""
    same = circumstances(state)

    def by(attempt: Attempt) -> list[Proposed]:
        return unless_changed(lambda: [*of(state, attempt)], same, attempt)

    return unless_changed(lambda: [it for each in earlier for it in by(each)], same, *earlier)


def _blow(state: State, attempt: Attempt, proposed: Proposal) -> ProposalPrompt:
    if proposed.kind == "attack":
        note, none = _("{amount} Damage to deal"), _("No Damage")
    else:
        note, none = _("{amount} Damage to heal"), _("No healing")
    id = attempt.id
    dismiss = offer(none, Dismiss(attempts=[id]))
    return ProposalPrompt(
        id=f"damage-{attempt.id}",
        kind="damage",
        attempt=attempt.id,
        character=attempt.character,
        text=deed(attempt, short(state.characters[attempt.character].name)),
        note=note.with_values(amount=proposed.amount),
        offers=[],
        further=lambda state: [*_dealing(state, state.attempts[id]), dismiss],
        dismiss=dismiss,
        secret=attempt.secret,
    )


def _dealing(state: State, attempt: Attempt) -> Iterator[Offer]:
    proposed = proposal(state, attempt)
    assert proposed, "only a roll that proposes something has this prompt"
    attacks = proposed.kind == "attack"
    label, deal = (_("Hurt {name}"), Damage) if attacks else (_("Heal {name}"), Heal)
    for target in proposed.hurt if attacks else proposed.heal:
        dealt = deal(character=target.character, amount=proposed.amount, attempt=attempt.id)
        name = state.characters[target.character].name
        yield offer(label.with_values(name=name), dealt, main=target.reacted != "Win")


def _awards(state: State, attempt: Attempt, besides: Sequence[Offer]) -> Iterator[ProposalPrompt]:
    for help in _unrewarded(state, attempt):
        friend = short(state.characters[attempt.character].name)
        buddy = short(state.characters[help.character].name)
        award = offer(_("Award {name} 1 SP", name=buddy), AwardSp(attempt=help.id), main=True)
        dismiss = offer(_("No SP"), Dismiss(attempts=[help.id]))
        yield ProposalPrompt(
            id=f"award-{help.id}",
            kind="award",
            attempt=attempt.id,
            character=help.character,
            text=_("{buddy} helped {friend}", buddy=buddy, friend=friend),
            offers=[award, dismiss, *besides],
            dismiss=dismiss,
        )


def _unrewarded(state: State, attempt: Attempt) -> list[Attempt]:
    return [each for each in help_for(state, attempt) if sp_waits(state, each)]


def clearing(waiting: Iterable[Prompt]) -> Iterator[Prompt]:
    """One tap for all that are not wanted. It names them, so that none is cleared unseen."""
    proposed = (each for each in waiting if isinstance(each, ProposalPrompt))
    ids = [id for each in proposed for id in each.dismiss.command["attempts"]]
    if len(ids) > 1:
        yield _clearing(*ids[: limits.CHARACTERS])


@lru_cache(32)
def _clearing(*ids: str) -> Prompt:
    clear = offer(plural("Clear {n}", "Clear all {n}", len(ids)), Dismiss(attempts=[*ids]))
    text = _("Damage and SP still to give")
    return Prompt(id="clear", kind="clear", text=text, offers=[clear], waits=False)
