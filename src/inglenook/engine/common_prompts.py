"""The prompts that every table has. A game's own come before them."""

from collections.abc import Iterator, Mapping

from inglenook.engine.commands.cast import HandOver, Take
from inglenook.engine.commands.foes import AddFoes
from inglenook.engine.commands.pause import Resume
from inglenook.engine.commands.scenes import BringFoes, OpenScene
from inglenook.engine.game import AnyGame
from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.engine.stage import Stage
from inglenook.engine.state import AnyState
from inglenook.messages import Message, _, verbatim

PRESETS = 12  # on offer; the panel that adds foes has them all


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
        yield _at_hand("scene", _("Move the story on"), [*_of_the_scene(state.stage)])
        yield _at_hand("foes", _("Add foes"), [*_presets(state)])
    elif not any(each.seat == seat.id for each in state.party):
        question = _("Who will you be, {name}?", name=seat.name)
        yield _at_hand("pick", question, [*_free_characters(game, state, seat, seats)])


def _at_hand(kind: str, text: Message, offers: list[Offer]) -> Prompt:
    return Prompt(id=kind, kind=kind, text=text, offers=offers, waits=False)


def _of_the_scene(stage: Stage) -> Iterator[Offer]:
    if stage.open:
        for id, troop in stage.scenes[stage.open].foes.items():
            if not troop.brought:
                name, bring = str(troop.sheet["name"]), BringFoes(scene=stage.open, foes=id)
                yield offer(_("Reveal {name}", name=name), bring)
    if following := stage.following:
        title = stage.scenes[following].title
        yield offer(_("Next scene: {title}", title=title), OpenScene(scene=following))
    elif stage.open:
        yield offer(_("End the scene"), OpenScene(scene=None))


def _presets(state: AnyState) -> Iterator[Offer]:
    for id, preset in list(state.presets.items())[:PRESETS]:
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
