"""What a seat may do at any time."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from inglenook import limits
from inglenook.engine.once import unless_changed
from inglenook.engine.prompts import Offer, Prompt, asking, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.damage import Heal
from inglenook.games.buddies.encounters.turns import (
    EndEncounter,
    StartEncounter,
    bar_to_starting,
    cost_of_starting,
)
from inglenook.games.buddies.prompts.common import actions, is_hero
from inglenook.games.buddies.rests import Rest, Wake, bar_to_resting
from inglenook.games.buddies.rolls.actions import AskRoll, RollTalent, bar_to_acting
from inglenook.games.buddies.skills import SetSkill
from inglenook.games.buddies.state import State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.turns import is_won
from inglenook.messages import Message, _


def prompts(state: State, seat: TableSeat) -> list[Prompt]:
    terms = state.characters, state.rules, state.requests, state.resting, state.encounter is None
    return unless_changed(lambda: [*_prompts(state, seat)], *terms, seat.id)


def _prompts(state: State, seat: TableSeat) -> Iterator[Prompt]:
    for each in state.party:
        if each.seat == seat.id:
            yield _talents(each)
        if each.status and each.played_by(seat):
            yield _down(state, seat, each)
    if seat.is_gm:
        yield _prompt("encounter", _("An Encounter"), [_starting_or_ending(state)])
    if seat.is_gm and state.present:
        yield _ask(_can_ask_everyone(state))
        yield _prompt("rest", _("Rest"), _rests(state))


def _prompt(
    kind: str, text: Message, offers: Iterable[Offer], about: Character | None = None
) -> Prompt:
    return Prompt(
        id=f"{kind}-{about.id}" if about else kind,
        kind=kind,
        text=text,
        offers=list(offers),
        character=about.id if about else None,
        waits=False,
    )


def _talents(character: Character) -> Prompt:
    text = _("What does {name} do?", name=character.name)
    prompt = _prompt("talents", text, [], character)
    return prompt.model_copy(update={"further": partial(actions, character.id)})


def _down(state: State, seat: TableSeat, character: Character) -> Prompt:
    name = character.name
    downed = _("{name} is Downed, and cannot move without help.", name=name)
    text = bar_to_acting(character) or downed
    heal = Heal(character=character.id, amount=state.rules.damage_table["Solid"].win)
    offers = [offer(_("Heal {name}", name=name), heal)] if seat.is_gm else []
    return _prompt("down", text, offers, character)


def _starting_or_ending(state: State) -> Offer:
    if state.encounter:
        won = is_won(state, state.encounter)
        return offer(_("End the Encounter"), EndEncounter(clear=True), main=won)
    barred = bar_to_starting(state) or cost_of_starting(state)
    foes_await = any(each.foe and not (each.out or each.hidden) for each in state.npcs)
    return offer(_("Start an Encounter"), StartEncounter(), barred=barred, main=foes_await)


def _can_ask_everyone(state: State) -> bool:
    owed = Counter(each.character for each in state.requests.values())
    able = [each for each in state.present if each.can_answer]
    return bool(able) and all(owed[each.id] < limits.REQUESTS for each in able)


@cache
def _ask(everyone: bool) -> Prompt:
    return _prompt("ask", _("Ask for a roll"), _asking(everyone))


def _asking(everyone: bool) -> Iterator[Offer]:
    if everyone:
        for talent, label in TALENT_LABELS.items():
            yield offer(_("Ask everyone for {talent}", talent=label), AskRoll(talent=talent))
    yield asking(_("Ask someone"), AskRoll, ["who", "talent"])
    yield asking(_("Roll for someone"), RollTalent, ["character", "talent"])


def _rests(state: State) -> Iterator[Offer]:
    barred = bar_to_resting(state, state.present)
    yield offer(_("Quick Rest"), Rest(), barred=barred)
    yield offer(_("Lengthy Rest"), Rest(lengthy=True), barred=barred)


def resting(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """A Lengthy Rest lasts until the Storyteller ends it."""
    sleepers = [state.characters[id] for id in state.resting]
    own = [each for each in sleepers if is_hero(state, seat, each)]
    offers = [
        asking(_("Change an Epic Skill"), SetSkill, ["replaces", "skill"], character=each.id)
        for each in own
    ]
    if sleepers and seat.is_gm:
        offers.insert(0, offer(_("End the rest"), Wake(), main=True))
        note = _(
            "Everyone who rests may change an Epic Skill for 1 SP, and gains 2 SP when it ends."
        )
    else:
        note = _("You wake with 2 SP more. Until then you may change an Epic Skill, for 1 SP.")
    if offers:
        yield Prompt(
            id="resting", kind="resting", text=_("A Lengthy Rest"), note=note, offers=offers
        )
