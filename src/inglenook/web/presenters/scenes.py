"""The GM's scenes, with their rolls and foes."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import JsonValue

from inglenook.engine import forms
from inglenook.engine.adventure import Adventure
from inglenook.engine.boxed.phrases import as_stored
from inglenook.engine.game import AnyGame, Choices
from inglenook.engine.stage import Fields, Scene, Stage, WaitingFoes
from inglenook.messages import Message, _, joined, verbatim
from inglenook.web.presenters.paging import Paged, paged
from inglenook.web.presenters.passages import plain_opening

SHORT = 450  # characters
FEW = 6  # lines, however short they are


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
    chapter: str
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
    def is_long(self) -> bool:
        """If so, its two texts stand side by side, or on a phone take turns."""
        both = f"{self.read_aloud}\n{self.notes}"
        lines = sum(map(bool, both.splitlines()))
        return bool(self.read_aloud and self.notes) and (len(both) > SHORT or lines > FEW)

    @property
    def foes_to_come(self) -> dict[str, Foes]:
        return {id: each for id, each in self.foes.items() if not each.brought}


class ListedScene(NamedTuple):
    id: str
    title: str
    read_aloud: str
    played: bool
    is_open: bool
    chapter: str

    @property
    def opening(self) -> str:
        return plain_opening(self.read_aloud)


class SceneRow(NamedTuple):
    scene: ListedScene
    opens_a_chapter: bool
    following: str | None


class SceneList(NamedTuple):
    scenes: Paged[SceneRow]
    first: ListedScene | None
    moving: ListedScene | None
    """The scene for which the GM is choosing a new place."""
    adventure: Adventure | None
    """The game's own, unless the table has it already."""


def shown(game: AnyGame, stage: Stage, id: str | None) -> ShownScene | None:
    if id is None or (scene := stage.scenes.get(id)) is None:
        return None
    return ShownScene(
        id=id,
        title=scene.title,
        chapter=scene.chapter,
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
    return ListedScene(
        id, scene.title, scene.read_aloud, scene.played, id == stage.open, scene.chapter
    )


def scene_list(game: AnyGame, stage: Stage, choices: Choices) -> SceneList:
    order, adventure = stage.order, game.adventure
    scenes = {id: listed(stage, id, stage.scenes[id]) for id in order.ids}
    chapters = ["", *(each.chapter for each in scenes.values())]
    rows = [
        SceneRow(each, each.chapter != chapters[n], order.beside(each.id, 1))
        for n, each in enumerate(scenes.values())
    ]
    is_loaded = adventure and adventure.scenes[0].title in (
        as_stored(it.title) for it in scenes.values()
    )
    near = order.numbers.get(stage.open or "", 0)
    return SceneList(
        scenes=paged(
            rows, lambda it: f"{it.scene.title} {it.scene.chapter}", choices, "scenes", near
        ),
        first=rows[0].scene if rows else None,
        moving=scenes.get(choices.get("moving", "")),
        adventure=None if is_loaded else game.box.read(adventure),
    )


def _foes(troop: WaitingFoes) -> Foes:
    name, tagline = troop.sheet["name"], troop.sheet.get("tagline", "")
    return Foes(str(name), str(tagline), troop.count, troop.brought)


def _suggested(game: AnyGame, roll: Fields) -> SuggestedRoll:
    """In few words, whichever game's fields it holds. Its note is sent as it is stored."""
    fields = {each.name: each for each in forms.fields_of(game.ask)} if game.ask else {}
    terms = [_term(game, key, fields.get(key), it) for key, it in roll.items() if key != "note"]
    sent = {key: as_stored(it) if isinstance(it, str) else it for key, it in roll.items()}
    return SuggestedRoll(sent, joined(terms) or _("A roll"), str(roll.get("note", "")))


def _term(game: AnyGame, key: str, field: forms.FormField | None, value: JsonValue) -> Message:
    label = field.label if field else verbatim(key)
    if value is True:
        return label
    if isinstance(value, int):
        return _("{label} {number}", label=label, number=value)
    return (field and field.options.get(str(value))) or game.rules.label_of(key, str(value))
