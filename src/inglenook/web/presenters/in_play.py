"""The notebook in play: who is here, and what the GM can do with a page."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from inglenook.engine import stage_views
from inglenook.engine.boxed.phrases import both_ways
from inglenook.engine.model import Values
from inglenook.engine.notebook.pages import Page, among
from inglenook.engine.seat import ALL
from inglenook.engine.state import AnyState
from inglenook.engine.table_view import AnyView
from inglenook.messages import Message, _, verbatim

IN_A_STRIP = 3


class ShownPerson(NamedTuple):
    id: str
    name: str
    face: str
    photo: str | None
    known_as: str = ""
    """For the GM, where that is not their name."""
    is_here: bool = True
    travels: bool = False
    has_stats: bool = False
    colour: str = "person"


class Receiver(NamedTuple):
    label: Message
    command: Values
    has_it: bool


class Handing(NamedTuple):
    """A page that can be handed over, shown or given, and to whom."""

    id: str
    icon: str
    label: Message
    question: Message
    receivers: list[Receiver]


class Actions(NamedTuple):
    person: ShownPerson | None
    handing: Handing | None


def people(view: AnyView, pictures: str) -> list[ShownPerson]:
    """As players see them. Whoever has stats is among the foes."""
    return [
        ShownPerson(
            it.id, it.name, it.face, it.picture and pictures + it.picture, travels=it.travels
        )
        for it in view.people
        if not it.character
    ]


class Desk:
    """The GM's, who knows pages by their titles."""

    def __init__(self, state: AnyState, view: AnyView, pictures: str) -> None:
        self._state, self._view, self._pictures = state, view, pictures
        self._linked = stage_views.at_hand(state)

    def here(self) -> list[ShownPerson]:
        return [self._person(id) for id in self._state.stage.people]

    def waiting(self) -> list[ShownPerson]:
        absent = (id for id in self._linked if id not in self._state.stage.people)
        return [self._person(id) for id in absent if self._linked[id].kind == "person"]

    def to_hand_over(self) -> list[Handing]:
        """What everyone knows is off the card, unless it is a thing."""
        return [
            self._handing(id, page)
            for id, page in self._linked.items()
            if page.kind == "thing" or (page.kind in _ICONS and ALL not in page.known_to)
        ]

    def actions(self, id: str) -> Actions:
        page = self._state.pages.get(id)
        if page is None or page.belongs != "gm":
            return Actions(None, None)
        if page.kind == "person":
            return Actions(self._person(id), None)
        return Actions(None, self._handing(id, page) if page.kind in _ICONS else None)

    def _person(self, id: str) -> ShownPerson:
        page, presence = self._state.pages[id], self._state.stage.people.get(id)
        return ShownPerson(
            id=id,
            name=page.title,
            face=page.worn_face(id),
            photo=page.picture and self._pictures + page.picture,
            known_as=page.other_name,
            is_here=presence is not None,
            travels=presence is not None and presence.travels,
            has_stats=any(each.id == id and each.character for each in self._view.people),
        )

    def _handing(self, id: str, page: Page) -> Handing:
        if page.kind == "thing":
            label, question = _("Give: {page}", page=page.title), _("Give it to")
        elif page.kind == "handout":
            label, question = _("Hand over: {page}", page=page.title), _("Hand it over to")
        else:
            label, question = _("Show: {page}", page=page.title), _("Show it to")
        receivers = self._takers(id, page) if page.kind == "thing" else self._readers(id, page)
        return Handing(id, _ICONS[page.kind], label, question, [*receivers])

    def _takers(self, id: str, page: Page) -> Iterator[Receiver]:
        for each in self._state.party:
            give = {"type": "give_thing", "page": id, "character": each.id}
            names = {name for it in each.belongings for name in (it.name, it.given_as)}
            yield Receiver(verbatim(each.name), give, bool(names & {*both_ways(page.told_name)}))

    def _readers(self, id: str, page: Page) -> Iterator[Receiver]:
        share = {"type": "share_page", "page": id}
        seats, party = self._view.seats, self._state.party
        away = {each.seat for each in party} - {each.seat for each in party if not each.elsewhere}
        here = [each.id for each in seats if each.id not in away]
        if 0 < len(here) < len(seats):
            all_know = all(among(page.known_to, each) for each in here)
            yield Receiver(_("Everyone here"), {**share, "to": here}, all_know)
        yield Receiver(_("Everyone"), share, ALL in page.known_to)
        for seat in seats:
            held = [each.name for each in party if each.seat == seat.id]
            name = verbatim(held[0]) if len(held) == 1 else seat.name
            yield Receiver(name, {**share, "to": [seat.id]}, among(page.known_to, seat.id))


_ICONS = {"handout": "mail", "place": "map-pin", "thing": "gem"}


@cache
def wedges(segments: int) -> list[str]:
    """A clock's face, as SVG paths within a radius of 10, clockwise from the top."""
    angles = (math.tau * n / segments for n in range(segments + 1))
    rim = [f"{10 * math.sin(each):.2f} {-10 * math.cos(each):.2f}" for each in angles]
    return [f"M0 0L{rim[n]}A10 10 0 0 1 {rim[n + 1]}z" for n in range(segments)]
