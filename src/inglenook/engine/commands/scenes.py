"""Scenes: prepared in private, and opened for the table one at a time."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine import adventure, files
from inglenook.engine.adventure import Adventure, WrittenScene
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.edits import FieldEdit
from inglenook.engine.commands.foes import add_foes
from inglenook.engine.commands.pictures import ShowInvite, illustrate
from inglenook.engine.model import Id, Name, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.stage import Fields, HowMany, Scene, Script, Stage
from inglenook.engine.words import counted


def _add(play: Play[Any], written: list[WrittenScene]) -> list[str]:
    scenes = play.state.stage.scenes
    if len(scenes) + len(written) > limits.SCENES:
        raise Refusal(f"A table holds at most {limits.SCENES} scenes.")
    added = {play.new_id(): adventure.staged(play, each) for each in written}
    scenes |= added
    return list(added)


def _put(play: Play[Any], parts: dict[str, Any], part: object, what: str) -> None:
    if len(parts) >= limits.SCENE_PARTS:
        raise Refusal(f"A scene holds at most {limits.SCENE_PARTS} {what}.")
    parts[play.new_id()] = part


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
        first, *_ = _add(play, loaded.scenes)
        play.tell(
            f"{loaded.title} is ready", audience=GM, detail=counted(len(loaded.scenes), "scene")
        )
        if self.begin:
            OpenScene(scene=first).run(play)


class AddScene(Command):
    """Start preparing a scene."""

    senders = GM_ONLY
    type: Literal["add_scene"] = "add_scene"
    title: Name

    def run(self, play: Play[Any]) -> None:
        _add(play, [WrittenScene(title=self.title)])
        play.tell("A scene is prepared", audience=GM, detail=self.title)


class OpenScene(Command):
    """Show the table a scene's title, its text to read aloud and its picture."""

    senders = GM_ONLY
    type: Literal["open_scene"] = "open_scene"
    scene: Id | None = Field(description="Null closes the open scene.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        if self.scene == stage.open:
            return
        if self.scene is None:
            stage.open = stage.shown = None
            return play.tell("The scene is over", kind="heading")
        scene = play.find(stage.scenes, self.scene, "scene")
        ShowInvite(address="").run(play)
        stage.open, stage.shown, scene.played = self.scene, scene.picture, True
        play.tell(scene.title, kind="scene")
        if scene.read_aloud:
            play.tell(scene.read_aloud, kind="narration")


class InScene(Command):
    senders = GM_ONLY
    scene: Id

    def found(self, play: Play[Any]) -> Scene:
        scene: Scene = play.find(play.state.stage.scenes, self.scene, "scene")
        return scene


class EditScene(InScene, FieldEdit):
    """Change a scene's `title`, `read_aloud` or `notes`."""

    type: Literal["edit_scene"] = "edit_scene"

    def run(self, play: Play[Any]) -> None:
        play.state.stage.scenes[self.scene] = self.edited(play, self.found(play), Script)


class IllustrateScene(InScene):
    """Choose the picture that is shown when a scene opens."""

    type: Literal["illustrate_scene"] = "illustrate_scene"
    picture: Id | None

    def run(self, play: Play[Any]) -> None:
        if self.picture:
            play.find(play.state.stage.pictures, self.picture, "picture")
        illustrate(play, self.found(play), self.picture)


class SuggestRoll(InScene):
    """Keep a roll ready in a scene."""

    type: Literal["suggest_roll"] = "suggest_roll"
    fields: Fields = Field(description="Those of the game's `ask` command.")

    def run(self, play: Play[Any]) -> None:
        _put(play, self.found(play).rolls, adventure.suggested(play, self.fields), "rolls")


class PrepareFoes(InScene):
    """Keep foes ready in a scene."""

    type: Literal["prepare_foes"] = "prepare_foes"
    preset: Id
    name: Phrase = Field("", description="By default, the preset's name.")
    count: HowMany = 1

    def run(self, play: Play[Any]) -> None:
        preset = play.find(play.state.presets, self.preset, "preset").name
        entry: Fields = {"preset": preset, "name": self.name or preset, "count": self.count}
        _put(play, self.found(play).foes, adventure.mustered(play, entry), "kinds of foe")


class DropFromScene(InScene):
    """Take a suggested roll or some waiting foes out of a scene."""

    type: Literal["drop_from_scene"] = "drop_from_scene"
    part: Id

    def run(self, play: Play[Any]) -> None:
        scene = self.found(play)
        parts: dict[str, Any] = scene.rolls if self.part in scene.rolls else scene.foes
        play.find(parts, self.part, "part of the scene")
        del parts[self.part]
        what = "A roll is" if parts is scene.rolls else "Foes are"
        play.tell(f"{what} taken out of a scene", audience=GM, detail=scene.title)


class BringFoes(InScene):
    """Put a scene's waiting foes on the table."""

    type: Literal["bring_foes"] = "bring_foes"
    foes: Id
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        troop = play.find(self.found(play).foes, self.foes, "part of the scene")
        sheet = play.game.sheet.read(troop.sheet)
        if troop.brought:
            play.confirm(f"You have brought {sheet.name} on already.", "Bring more")
        troop.brought = True
        add_foes(play, sheet, troop.count, hidden=self.hidden)


class RemoveScene(InScene):
    """Drop a scene. What it told stays in the story."""

    type: Literal["remove_scene"] = "remove_scene"

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        play.tell("A scene is removed", audience=GM, detail=self.found(play).title)
        if stage.open == self.scene:
            OpenScene(scene=None).run(play)
        del stage.scenes[self.scene]
