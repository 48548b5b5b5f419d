"""What the GM has prepared, and which of it is before the table."""

from operator import not_
from typing import Annotated

from pydantic import Field, JsonValue

from inglenook import limits
from inglenook.engine.model import Id, Keyed, Model, Name, Phrase, Text, Whole, one_of
from inglenook.engine.rows import Rows, skimmed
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


class WaitingFoes(Model):
    """Foes who wait in a scene. Their sheet is checked again when they come on."""

    sheet: Fields
    count: HowMany = 1
    brought: bool = False


class SceneText(Model):
    """What a person writes of a scene."""

    title: Name
    read_aloud: Text = ""
    notes: Text = ""
    backdrop: Backdrop = Field("", exclude_if=not_)


class Scene(SceneText):
    rolls: Keyed[Fields] = {}
    """Each holds the fields of the game's `ask` command."""
    foes: Keyed[WaitingFoes] = {}
    picture: Id | None = None
    played: bool = False
    attachments: dict[Text, Id] = Field({}, exclude_if=not_)
    """As a page has them, and so are `source` and `digest`."""
    source: Text = Field("", exclude_if=not_)
    digest: Phrase = Field("", exclude_if=not_)


class Stage(Model):
    scenes: Rows[Scene] = {}
    open: Id | None = None
    pictures: Rows[Picture] = {}
    shown: Id | None = None
    invite_at: Phrase = ""
    """While the shared screen shows the invite: the server's address in it."""

    @property
    def following(self) -> str | None:
        """The scene after the open one; with none open, the first that has not been played."""
        scenes = skimmed(self.scenes)
        if not self.open:
            return next((id for id, each in scenes.items() if not each.played), None)
        later = iter(scenes)
        return next(later, None) if self.open in later else None


class Notes(Model):
    """The text of the party's standing page. A seat's own is no part of the state."""

    party: Text = ""
