"""Scenes: prepared in private, and opened for the table one at a time."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine import adventure, files
from inglenook.engine.adventure import Adventure, WrittenScene
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.edits import FieldEdit
from inglenook.engine.commands.foes import add_foes, find_preset
from inglenook.engine.commands.pictures import ShowInvite, find_picture, find_scene, illustrate
from inglenook.engine.commands.requests import let_requests_lapse
from inglenook.engine.model import Id, Name, Phrase
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.reading import in_the_story
from inglenook.engine.notebook.renaming import rename
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.stage import Fields, HowMany, Scene, SceneText, Stage
from inglenook.messages import Message, _, plural, verbatim

PART_IS_GONE = _("That part of the scene is no longer there.")


def _add(play: Play[Any], written: list[WrittenScene]) -> list[str]:
    scenes = play.state.stage.scenes
    adventure.check_count(len(scenes) + len(written))
    added = {play.new_id(): adventure.read_scene(play, each) for each in written}
    scenes.update(added)
    return list(added)


def _put(play: Play[Any], parts: dict[str, Any], part: object, full: Message) -> None:
    if len(parts) >= limits.SCENE_PARTS:
        raise Refusal(full.with_values(most=limits.SCENE_PARTS))
    parts[play.new_id()] = part


def _tell_ready(play: Play[Any], title: str, scenes: int) -> None:
    length = plural("{n} scene", "{n} scenes", scenes)
    play.tell(_("{title} is ready", title=title), audience=GM, detail=length)


class LoadAdventure(Command):
    """Add an adventure's scenes to those of the table."""

    senders = GM_ONLY
    type: Literal["load_adventure"] = "load_adventure"
    adventure: Fields | None = Field(
        None, description="What an adventure file holds. By default, the game's own adventure."
    )
    begin: bool = Field(False, description="Open its first scene too.")

    def run(self, play: Play[Any]) -> None:
        if self.adventure is None:
            loaded = play.game.adventure
        else:
            loaded = Adventure.read(files.for_game(self.adventure, play.game.key, play.game.title))
        if loaded is None:
            raise Refusal(_("{game} comes with no adventure.", game=play.game.title))
        ids = _add(play, loaded.scenes)
        _tell_ready(play, loaded.title, len(ids))
        if self.begin:
            OpenScene(scene=ids[0]).run(play)


class LoadAdventureFile(Command):
    """A file's scenes, checked before the table is locked. No client can send this."""

    senders = GM_ONLY
    type: Literal["load_adventure"] = "load_adventure"
    title: Name
    digest: str
    """Stands for the scenes in the entry, whose changes hold them already."""
    scenes: list[Scene] = Field(exclude=True)

    def run(self, play: Play[Any]) -> None:
        scenes = play.state.stage.scenes
        adventure.check_count(len(scenes) + len(self.scenes))
        scenes.update({play.new_id(): adventure.renumbered(play, each) for each in self.scenes})
        _tell_ready(play, self.title, len(self.scenes))


class AddScene(Command):
    """Start preparing a scene."""

    senders = GM_ONLY
    type: Literal["add_scene"] = "add_scene"
    title: Name

    def run(self, play: Play[Any]) -> None:
        _add(play, [WrittenScene(title=self.title)])
        play.tell(_("A scene is prepared"), audience=GM, detail=verbatim(self.title))


class OpenScene(Command):
    """Show the table a scene's title, its text to read aloud and its picture."""

    senders = GM_ONLY
    type: Literal["open_scene"] = "open_scene"
    scene: Id | None = Field(description="Null closes the open scene.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        if self.scene == stage.open:
            return
        let_requests_lapse(play)
        if self.scene is None:
            stage.open = stage.shown = None
            return play.tell(_("The scene is over"), kind="heading")
        scene = find_scene(play, self.scene)
        ShowInvite(address="").run(play)
        stage.open, stage.shown, scene.played = self.scene, scene.picture, True
        play.tell(verbatim(scene.title), kind="scene")
        if words := in_the_story(play.state, scene.read_aloud):
            play.tell(verbatim(words), kind="narration")


class InScene(Command):
    senders = GM_ONLY
    scene: Id

    def found(self, play: Play[Any]) -> Scene:
        return find_scene(play, self.scene)


class EditScene(InScene, FieldEdit):
    """Change a scene's `title`, `read_aloud`, `notes` or `backdrop`."""

    type: Literal["edit_scene"] = "edit_scene"

    def run(self, play: Play[Any]) -> None:
        edited = self.edited(play, old := self.found(play), SceneText)
        if edited.title == old.title:
            play.state.stage.scenes[self.scene] = edited
        else:
            rename(play, as_page(self.scene, old), as_page(self.scene, edited).head)


class IllustrateScene(InScene):
    """Choose the picture that is shown when a scene opens."""

    type: Literal["illustrate_scene"] = "illustrate_scene"
    picture: Id | None

    def run(self, play: Play[Any]) -> None:
        if self.picture:
            find_picture(play, self.picture)
        illustrate(play, self.found(play), self.picture)


class SuggestRoll(InScene):
    """Keep a roll ready in a scene."""

    type: Literal["suggest_roll"] = "suggest_roll"
    fields: Fields = Field(description="Those of the game's `ask` command.")

    def run(self, play: Play[Any]) -> None:
        full = _("A scene holds at most {most} rolls.")
        _put(play, self.found(play).rolls, adventure.read_roll(play, self.fields), full)


class PrepareFoes(InScene):
    """Keep foes ready in a scene."""

    type: Literal["prepare_foes"] = "prepare_foes"
    preset: Id
    name: Phrase = Field("", description="By default, the preset's name.")
    count: HowMany = 1

    def run(self, play: Play[Any]) -> None:
        preset = find_preset(play, self.preset).name
        entry: Fields = {"preset": preset, "name": self.name or preset, "count": self.count}
        full = _("A scene holds at most {most} kinds of foe.")
        _put(play, self.found(play).foes, adventure.read_foes(play, entry), full)


class DropFromScene(InScene):
    """Take a suggested roll or some waiting foes out of a scene."""

    type: Literal["drop_from_scene"] = "drop_from_scene"
    part: Id

    def run(self, play: Play[Any]) -> None:
        scene = self.found(play)
        parts: dict[str, Any] = scene.rolls if self.part in scene.rolls else scene.foes
        play.find(parts, self.part, PART_IS_GONE)
        del parts[self.part]
        if parts is scene.rolls:
            text = _("A roll is taken out of a scene")
        else:
            text = _("Foes are taken out of a scene")
        play.tell(text, audience=GM, detail=verbatim(scene.title))


class BringFoes(InScene):
    """Put a scene's waiting foes on the table."""

    type: Literal["bring_foes"] = "bring_foes"
    foes: Id
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        waiting = play.find(self.found(play).foes, self.foes, PART_IS_GONE)
        sheet = play.game.sheet.read(waiting.sheet)
        if waiting.brought:
            again = _("You have brought {name} on already.", name=sheet.name)
            play.confirm(again, _("Bring more"))
        waiting.brought = True
        add_foes(play, sheet, waiting.count, hidden=self.hidden)


class RemoveScene(InScene):
    """Drop a scene. What it told stays in the story."""

    type: Literal["remove_scene"] = "remove_scene"

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        play.tell(_("A scene is removed"), audience=GM, detail=verbatim(self.found(play).title))
        if stage.open == self.scene:
            OpenScene(scene=None).run(play)
        del stage.scenes[self.scene]
