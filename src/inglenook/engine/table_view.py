"""What a seat sees of a table. A game adds views of its own, which stand inline in JSON."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from pydantic import SerializeAsAny, SkipValidation

from inglenook.engine.prompts import Prompt
from inglenook.engine.seat import Role
from inglenook.engine.stage import Stage
from inglenook.engine.stage_views import ClockView, PersonView
from inglenook.engine.view import Flat, View, withheld
from inglenook.messages import Message

SheetT = TypeVar("SheetT")
RulesT = TypeVar("RulesT")
GlanceT = TypeVar("GlanceT")
NumbersT = TypeVar("NumbersT")
AskedT = TypeVar("AskedT")
OwnT = TypeVar("OwnT")


class SeatView(View):
    id: str
    name: Message
    role: Role


class CharacterView(Flat, Generic[SheetT, GlanceT, NumbersT]):
    inline = ("glance", "numbers")

    id: str
    name: str
    colour: int
    face: str
    portrait: str | None
    """An uploaded picture, which is shown in place of the face."""
    npc: bool
    hidden: bool
    elsewhere: bool
    holder: SeatView | None
    yours: bool
    glance: GlanceT
    """What anyone sees of anyone in sight, foes included."""
    numbers: NumbersT | None = withheld()
    """What anyone sees of the party, and the GM of everyone."""
    tagline: str | None = withheld()
    sheet: SheetT | None = withheld()
    """For whoever plays them, and the GM."""
    side: str | None = withheld()
    """For the GM: their side in a forecast."""


class ReadyMade(View):
    name: str
    tagline: str
    colour: int
    face: str
    character: str | None
    holder: SeatView | None


class Preset(View):
    id: str
    name: str
    tagline: str


class RequestView(Flat, Generic[AskedT]):
    inline = ("asked",)

    id: str
    character: str
    note: str
    asked: AskedT


class SceneView(View):
    title: str
    backdrop: str
    read_aloud: str
    """In Markdown, as a page's `text` is, and with its `links` and `pictures` if it has any."""
    links: dict[str, str] | None = withheld()
    pictures: dict[str, str] | None = withheld()


class ShownPicture(View):
    image: str
    caption: str


class NotesView(View):
    party: str
    private: str


class TableView(Flat, Generic[SheetT, RulesT, GlanceT, NumbersT, AskedT, OwnT]):
    inline, lively = ("own",), True

    id: str
    revision: int
    name: str
    game: str
    title: str
    gm: Message
    """What the game calls its game master."""
    you: SeatView
    seats: list[SeatView]
    rules: RulesT
    characters: SkipValidation[dict[str, CharacterView[SheetT, GlanceT, NumbersT]]]
    ready_made: list[ReadyMade]
    presets: list[Preset]
    requests: list[RequestView[AskedT]]
    prompts: list[SerializeAsAny[Prompt]]
    """The most urgent first."""
    scene: SceneView | None
    picture: ShownPicture | None
    people: list[PersonView]
    """Who of the notebook is in the scene."""
    clocks: list[ClockView]
    things: dict[str, str]
    """The pages of the things on the seat's sheets, by the things' names."""
    notes: NotesView
    evening: int
    """The number of the one that is being played, or comes next."""
    recap: str | None
    """The id of the last evening's page, while everyone knows it."""
    paused: bool
    alone: bool
    """Whether the GM plays the only character, and nobody else has a seat."""
    shared_screen: bool
    own: OwnT
    """Whatever else the game has going on."""
    stage: Stage | None = withheld()
    invite: str | None = withheld()
    invite_at: str | None = withheld()
    """For the shared screen: the server's address, while it shows the invite."""


AnyView = TableView[Any, Any, Any, Any, Any, Any]
AnyCharacterView = CharacterView[Any, Any, Any]
Cast = Mapping[str, AnyCharacterView]
