"""Damage, healing and SP that rolls propose. Each waits until the Storyteller deals with it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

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
from inglenook.games.buddies.views.proposal import Target, proposal
from inglenook.messages import Message, _, plural


class ProposalPrompt(RollPrompt):
    dismiss: Offer


class _Terms(NamedTuple):
    """All that a blow's prompt shows. It may wait for many taps, and is made once."""

    attempt: str
    character: str
    secret: bool
    text: Message
    attacks: bool
    amount: int
    targets: tuple[tuple[Target, str], ...]
    """Each with their name."""


def blow(state: State, attempt: Attempt) -> Prompt | None:
    proposed, cast = proposal(state, attempt), state.characters
    if proposed is None or not proposed.waits:
        return None
    attacks = proposed.kind == "attack"
    targets = proposed.hurt if attacks else proposed.heal
    terms = _Terms(
        attempt=attempt.id,
        character=attempt.character,
        secret=attempt.secret,
        text=deed(attempt, short(cast[attempt.character].name)),
        attacks=attacks,
        amount=proposed.amount,
        targets=tuple((each, cast[each.character].name) for each in targets),
    )
    return _blow(terms)


@lru_cache(maxsize=256)
def _blow(terms: _Terms) -> Prompt:
    if terms.attacks:
        note, none = _("{amount} Damage to deal"), _("No Damage")
    else:
        note, none = _("{amount} Damage to heal"), _("No healing")
    dismiss = offer(none, Dismiss(attempts=[terms.attempt]))
    return ProposalPrompt(
        id=f"damage-{terms.attempt}",
        kind="damage",
        attempt=terms.attempt,
        character=terms.character,
        text=terms.text,
        note=note.with_values(amount=terms.amount),
        offers=[*_dealing(terms), dismiss],
        dismiss=dismiss,
        secret=terms.secret,
    )


def _dealing(terms: _Terms) -> Iterator[Offer]:
    label, deal = (_("Hurt {name}"), Damage) if terms.attacks else (_("Heal {name}"), Heal)
    for target, name in terms.targets:
        dealt = deal(character=target.character, amount=terms.amount, attempt=terms.attempt)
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
        text = _("Damage and SP still to give")
        yield Prompt(
            id="clear", kind="clear", text=text, offers=[offer(label, dismiss)], waits=False
        )
