"""Whose turn it is, and the Damage that Conditions propose."""

from collections.abc import Iterator

from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.engine.view import View
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.damage import Suffer, conditions_behind
from inglenook.games.buddies.encounters.encounter import Encounter
from inglenook.games.buddies.encounters.participant import Due
from inglenook.games.buddies.encounters.turns import EndEncounter, EndTurn
from inglenook.games.buddies.prompts.common import actions, is_hero, plays_several
from inglenook.games.buddies.state import State
from inglenook.games.buddies.views.characters import short
from inglenook.games.buddies.views.turns import has_acted, next_to_act
from inglenook.messages import Message, _, plural, verbatim


class Reminder(View):
    kind: Message
    text: Message
    alarming: bool


class TurnPrompt(Prompt):
    reminders: list[Reminder]
    end: Offer


class DuePrompt(Prompt):
    amount: int
    spare: Offer


def turn(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """It waits until it has had its Action. After that, all that is left is to end it."""
    if (encounter := state.encounter) is None:
        return
    if encounter.turn is None:
        yield from [_stalled()] if seat.is_gm else []
    elif (acting := state.characters[encounter.turn.character]).played_by(seat):
        acted, end = has_acted(state), _ending(state, seat, encounter)
        yield TurnPrompt(
            id=f"turn-{encounter.tag}",
            kind="turn",
            character=acting.id,
            text=_whose(state, seat, acting),
            note=_in_hand(acting),
            reminders=[*_reminders(acting)],
            offers=[end] if acted else [],
            further=None if acted else lambda state: [*actions(acting.id, state), end],
            end=end,
            waits=not acted,
        )


def _stalled() -> Prompt:
    end = offer(_("End the Encounter"), EndEncounter(clear=True), main=True)
    text = _("Nobody is left to take a turn")
    return Prompt(id="stalled", kind="stalled", text=text, offers=[end])


def _whose(state: State, seat: TableSeat, acting: Character) -> Message:
    if is_hero(state, seat, acting) and not (acting.npc or plays_several(state, seat)):
        return _("Your turn")
    return _("{name}’s turn", name=short(acting.name))


def _in_hand(acting: Character) -> Message | None:
    if acting.weapon:
        return _("In hand: {weapon}", weapon=acting.weapon)
    return _("No weapon in hand") if acting.talents else None


def _ending(state: State, seat: TableSeat, encounter: Encounter) -> Offer:
    if not seat.is_gm:
        label = _("End turn")
    elif following := next_to_act(encounter, state.characters):
        label = _("Next: {name}", name=short(following.name))
    else:
        label = _("Next turn")
    return offer(label, EndTurn(turn=encounter.tag), main=has_acted(state))


def _reminders(character: Character) -> Iterator[Reminder]:
    conditions = [each.in_words for each in character.conditions]
    if character.status == "Downed":
        conditions.insert(0, _("Downed: cannot move without help"))
    for text in conditions:
        yield Reminder(kind=_("Condition"), text=text, alarming=True)
    for foible in filter(None, character.foibles):
        yield Reminder(kind=_("Foible"), text=verbatim(foible), alarming=False)


def dues(state: State, seat: TableSeat) -> Iterator[Prompt]:
    for each in state.characters.values() if seat.is_gm else ():
        if each.due:
            yield _due(each, each.due)


def _due(victim: Character, due: Due) -> Prompt:
    deal = offer(_("Deal Damage"), Suffer(character=victim.id, amount=due.amount), main=True)
    spare = offer(_("No Damage"), Suffer(character=victim.id, amount=0))
    owed = plural("{amount} Damage this turn", "{amount} Damage over {n} turns", due.turns)
    return DuePrompt(
        id=f"due-{victim.id}",
        kind="due",
        character=victim.id,
        text=_(
            "{name} is {conditions}", name=short(victim.name), conditions=conditions_behind(due)
        ),
        note=owed.with_values(amount=due.amount),
        amount=due.amount,
        offers=[deal, spare],
        spare=spare,
        secret=victim.hidden,
    )
