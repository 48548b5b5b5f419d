"""What the GM has prepared, and which of it is before the table."""

from collections.abc import Mapping
from operator import not_
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import Field, JsonValue

from inglenook import limits
from inglenook.engine.boxed.typed import Worded
from inglenook.engine.clocks import RunningClock
from inglenook.engine.model import Id, Keyed, Model, Name, Phrase, Text, Whole, one_of
from inglenook.engine.rows import Rows, derived
from inglenook.engine.running_order import Place, RunningOrder
from inglenook.messages import _

BACKDROPS = {
    "inn": _("Inn"),
    "town": _("Town"),
    "manor": _("Manor"),
    "hall": _("Hall"),
    "kitchen": _("Kitchen"),
    "dungeon": _("Dungeon"),
    "road": _("Road"),
    "mill": _("Mill"),
    "river": _("River"),
    "forest": _("Forest"),
    "camp": _("Camp"),
    "mountains": _("Mountains"),
    "ruins": _("Ruins"),
    "cave": _("Cave"),
}
Backdrop = Annotated[str, one_of(["", *BACKDROPS], _("There is no backdrop called “{name}”."))]

Fields = dict[str, JsonValue]
HowMany = Annotated[int, Field(ge=1, le=limits.CHARACTERS), Whole]


class Picture(Model):
    image: Id
    """Names the stored bytes."""
    caption: Phrase = ""
    found_in: Phrase = Field("", exclude_if=not_)
    """The title of the page that it came with. Unlike the caption, only the GM reads it."""


class WaitingFoes(Model):
    """Foes who wait in a scene. Their sheet is checked again when they come on."""

    sheet: Fields
    count: HowMany = 1
    brought: bool = False


class SceneText(Model):
    """What a person writes of a scene."""

    title: Name
    chapter: Phrase = ""
    read_aloud: Text = ""
    notes: Text = ""
    backdrop: Backdrop = ""


class Scene(SceneText, Worded):
    rolls: Keyed[Fields] = {}
    """Each holds the fields of the game's `ask` command."""
    foes: Keyed[WaitingFoes] = {}
    picture: Id | None = None
    played: bool = False
    place: Place = ()
    """In the running order, once it has been moved."""
    attachments: dict[Text, Id] = {}
    """As a page has them, and so are `source` and `digest`."""
    source: Text = ""
    digest: Phrase = ""

    @property
    def file_name(self) -> str:
        """Links may use it, since it can have a number that the title lacks."""
        return PurePosixPath(self.source).stem[: limits.NAME].strip() if self.source else ""


class Presence(Model):
    travels: bool = False
    """With the party, from scene to scene."""


class Stage(Model):
    scenes: Rows[Scene] = {}
    open: Id | None = None
    pictures: Rows[Picture] = {}
    shown: Id | None = None
    invite_at: Phrase = ""
    """While the shared screen shows the invite: the server's address in it."""
    people: Keyed[Presence] = {}
    """Who is in the scene, by their pages."""
    lingering: list[Id] = []
    """The foes who were in sight already when the scene opened."""
    came_from: Keyed[Id] = {}
    """The scene in which each of those appeared, if one was open."""
    clocks: Keyed[RunningClock] = {}

    @property
    def order(self) -> RunningOrder:
        return derived(self.scenes, RunningOrder)

    @property
    def following(self) -> str | None:
        """The scene after the open one; with none open, the first that has not been played."""
        return self.order.beside(self.open, 1) if self.open else derived(self.scenes, _unplayed)

    @property
    def preceding(self) -> str | None:
        return self.order.beside(self.open, -1) if self.open else None


def _unplayed(scenes: Mapping[str, Scene]) -> str | None:
    return next((id for id in RunningOrder(scenes).ids if not scenes[id].played), None)


class Notes(Model):
    """The text of the party's standing page. A seat's own is no part of the state."""

    party: Text = ""
