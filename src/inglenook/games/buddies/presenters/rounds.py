"""The round, as a strip and as the Storyteller steers it."""

from itertools import islice

from inglenook.engine.game import Choices
from inglenook.engine.once import once, unless_changed
from inglenook.engine.prompts import Offer, offer
from inglenook.engine.sides import Fighter, Sides
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.presenters.common import is_gm, is_hero, own
from inglenook.games.buddies.prompts.turns import TurnPrompt
from inglenook.games.buddies.rolls.actions import RollTalent
from inglenook.games.buddies.views.characters import Glance
from inglenook.games.buddies.views.turns import TurnView
from inglenook.messages import Message, _, joined, verbatim


class Chip(View):
    name: Message
    now: bool
    skips: Message | None


class Strip(View):
    """From the present turn on, so that what matters is in sight however long the round is."""

    coming: list[Chip]
    over: list[Chip]


class Steering(View):
    end_encounter: Offer | None = None
    roll: Offer | None = None
    acts_for: str | None = None
    """Someone with Talents, for whom the Storyteller may roll in a panel."""
    to_roll: bool = False
    end_turn: Offer | None = None
    ripe: bool = False
    """Whether nothing is left to do in this turn."""


_NOT_THEIRS = Steering()


class OrderRow(View):
    character: str
    acting: bool
    note: Message | None


class Order(View):
    rows: list[OrderRow]
    fallen: bool


def strip(view: AnyView, choices: Choices) -> Strip:
    encounter = own(view).encounter
    turns = encounter.turns if encounter else []
    you = None if is_gm(view) else choices["you"]
    return unless_changed(lambda: _strip(view, turns, you), view.characters, you, *turns)


def _strip(view: AnyView, turns: list[TurnView], you: str | None) -> Strip:
    shown = [each for each in turns if each.now or not view.characters[each.character].glance.out]
    return Strip(
        coming=[_chip(view, each, you) for each in shown if not each.over],
        over=[_chip(view, each, you) for each in shown if each.over],
    )


def sides(view: AnyView, choices: Choices) -> Sides | None:
    if (encounter := own(view).encounter) is None:
        return None
    cast = [each for each in view.characters.values() if each.glance.takes_part]
    coming = (each for each in encounter.turns if not (each.now or each.over or each.skips))
    able = (each.character for each in coming if not view.characters[each.character].glance.out)
    notes = {each.character: _("Skips a turn") for each in encounter.turns if each.skips}
    notes |= dict.fromkeys(islice(able, 1), _("Next")) or _next_round(view, encounter.turns)
    if encounter.acting:
        notes[encounter.acting] = _("Acting")
    fighters = {
        each.id: Fighter(id=each.id, acting=each.id == encounter.acting, note=notes.get(each.id))
        for each in cast
    }
    return Sides(
        title=_("Round {round}", round=encounter.round),
        party=[fighters[each.id] for each in cast if not each.glance.foe],
        foes=[fighters[each.id] for each in cast if each.glance.foe],
    )


def _next_round(view: AnyView, turns: list[TurnView]) -> dict[str, Message]:
    """Whether an NPC sits out the next round is a secret, so only one of the party is named."""
    cast = (each for each in view.characters.values() if each.glance.takes_part)
    able = {each.id: each for each in cast if not each.glance.out}
    order = [able[each.character] for each in turns if each.character in able]
    hero = next((each for each in order if not (each.npc or each.glance.skip)), None)
    if hero is None:
        return {}
    leads = hero is order[0] and {each.id for each in order} == able.keys()
    return {hero.id: _("Next") if leads else _("Next of the party")}


def _chip(view: AnyView, turn: TurnView, you: str | None) -> Chip:
    return _chip_of(view.characters[turn.character].glance, turn.character == you, turn)


@once
def _chip_of(glance: Glance, is_you: bool, turn: TurnView) -> Chip:
    return Chip(
        name=_("You") if is_you else verbatim(glance.short),
        now=turn.now,
        skips=_skips(glance) if turn.skips else None,
    )


def _skips(glance: Glance) -> Message | None:
    return _("Skips: {reason}", reason=glance.skip) if glance.skip else None


def steering(view: AnyView, choices: Choices) -> Steering:
    """The buttons of a turn keep their places, whatever the "now" card shows."""
    encounter = own(view).encounter
    turn = next((each for each in view.prompts if isinstance(each, TurnPrompt)), None)
    ending = next((each.offers[0] for each in view.prompts if each.kind == "encounter"), None)
    if encounter is None or turn is None or turn.character is None:
        return Steering(end_encounter=ending) if ending else _NOT_THEIRS
    if encounter.won and ending:
        return Steering(end_encounter=ending, end_turn=turn.end)
    acting = view.characters[turn.character]
    one_aptitude = bool(acting.numbers and acting.numbers.aptitude)
    label = _("Roll for {name}", name=acting.glance.short)
    unsettled = any(each.kind in ("fail", "damage") for each in view.prompts)
    return Steering(
        roll=offer(label, RollTalent(character=acting.id)) if one_aptitude else None,
        acts_for=None if one_aptitude or is_hero(view, acting) else acting.id,
        to_roll=acting.npc and not encounter.acted,
        end_turn=turn.end,
        ripe=encounter.acted and not unsettled,
    )


def order_of_play(view: AnyView, choices: Choices) -> Order:
    encounter = own(view).encounter
    acting = encounter.acting if encounter else None
    return Order(
        rows=[
            OrderRow(character=id, acting=id == acting, note=_standing(view, id))
            for id in own(view).order
        ],
        fallen=any(each.npc and each.glance.out for each in view.characters.values()),
    )


def _standing(view: AnyView, id: str) -> Message | None:
    character, place = view.characters[id], own(view).party_order.get(id)
    hidden = _("Hidden: no turn until revealed") if character.hidden else None
    tied = _("Tied with the one above") if place and place.tied else None
    return joined([character.glance.status, hidden, _skips(character.glance), tied])
