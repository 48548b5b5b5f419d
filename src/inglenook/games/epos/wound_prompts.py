"""The prompts of wounds: first aid, rest, and those who are dying."""

from collections.abc import Iterator

from inglenook.engine.prompts import Prompt, asking, offer
from inglenook.games.epos.character import Character
from inglenook.games.epos.state import State
from inglenook.games.epos.wounds import (
    DeclareDeath,
    FirstAid,
    Heal,
    Rest,
    bar_to_first_aid,
    bar_to_resting,
    first_aid_bonus,
)
from inglenook.messages import Message, _, listed, verbatim


def first_aid_by(state: State, healer: Character) -> Iterator[Prompt]:
    """Of an ally's wounds, a player knows only whether they are down."""
    fallen_allies = [each for each in state.allies if each.fallen(state.rules)]
    offers = [
        offer(_tend(healer, patient), FirstAid(character=healer.id, patient=patient.id))
        for patient in (*state.party, *fallen_allies)
        if _can_tend(state, healer, patient)
    ]
    if offers:
        yield Prompt(
            id=f"first-aid-by-{healer.id}",
            kind="first_aid",
            character=healer.id,
            text=_("First aid ({value})", value=_value(state, healer)),
            note=_better_hands(state, healer),
            offers=offers,
            waits=False,
        )


def _can_tend(state: State, healer: Character, patient: Character) -> bool:
    at_hand = healer.elsewhere == patient.elsewhere and not (healer.away or patient.hidden)
    return at_hand and patient.wounds > 0 and not bar_to_first_aid(state, healer, patient)


def _tend(healer: Character, patient: Character) -> Message:
    return _("Tend yourself") if patient is healer else _("Tend {name}", name=patient.name)


def _value(state: State, healer: Character) -> int:
    return first_aid_bonus(healer, state.rules).total


def _better_hands(state: State, healer: Character) -> Message | None:
    able = [each for each in state.party if each.can_fight(state.rules)]
    if better := [each.name for each in able if _value(state, each) > _value(state, healer)]:
        names = listed(better, "or")
        return _("There is only one try, and {names} would do it better.", names=names)
    return None


def recovery(state: State) -> Iterator[Prompt]:
    """The GM may have anyone give first aid, or let a night pass."""
    for patient in (*state.party, *state.allies):
        yield from _first_aid_for(state, patient)
    if state.present:
        night = offer(_("Rest for the night"), Rest(), barred=bar_to_resting(state), main=True)
        yield Prompt(id="rest", kind="rest", text=_("Rest"), offers=[night], waits=False)


def _first_aid_for(state: State, patient: Character) -> Iterator[Prompt]:
    offers = [
        offer(
            verbatim(healer.name),
            FirstAid(character=healer.id, patient=patient.id),
            note=verbatim(_value(state, healer)),
        )
        for healer in state.party
        if _can_tend(state, healer, patient)
    ]
    if offers:
        yield Prompt(
            id=f"first-aid-for-{patient.id}",
            kind="first_aid",
            character=patient.id,
            text=_("First aid for {name}", name=patient.name),
            offers=offers,
            waits=False,
        )


def dying(state: State) -> Iterator[Prompt]:
    """Only the GM's word kills."""
    for each in state.party:
        if each.condition(state.rules) == "Dying" and not each.dead:
            yield Prompt(
                id=f"dying-{each.id}",
                kind="dying",
                character=each.id,
                text=_("{name} is Dying", name=each.name),
                note=_("Nobody dies unless you say so."),
                offers=[
                    offer(_("{name} dies", name=each.name), DeclareDeath(character=each.id)),
                    asking(_("Heal"), Heal, ["amount"], character=each.id),
                ],
            )
