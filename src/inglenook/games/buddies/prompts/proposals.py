"""Damage, healing and SP that rolls propose. Each waits until the Storyteller deals with it."""

from collections.abc import Iterator, Sequence

from inglenook import limits
from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.damage import Damage, Dismiss, Heal
from inglenook.games.buddies.prompts.common import RollPrompt
from inglenook.games.buddies.rolls.attempts import help_for, sp_waits
from inglenook.games.buddies.rolls.helping import AwardSp
from inglenook.games.buddies.rolls.moment import Reach
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.views.characters import short
from inglenook.games.buddies.views.moment import deed
from inglenook.games.buddies.views.proposal import Proposal, proposal
from inglenook.messages import _, plural


class ProposalPrompt(RollPrompt):
    dismiss: Offer


def blow(state: State, attempt: Attempt) -> Prompt | None:
    proposed = proposal(state, attempt)
    if proposed is None or not proposed.waits:
        return None
    if proposed.kind == "attack":
        note, none = _("{amount} Damage to deal"), _("No Damage")
    else:
        note, none = _("{amount} Damage to heal"), _("No healing")
    dismiss = offer(none, Dismiss(attempts=[attempt.id]))
    return ProposalPrompt(
        id=f"damage-{attempt.id}",
        kind="damage",
        attempt=attempt.id,
        character=attempt.character,
        text=deed(attempt, short(state.characters[attempt.character].name)),
        note=note.with_values(amount=proposed.amount),
        offers=[*_dealing(state, attempt, proposed), dismiss],
        dismiss=dismiss,
        secret=attempt.secret,
    )


def _dealing(state: State, attempt: Attempt, proposed: Proposal) -> Iterator[Offer]:
    attacks = proposed.kind == "attack"
    label, deal = (_("Hurt {name}"), Damage) if attacks else (_("Heal {name}"), Heal)
    for target in proposed.hurt if attacks else proposed.heal:
        name = state.characters[target.character].name
        dealt = deal(character=target.character, amount=proposed.amount, attempt=attempt.id)
        yield offer(label.with_values(name=name), dealt, main=target.reacted != "Win")


def awards(state: State, attempt: Attempt, besides: Sequence[Offer]) -> Iterator[Prompt]:
    friend = short(state.characters[attempt.character].name)
    for help in _unrewarded(state, attempt):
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


def clearing(state: State, seat: TableSeat, reach: Reach) -> Iterator[Prompt]:
    """One tap for all that are not wanted. It names them, so that none is cleared unseen."""
    ids: list[str] = []
    for attempt in (*reach.present, *reach.earlier) if seat.is_gm else ():
        proposed = proposal(state, attempt)
        ids += [attempt.id] if proposed and proposed.waits else []
        ids += [each.id for each in _unrewarded(state, attempt)]
    if len(ids) > 1:
        dismiss = Dismiss(attempts=ids[: limits.CHARACTERS])
        label = plural("Clear {n}", "Clear all {n}", len(dismiss.attempts))
        text = _("Damage and SP that wait")
        yield Prompt(
            id="clear", kind="clear", text=text, offers=[offer(label, dismiss)], waits=False
        )
