"""Portraits, and what the GM puts before the table's eyes."""

from typing import Any, Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import GM
from inglenook.engine.stage import Picture, Scene, Stage
from inglenook.engine.state import BaseCharacter
from inglenook.messages import _, verbatim


def find_scene(play: Play[Any], id: str) -> Scene:
    scene: Scene = play.find(play.state.stage.scenes, id, _("That scene is no longer there."))
    return scene


def find_picture(play: Play[Any], id: str) -> Picture:
    stage: Stage = play.state.stage
    return play.find(stage.pictures, id, _("That picture is no longer there."))


def keep_ready(play: Play[Any], *new: Picture) -> dict[str, str]:
    """Add those that the GM lacks. This gives the ids of all the GM's pictures, by their images."""
    stage: Stage = play.state.stage
    ids = {each.image: id for id, each in skimmed(stage.pictures).items()}
    for picture in new:
        if picture.image not in ids:
            id = ids[picture.image] = play.new_id()
            stage.pictures[id] = picture
    return ids


def illustrate(play: Play[Any], scene: Scene, picture: str | None) -> None:
    """The table sees a change to the open scene's picture at once."""
    stage: Stage = play.state.stage
    is_open = scene is stage.scenes.get(stage.open or "")
    if is_open and (picture or stage.shown == scene.picture):
        ShowPicture(picture=picture).run(play)
    scene.picture = picture


class Upload(Command):
    """A command that comes with a picture's bytes. No client can send one, or name an image."""

    image: Id


class AddPortrait(Upload):
    senders = ANYONE
    type: Literal["add_portrait"] = "add_portrait"
    character: Id

    def run(self, play: Play[Any]) -> None:
        character: BaseCharacter = play.own(self.character)
        character.portrait = self.image
        play.tell(_("{name} has a new portrait", name=character.name), character)


class AddPicture(Upload):
    senders = GM_ONLY
    type: Literal["add_picture"] = "add_picture"
    scene: Id | None = None

    def run(self, play: Play[Any]) -> None:
        id = keep_ready(play, Picture(image=self.image))[self.image]
        play.tell(_("A picture is ready to show"), audience=GM)
        if self.scene:
            illustrate(play, find_scene(play, self.scene), id)


class RemovePortrait(Command):
    """Go back to a character's drawn face."""

    senders = ANYONE
    type: Literal["remove_portrait"] = "remove_portrait"
    character: Id

    def run(self, play: Play[Any]) -> None:
        character: BaseCharacter = play.own(self.character)
        if character.portrait:
            character.portrait = None
            play.tell(_("{name}’s portrait is taken down", name=character.name), character)


class ShowPicture(Command):
    """Show a picture on every screen. Players can fetch it only while it is shown."""

    senders = GM_ONLY
    type: Literal["show_picture"] = "show_picture"
    picture: Id | None = Field(description="Null puts the picture away.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        if self.picture:
            ShowInvite(address="").run(play)
        if self.picture == stage.shown:
            return
        stage.shown = self.picture
        if self.picture:
            caption = find_picture(play, self.picture).caption
            text = _("The {gm} shows a picture", gm=play.game.gm)
            play.tell(text, detail=verbatim(caption), news="picture")
        else:
            play.tell(_("The picture is put away"), audience=GM)


class CaptionPicture(Command):
    """Say what a picture shows. Screen readers read this in its place."""

    senders = GM_ONLY
    type: Literal["caption_picture"] = "caption_picture"
    picture: Id
    caption: Phrase

    def run(self, play: Play[Any]) -> None:
        find_picture(play, self.picture).caption = self.caption


class RemovePicture(Command):
    """Drop a picture, from its scenes too."""

    senders = GM_ONLY
    type: Literal["remove_picture"] = "remove_picture"
    picture: Id

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        caption = find_picture(play, self.picture).caption
        del stage.pictures[self.picture]
        if stage.shown == self.picture:
            stage.shown = None
        for id, scene in skimmed(stage.scenes).items():
            if scene.picture == self.picture:
                stage.scenes[id].picture = None
        play.tell(_("A picture is removed"), audience=GM, detail=verbatim(caption))


class ShowInvite(Command):
    """Put the invite's QR code on the shared screen, or take it off."""

    senders = GM_ONLY
    type: Literal["show_invite"] = "show_invite"
    address: Phrase = Field(description="One of the server's addresses; empty takes the code off.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        if self.address == stage.invite_at:
            return
        stage.invite_at = self.address
        if self.address:
            play.tell(_("The invite is put on the shared screen"), audience=GM)
        else:
            play.tell(_("The invite is taken off the shared screen"), audience=GM)
