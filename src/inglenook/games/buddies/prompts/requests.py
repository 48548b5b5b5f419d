"""Rolls that the Storyteller has asked for."""

from collections import defaultdict
from collections.abc import Iterator

from inglenook.engine.common_prompts import awaited_roll
from inglenook.engine.model import entry_of
from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.prompts.common import Dated, is_hero, plays_several
from inglenook.games.buddies.rolls.actions import GrantWin, RollTalent, bar_to_acting
from inglenook.games.buddies.state import Request, State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.characters import short
from inglenook.messages import Message, _, joined, verbatim


class RequestPrompt(Prompt):
    heading: Message


def to_answer(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """The oldest first."""
    return (_request(state, seat, it) for it in _own(state, seat) if not _is_put_off(state, it))


def put_off(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """What was asked before the Encounter leaves the card to it, and can still be rolled."""
    offers = defaultdict(list)
    for request in _own(state, seat):
        if _is_put_off(state, request):
            offers[request.character].append(_roll(state, request, _("Roll {talent}")))
    for id, rolls in offers.items():
        text = _("Asked before the Encounter")
        yield Prompt(
            id=f"put-off-{id}", kind="put_off", character=id, text=text, offers=rolls, waits=False
        )


def _is_put_off(state: State, request: Request) -> bool:
    return state.encounter is not None and request.is_older_than(state.encounter.began)


def _own(state: State, seat: TableSeat) -> Iterator[Request]:
    requests = state.requests.values()
    return (each for each in requests if is_hero(state, seat, state.characters[each.character]))


def _request(state: State, seat: TableSeat, request: Request) -> Prompt:
    return RequestPrompt(
        id=f"request-{request.id}",
        kind="request",
        character=request.character,
        heading=_heading(state, seat, request),
        text=_asked(state, request),
        note=verbatim(request.note) if request.note else None,
        offers=[_roll(state, request, _("Roll {talent}"))],
    )


def awaited(state: State, seat: TableSeat) -> Iterator[Dated]:
    """For the Storyteller, who can make the roll for anyone who is away."""
    for request in state.requests.values() if seat.is_gm else ():
        character = state.characters[request.character]
        if is_hero(state, seat, character):
            continue
        name = short(character.name)
        roll = _roll(state, request, _("Roll {talent} for {name}", name=name))
        grant = GrantWin(character=character.id, request=request.id)
        wins = offer(_("Wins without a roll"), grant, barred=bar_to_acting(character))
        prompt = awaited_roll(request, _("{name} to roll", name=name), roll, wins)
        note = joined([_asked(state, request), request.note])
        prompt = prompt.model_copy(update={"note": note, "secret": character.hidden})
        yield Dated(entry_of(request.id), prompt, pressing=not state.encounter)


def _heading(state: State, seat: TableSeat, request: Request) -> Message:
    if plays_several(state, seat):
        return _("The Storyteller asks {name}", name=state.characters[request.character].name)
    return _("This scene needs a roll") if seat.is_gm else _("The Storyteller asks")


def _asked(state: State, request: Request) -> Message:
    talent = TALENT_LABELS[request.talent]
    if (foe := state.opponent(request)) is None:
        alone = _("{talent} Reaction") if request.reaction else _("{talent} Action")
        return alone.with_values(talent=talent)
    if request.reaction:
        return _("{talent} Reaction against {foe}", talent=talent, foe=foe.name)
    return _("{talent} Action against {foe}", talent=talent, foe=foe.name)


def _roll(state: State, request: Request, label: Message) -> Offer:
    character = state.characters[request.character]
    roll = RollTalent(
        character=character.id, talent=request.talent, reaction=request.reaction, request=request.id
    )
    label = label.with_values(talent=TALENT_LABELS[request.talent])
    return offer(label, roll, barred=bar_to_acting(character), main=True)
