"""What a seat sees of the notebook in play: who is here, the clocks, and what is at hand."""

from collections.abc import Mapping
from functools import lru_cache

from inglenook import limits, markdown
from inglenook.engine.boxed.phrases import both_ways
from inglenook.engine.notebook.names import true_names
from inglenook.engine.notebook.pages import Page, among
from inglenook.engine.rows import derived
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.engine.view import View
from inglenook.engine.words import fold


class PersonView(View):
    id: str
    """Their page's."""
    name: str
    """As the players know them."""
    face: str
    picture: str | None
    travels: bool
    character: str | None
    """The foe in sight who is this person: by their stats, or else by their name."""


class ClockView(View):
    id: str
    name: str
    segments: int
    filled: int
    secret: bool


def people(state: AnyState) -> list[PersonView]:
    """They look the same from every seat."""
    if not state.stage.people:
        return []
    foes = {each.page: each.id for each in state.seen}
    namesakes = {fold(each.name): each.id for each in state.seen if each.npc and not each.page}
    return [
        PersonView(
            id=id,
            name=state.pages[id].told_name,
            face=state.pages[id].worn_face(id),
            picture=state.pages[id].picture,
            travels=presence.travels,
            character=foes.get(id) or namesakes.get(fold(state.pages[id].told_name)),
        )
        for id, presence in state.stage.people.items()
    ]


def clocks(state: AnyState, seat: TableSeat) -> list[ClockView]:
    running = state.stage.clocks.items()
    return [
        ClockView(id=id, name=it.name, segments=it.segments, filled=it.filled, secret=it.secret)
        for id, it in running
        if seat.is_gm or not it.secret
    ]


def things(state: AnyState, seat: TableSeat) -> dict[str, str]:
    """A thing on a sheet leads to the page of the name that it was given as, or of its own."""
    if not (pages := derived(state.pages, _things_known_to, seat)):
        return {}
    held = state.characters_who(lambda each: not each.npc and each.played_by(seat))
    carried = (thing for each in held for thing in each.belongings)
    return {it.name: id for it in carried if (id := pages.get(it.given_as) or pages.get(it.name))}


def _things_known_to(pages: Mapping[str, Page], seat: TableSeat) -> dict[str, str]:
    known = [
        (id, each)
        for id, each in pages.items()
        if each.kind == "thing" and each.belongs == "gm" and each.known_by(seat)
    ]
    earlier = {
        name: id
        for id, each in known
        for name, knew in each.earlier_names.items()
        if seat.is_gm or among(knew, seat.id)
    }
    return earlier | {name: id for id, each in known for name in both_ways(each.told_name)}


def at_hand(state: AnyState) -> dict[str, Page]:
    """For the GM: those of their pages that the open scene links to, in its order."""
    scene = state.stage.scenes.get(state.stage.open or "")
    if scene is None or not (targets := _targets(scene.read_aloud, scene.notes)):
        return {}
    ids = filter(None, map(derived(state.pages, true_names).find, targets))
    linked = {id: state.pages[id] for id in ids if state.pages[id].belongs == "gm"}
    return dict([*linked.items()][: limits.AT_HAND])


@lru_cache(maxsize=64)
def _targets(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(link.target for text in texts for link in markdown.links(text)))
