"""The one gate between the state and a seat. It lists what may be seen; it never removes."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from inglenook.engine import recaps, stage_views
from inglenook.engine.common_prompts import prompts
from inglenook.engine.faces import whole_face
from inglenook.engine.game import AnyGame
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.once import once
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
from inglenook.messages import Message, _


class SharedViews:
    """A state that will not change, so what looks the same from any seat is worked out once."""

    def __init__(self, game: AnyGame, state: AnyState) -> None:
        self.game, self.state = game, state
        self.people = stage_views.people(state)
        self.glance = cache(lambda id: game.views.glance(state, state.characters[id]))
        self.numbers = cache(lambda id: game.views.numbers(state, state.characters[id]))
        self.characters: dict[tuple[str, bool, bool], AnyCharacterView] = {}
        """By id, whether the seat is the GM's, and whether it holds them."""
        self.ready_made: list[ReadyMade] | None = None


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
    in_sight = {id: each for id, each in state.characters.items() if each.seen_by(seat)}
    if shared.ready_made is None:
        shared.ready_made = _ready_made(game, state, seats)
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
        characters={id: _character(shared, each, seat, seats) for id, each in in_sight.items()},
        ready_made=shared.ready_made,
        presets=_presets(state) if seat.is_gm else [],
        requests=_requests(game, state, seat),
        prompts=list(prompts(game, state, seat, seats)),
        scene=scene and _scene(state, scene, seat),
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


def _character(
    shared: SharedViews, character: BaseCharacter, seat: TableSeat, seats: Mapping[str, TableSeat]
) -> AnyCharacterView:
    key = character.id, seat.is_gm, character.seat == seat.id
    if key not in shared.characters:
        shared.characters[key] = _seen_from(shared, character, seat, seats)
    return shared.characters[key]


def _seen_from(
    shared: SharedViews, character: BaseCharacter, seat: TableSeat, seats: Mapping[str, TableSeat]
) -> AnyCharacterView:
    """It is the very same view as at the last tap, unless something in it has changed."""
    knows, tactics = seat.hears(character.onlookers), shared.game.tactics
    holder, glance = _holder(shared.game, character, seats), shared.glance(character.id)
    numbers = shared.numbers(character.id) if knows else None
    yours, plays = character.seat == seat.id, character.played_by(seat)
    views, standpoint = _last_views(character), (seat.is_gm, yours, plays, knows)
    last, colour = views.get(standpoint), shared.state.colour_of(character)
    now = holder, glance, numbers, colour
    if last and (last.holder, last.glance, last.numbers, last.colour) == now:
        return last
    views[standpoint] = seen = AnyCharacterView(
        id=character.id,
        name=character.name,
        colour=colour,
        face=character.worn_face,
        portrait=character.portrait,
        npc=character.npc,
        hidden=character.hidden,
        elsewhere=character.elsewhere,
        holder=holder,
        yours=yours,
        glance=glance,
        numbers=numbers,
        tagline=character.tagline if knows else None,
        sheet=_bare_sheet(character, shared.game.bare_sheet) if plays else None,
        side=_side(tactics, character) if seat.is_gm and tactics else None,
    )
    return seen


@once
def _last_views(character: BaseCharacter) -> dict[tuple[bool, ...], AnyCharacterView]:
    return {}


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


def _presets(state: AnyState) -> list[Preset]:
    return [Preset(id=id, name=it.name, tagline=it.tagline) for id, it in state.presets.items()]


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
