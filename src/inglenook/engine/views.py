"""The one gate between the state and a seat. It lists what may be seen; it never removes."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import chain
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


class _Sight(dict[str, _Looks]):
    """Of the characters whom players, or the GM, can see. It too stays the very same."""


class SharedViews:
    """A state that will not change, so what looks the same from any seat is worked out once."""

    def __init__(self, game: AnyGame, state: AnyState, seats: Mapping[str, TableSeat]) -> None:
        self.game, self.state, self.seats = game, state, seats
        self.people = stage_views.people(state)
        self.players = [_seat(game, each) for each in seats.values() if each.role == "player"]
        self.ready_made = unless_changed(
            lambda: _ready_made(game, state, seats), state.characters, seats
        )
        self.alone = state.lone_hero(seats) is not None
        self.recap = recaps.last(state)
        self._sights: dict[bool, _Sight] = {}

    def sight_of(self, seat: TableSeat) -> _Sight:
        if seat.is_gm not in self._sights:
            cast = self.state.characters
            looks = {id: self._looks(each) for id, each in cast.items() if each.seen_by(seat)}
            terms = cast, seat.is_gm, *chain(*looks.values())
            self._sights[seat.is_gm] = unless_changed(lambda: _Sight(looks), *terms)
        return self._sights[seat.is_gm]

    def _looks(self, character: BaseCharacter) -> _Looks:
        state, views = self.state, self.game.views
        glance, numbers = views.glance(state, character), views.numbers(state, character)
        return _Looks(glance, numbers, state.colour_of(character))


class Outside(NamedTuple):
    """What a view shows that stands outside the state."""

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
    game, state, seats = shared.game, shared.state, shared.seats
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
        seats=shared.players,
        rules=state.rules,
        characters=_cast(shared, seat),
        ready_made=shared.ready_made,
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
        recap=shared.recap,
        paused=state.paused,
        alone=shared.alone,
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


def _cast(shared: SharedViews, seat: TableSeat) -> _Cast:
    sight = shared.sight_of(seat)

    def cast() -> _Cast:
        return _Cast({id: _character(shared, id, looks, seat) for id, looks in sight.items()})

    return unless_changed(cast, shared.state.characters, sight, seat.id, shared.seats)


def _character(shared: SharedViews, id: str, looks: _Looks, seat: TableSeat) -> AnyCharacterView:
    """Seats that stand alike to them are given the very same view."""
    game, seats, character = shared.game, shared.seats, shared.state.characters[id]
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
