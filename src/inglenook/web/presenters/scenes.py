"""The GM's scenes, with their rolls and foes."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import JsonValue

from inglenook.engine import forms
from inglenook.engine.adventure import Adventure
from inglenook.engine.game import AnyGame, Choices
from inglenook.engine.stage import Fields, Scene, Stage, WaitingFoes
from inglenook.messages import Message, _, joined, verbatim
from inglenook.web.presenters.formats import label_of, opening_of
from inglenook.web.presenters.paging import Paged, paged


class SuggestedRoll(NamedTuple):
    fields: Fields
    terms: Message
    note: str


@dataclass(frozen=True)
class Foes:
    name: str
    tagline: str
    count: int
    brought: bool


@dataclass(frozen=True)
class ShownScene:
    id: str
    title: str
    read_aloud: str
    notes: str
    backdrop: str
    picture: str | None
    is_open: bool
    rolls: dict[str, SuggestedRoll]
    foes: dict[str, Foes]
    blank_roll: dict[str, None]
    """The fields that a new roll may have."""

    @property
    def foes_to_come(self) -> dict[str, Foes]:
        return {id: each for id, each in self.foes.items() if not each.brought}


class ListedScene(NamedTuple):
    id: str
    title: str
    read_aloud: str
    played: bool
    is_open: bool

    @property
    def opening(self) -> str:
        return opening_of(self.read_aloud)


class SceneList(NamedTuple):
    scenes: Paged[ListedScene]
    adventure: Adventure | None
    """The game's own, unless the table has it already."""


def shown(game: AnyGame, stage: Stage, id: str | None) -> ShownScene | None:
    if id is None or (scene := stage.scenes.get(id)) is None:
        return None
    return ShownScene(
        id=id,
        title=scene.title,
        read_aloud=scene.read_aloud,
        notes=scene.notes,
        backdrop=scene.backdrop,
        picture=scene.picture,
        is_open=id == stage.open,
        rolls={part: _suggested(game, each) for part, each in scene.rolls.items()},
        foes={part: _foes(each) for part, each in scene.foes.items()},
        blank_roll=dict.fromkeys(game.ask.model_fields if game.ask else ()),
    )


def listed(stage: Stage, id: str, scene: Scene) -> ListedScene:
    return ListedScene(id, scene.title, scene.read_aloud, scene.played, id == stage.open)


def scene_list(game: AnyGame, stage: Stage, choices: Choices) -> SceneList:
    scenes, adventure = [listed(stage, *each) for each in stage.scenes.items()], game.adventure
    is_loaded = adventure and any(each.title == adventure.scenes[0].title for each in scenes)
    near = next((n for n, each in enumerate(scenes) if each.is_open), 0)
    shown = paged(scenes, lambda each: each.title, choices, "scenes", near)
    return SceneList(shown, None if is_loaded else adventure)


def _foes(troop: WaitingFoes) -> Foes:
    name, tagline = troop.sheet["name"], troop.sheet.get("tagline", "")
    return Foes(str(name), str(tagline), troop.count, troop.brought)


def _suggested(game: AnyGame, roll: Fields) -> SuggestedRoll:
    """In few words, whichever game's fields it holds."""
    labels = {each.name: each.label for each in forms.fields_of(game.ask)} if game.ask else {}
    terms = [_term(labels.get(key, verbatim(key)), it) for key, it in roll.items() if key != "note"]
    return SuggestedRoll(roll, joined(terms) or _("A roll"), str(roll.get("note", "")))


def _term(label: Message, value: JsonValue) -> Message | str:
    if value is True:
        return label
    if isinstance(value, int):
        return _("{label} {number}", label=label, number=value)
    return label_of(str(value))
