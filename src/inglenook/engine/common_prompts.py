"""The prompts that every table has. A game's own come before them."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice

from inglenook.engine.commands.cast import HandOver, Take
from inglenook.engine.commands.evenings import EndEvening, title_of
from inglenook.engine.commands.foes import AddFoes, Reveal
from inglenook.engine.commands.pause import Resume
from inglenook.engine.commands.requests import Withdraw
from inglenook.engine.commands.scenes import BringFoes, OpenScene
from inglenook.engine.game import AnyGame
from inglenook.engine.notebook import offers as in_play
from inglenook.engine.prompts import Offer, Prompt, asking, for_programs, offer
from inglenook.engine.seat import TableSeat
from inglenook.engine.solo.answers import LIKELIHOOD_LABELS
from inglenook.engine.solo.oracle import Inspire, Oracle, may_ask
from inglenook.engine.state import AnyState, Request
from inglenook.messages import Message, _, verbatim

OFFERED = 12  # presets, or hidden foes; their panels have them all


def prompts(
    game: AnyGame, state: AnyState, seat: TableSeat, seats: Mapping[str, TableSeat]
) -> Iterator[Prompt]:
    """The most urgent first: all that waits, and then what may be done at any time."""
    if seat.role == "screen":
        return
    if seat.is_gm and state.paused:
        goes_on = offer(_("Play on"), Resume(), main=True)
        yield _at_hand("paused", _("Someone needs a moment"), [goes_on])
    yield from sorted(game.prompts(state, seat), key=lambda each: not each.waits)
    if seat.is_gm:
        yield from _the_gms_steps()
        if lingering := [*in_play.for_lingering_foes(state)]:
            yield _at_hand("lingering", _("Still in sight"), lingering)
    elif not any(each.seat == seat.id for each in state.party):
        question = _("Who will you be, {name}?", name=seat.name)
        yield _at_hand("pick", question, [*_free_characters(game, state, seat, seats)])
    if may_ask(state, seat):
        yield _asking_the_oracle()
    if seat.is_gm:
        yield _ending(state.evening)


@cache
def _the_gms_steps() -> list[Prompt]:
    """Pages have places of their own for all of these."""
    return [
        for_programs("scene", _("Move the story on"), _of_the_scene),
        for_programs("unseen", _("Hidden foes"), _hidden_foes),
        for_programs("foes", _("Add foes"), _presets),
        for_programs("people", _("In this scene"), in_play.for_people),
        for_programs("pages", _("At hand"), in_play.for_handing_over),
        for_programs("clocks", _("Clocks"), in_play.for_clocks),
    ]


def awaited_roll(request: Request, text: Message, *offers: Offer) -> Prompt:
    """The GM's prompt for a roll that has been asked for and not yet made."""
    return Prompt(
        id=f"request-{request.id}",
        kind="awaited",
        text=text,
        note=verbatim(request.note) if request.note else None,
        character=request.character,
        offers=[*offers, withdrawing(request)],
    )


def withdrawing(request: Request) -> Offer:
    return offer(_("Stop waiting"), Withdraw(request=request.id))


def _at_hand(kind: str, text: Message, offers: list[Offer]) -> Prompt:
    return Prompt(id=kind, kind=kind, text=text, offers=offers, waits=False)


@cache
def _asking_the_oracle() -> Prompt:
    offers = [offer(label, Oracle(likelihood=name)) for name, label in LIKELIHOOD_LABELS.items()]
    return _at_hand("oracle", _("Ask the oracle"), [*offers, offer(_("What is it?"), Inspire())])


@lru_cache
def _ending(evening: int) -> Prompt:
    ends = asking(_("End the evening"), EndEvening, ["text"], evening=evening)
    return _at_hand("evening", title_of(evening), [ends])


def _of_the_scene(state: AnyState) -> Iterator[Offer]:
    stage = state.stage
    if stage.open:
        for id, waiting in stage.scenes[stage.open].foes.items():
            if not waiting.brought:
                name, bring = str(waiting.sheet["name"]), BringFoes(scene=stage.open, foes=id)
                yield offer(_("Reveal {name}", name=name), bring)
    if following := stage.following:
        title = stage.scenes[following].title
        yield offer(_("Next scene: {title}", title=title), OpenScene(scene=following))
    elif stage.open:
        yield offer(_("End the scene"), OpenScene(scene=None))


def _hidden_foes(state: AnyState) -> Iterator[Offer]:
    for foe in state.characters_who(lambda each: each.hidden)[:OFFERED]:
        yield offer(_("Reveal {name}", name=foe.name), Reveal(character=foe.id))


def _presets(state: AnyState) -> Iterator[Offer]:
    for id, preset in islice(state.presets.items(), OFFERED):
        yield offer(verbatim(preset.name), AddFoes(preset=id))


def _free_characters(
    game: AnyGame, state: AnyState, seat: TableSeat, seats: Mapping[str, TableSeat]
) -> Iterator[Offer]:
    made = {each.ready_made for each in state.party}
    for name in game.ready_made:
        if name not in made:
            yield offer(verbatim(name), Take(name=name))
    for each in state.party:
        if each.seat not in seats:
            yield offer(verbatim(each.name), HandOver(character=each.id, seat=seat.id))
