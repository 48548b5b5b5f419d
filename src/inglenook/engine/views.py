"""The one gate between the state and a seat. It lists what may be seen; it never removes."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from inglenook.engine import recaps, stage_views
from inglenook.engine.common_prompts import prompts
from inglenook.engine.faces import whole_face
from inglenook.engine.game import AnyGame
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.once import once, unless_changed
from inglenook.engine.refusals import NotYours
from inglenook.engine.seat import SCREEN, TableSeat
from inglenook.engine.stage import Scene
from inglenook.engine.state import AnyState, BaseCharacter, Sheet
from inglenook.engine.table_view import (
    AnyCharacterView,
    AnyView,
    NotesView,
    Preset,
    ReadyMade,
    RequestView,
    SceneView,
    SeatView,
    ShownPicture,
    TableView,
)
from inglenook.engine.tactics import Tactics
from inglenook.engine.view import View
from inglenook.messages import Message, _


class _Cast(dict[str, AnyCharacterView]):
    """The characters in one seat's sight. It is the very same while none of them changes."""


class _Looks(NamedTuple):
    """What a game makes of a character, which may hang on the rest of the state."""

    glance: View
    numbers: View
    colour: int


class SharedViews:
    """A state that will not change, so what looks the same from any seat is worked out once."""

    def __init__(self, game: AnyGame, state: AnyState) -> None:
        self.game, self.state = game, state
        self.people = stage_views.people(state)
        self._looks: dict[str, _Looks] = {}

    def looks(self, character: BaseCharacter) -> _Looks:
        if (looks := self._looks.get(character.id)) is None:
            state, views = self.state, self.game.views
            shown = views.glance(state, character), views.numbers(state, character)
            looks = self._looks[character.id] = _Looks(*shown, state.colour_of(character))
        return looks


class Outside(NamedTuple):
    """What a view shows that stands outside the state."""

    seats: Mapping[str, TableSeat]
    id: str = ""
    revision: int = 0
    invite: str = ""
    own_notes: str = ""


def played(view: AnyView, id: str) -> AnyCharacterView:
    """A character whose whole sheet the seat may see."""
    character = view.characters.get(id)
    if character is None or character.sheet is None:
        raise NotYours(_("That character is not yours to play."))
    return character


def view(shared: SharedViews, seat: TableSeat, outside: Outside) -> AnyView:
    game, state, seats = shared.game, shared.state, outside.seats
    stage, is_screen = state.stage, seat.role == "screen"
    scene, picture = stage.scenes.get(stage.open or ""), stage.pictures.get(stage.shown or "")
    return TableView(
        id=outside.id,
        revision=outside.revision,
        name=state.name,
        game=game.key,
        title=game.title,
        gm=game.gm,
        you=_seat(game, seat),
        seats=[_seat(game, each) for each in seats.values() if each.role == "player"],
        rules=state.rules,
        characters=_cast(shared, seat, seats),
        ready_made=unless_changed(lambda: _ready_made(game, state, seats), state.characters, seats),
        presets=_presets(state.presets) if seat.is_gm else [],
        requests=_requests(game, state, seat),
        prompts=list(prompts(game, state, seat, seats)),
        scene=scene and _open_scene(state, scene, seat),
        picture=picture and ShownPicture(image=picture.image, caption=picture.caption),
        people=shared.people,
        clocks=stage_views.clocks(state, seat),
        things=stage_views.things(state, seat),
        notes=NotesView(party=state.notes.party, private=outside.own_notes),
        evening=state.evening,
        recap=recaps.last(state),
        paused=state.paused,
        alone=state.lone_hero(seats) is not None,
        shared_screen=SCREEN in seats,
        own=game.views.table(state, seat),
        stage=stage if seat.is_gm else None,
        invite=outside.invite if seat.is_gm or (is_screen and stage.invite_at) else None,
        invite_at=stage.invite_at if is_screen else None,
    )


def images(state: AnyState, seat: TableSeat) -> set[str | None]:
    """The stored pictures that a seat's view names."""
    if seat.is_gm:
        return {*state.images()}
    shown = state.stage.pictures.get(state.stage.shown or "")
    return {shown.image if shown else None, *(each.portrait for each in state.seen)}


def _open_scene(state: AnyState, scene: Scene, seat: TableSeat) -> SceneView:
    return unless_changed(lambda: _scene(state, scene, seat), state.pages, state.stage, seat)


def _scene(state: AnyState, scene: Scene, seat: TableSeat) -> SceneView:
    reading, head = Reading(state, seat), as_page("", scene).head
    text = reading.text(head, scene.read_aloud)
    links, pictures = reading.links(head, text), reading.pictures(head, scene.read_aloud)
    return SceneView(
        title=scene.title,
        backdrop=scene.backdrop,
        read_aloud=text,
        links=links or None,
        pictures=pictures or None,
    )


def _seat(game: AnyGame, seat: TableSeat) -> SeatView:
    return _seat_view(seat, game.gm)


@lru_cache(4096)
def _seat_view(seat: TableSeat, gm: Message) -> SeatView:
    return SeatView(id=seat.id, name=seat.label(gm), role=seat.role)


def _holder(
    game: AnyGame, character: BaseCharacter, seats: Mapping[str, TableSeat]
) -> SeatView | None:
    holder = seats.get(character.seat or "")
    return _seat(game, holder) if holder else None


def _cast(shared: SharedViews, seat: TableSeat, seats: Mapping[str, TableSeat]) -> _Cast:
    characters = shared.state.characters
    in_sight = [each for each in characters.values() if each.seen_by(seat)]
    looks = [part for each in in_sight for part in shared.looks(each)]

    def cast() -> _Cast:
        return _Cast({each.id: _character(shared, each, seat, seats) for each in in_sight})

    return unless_changed(cast, characters, seat.id, seats, *looks)


def _character(
    shared: SharedViews, character: BaseCharacter, seat: TableSeat, seats: Mapping[str, TableSeat]
) -> AnyCharacterView:
    """Seats that stand alike to them are given the very same view."""
    game, looks = shared.game, shared.looks(character)
    knows, plays = seat.hears(character.onlookers), character.played_by(seat)
    yours = character.seat == seat.id

    def seen() -> AnyCharacterView:
        return AnyCharacterView(
            id=character.id,
            name=character.name,
            colour=looks.colour,
            face=character.worn_face,
            portrait=character.portrait,
            npc=character.npc,
            hidden=character.hidden,
            elsewhere=character.elsewhere,
            holder=_holder(game, character, seats),
            yours=yours,
            glance=looks.glance,
            numbers=looks.numbers if knows else None,
            tagline=character.tagline if knows else None,
            sheet=_bare_sheet(character, game.bare_sheet) if plays else None,
            side=_side(game.tactics, character) if seat.is_gm and game.tactics else None,
        )

    return unless_changed(seen, character, seats, *looks, seat.is_gm, knows, plays, yours)


@once
def _bare_sheet(character: BaseCharacter, bared: Callable[[BaseCharacter], Sheet]) -> Sheet:
    return bared(character)


def _side(tactics: Tactics, character: BaseCharacter) -> str:
    return "" if character.elsewhere else tactics.side(character) or ""


def _ready_made(game: AnyGame, state: AnyState, seats: Mapping[str, TableSeat]) -> list[ReadyMade]:
    made = {each.ready_made: each for each in state.party}
    return [
        ReadyMade(
            name=name,
            tagline=game.box.read_sheet(sheet.tagline),
            colour=colour,
            face=whole_face(sheet.face, name),
            character=made[name].id if name in made else None,
            holder=_holder(game, made[name], seats) if name in made else None,
        )
        for colour, (name, sheet) in enumerate(game.ready_made.items(), 1)
    ]


@once
def _presets(presets: Mapping[str, Sheet]) -> list[Preset]:
    return [Preset(id=id, name=it.name, tagline=it.tagline) for id, it in presets.items()]


def _requests(game: AnyGame, state: AnyState, seat: TableSeat) -> list[RequestView[Any]]:
    return [
        RequestView(
            id=request.id,
            character=request.character,
            note=request.note,
            asked=game.views.request(state, request, seat),
        )
        for request in state.requests.values()
        if (character := state.characters[request.character]).seen_by(seat)
        and character.played_by(seat)
    ]
