"""Scenes: prepared in private, and opened for the table one at a time."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine import adventure
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.edits import FieldEdit
from inglenook.engine.commands.foes import add_foes, find_preset, note_who_lingers
from inglenook.engine.commands.pictures import ShowInvite, find_picture, find_scene, illustrate
from inglenook.engine.commands.requests import let_requests_lapse
from inglenook.engine.model import Id, Name, Phrase
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.reading import in_the_story
from inglenook.engine.notebook.renaming import rename
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import GM
from inglenook.engine.stage import Fields, HowMany, Scene, SceneText, Stage
from inglenook.messages import Message, _, verbatim

PART_IS_GONE = _("That part of the scene is no longer there.")


def _put(play: Play[Any], parts: dict[str, Any], part: object, full: Message) -> None:
    if len(parts) >= limits.SCENE_PARTS:
        raise Refusal(full.with_values(most=limits.SCENE_PARTS))
    parts[play.new_id()] = part


class AddScene(Command):
    """Start preparing a scene."""

    senders = GM_ONLY
    type: Literal["add_scene"] = "add_scene"
    title: Name
    chapter: Phrase | None = Field(None, description="By default, that of the last scene.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        adventure.check_count(len(stage.scenes) + 1)
        last = "".join(skimmed(stage.scenes)[id].chapter for id in stage.order.ids[-1:])
        chapter = last if self.chapter is None else self.chapter
        play.notebook.put_scene(play.new_id(), Scene(title=self.title, chapter=chapter))
        play.tell(_("A scene is prepared"), audience=GM, detail=verbatim(self.title))


class OpenScene(Command):
    """Show the table a scene's title, its picture and, the first time, its text to read aloud."""

    senders = GM_ONLY
    type: Literal["open_scene"] = "open_scene"
    scene: Id | None = Field(description="Null closes the open scene.")

    def run(self, play: Play[Any]) -> None:
        stage: Stage = play.state.stage
        if self.scene == stage.open:
            return
        let_requests_lapse(play)
        stage.people = {id: each for id, each in stage.people.items() if each.travels}
        note_who_lingers(play.state, self.scene)
        if self.scene is None:
            stage.open = stage.shown = None
            return play.tell(_("The scene is over"), kind="heading")
        scene = find_scene(play, self.scene)
        ShowInvite(address="").run(play)
        stage.open, stage.shown = self.scene, scene.picture
        play.tell(verbatim(scene.title), kind="scene", topic=self.scene)
        if not scene.played and (words := in_the_story(play.state, scene.read_aloud)):
            play.tell(verbatim(words), kind="narration", topic=self.scene)
        scene.played = True


class InScene(Command):
    senders = GM_ONLY
    scene: Id

    def found(self, play: Play[Any]) -> Scene:
        return find_scene(play, self.scene)


class EditScene(InScene, FieldEdit):
    """Change a scene's `title`, `chapter`, `read_aloud`, `notes` or `backdrop`."""

    type: Literal["edit_scene"] = "edit_scene"

    def run(self, play: Play[Any]) -> None:
        edited = self.edited(play, old := self.found(play), SceneText)
        if edited.title == old.title:
            play.notebook.put_scene(self.scene, edited)
        else:
            rename(play, as_page(self.scene, old), as_page(self.scene, edited).head)


class MoveScene(InScene):
    """Put a scene before another, or at the end."""

    type: Literal["move_scene"] = "move_scene"
    before: Id | None = Field(description="Null stands for the end.")
    chapter: Phrase | None = Field(None, description="By default, it keeps its own.")

    def run(self, play: Play[Any]) -> None:
        order = play.state.stage.order
        scene = self.found(play)
        if self.before:
            find_scene(play, self.before)
        scene.place = order.place_before(self.before, play.new_id())
        scene.chapter = scene.chapter if self.chapter is None else self.chapter
        play.tell(
            _("A scene is moved"), audience=GM, detail=verbatim(scene.title), topic=self.scene
        )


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
        preset = find_preset(play, self.preset)
        entry: Fields = {"preset": preset.name, "count": self.count}
        if self.name:
            named = play.game.box.as_typed(preset.cast_as(self.name))
            entry |= {"name": self.name, "as_typed": [*named.as_typed]}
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
        play.handles(sheet)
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
