"""A state as its reader is shown it. Views are made from this, and commands never see it."""

from collections.abc import Callable, Mapping
from typing import Any

from inglenook.engine.boxed.box import Box
from inglenook.engine.boxed.phrases import Phrases
from inglenook.engine.notebook.pages import Page
from inglenook.engine.once import once
from inglenook.engine.rows import Shared, derived
from inglenook.engine.stage import Scene
from inglenook.engine.state import AnyState, BaseCharacter
from inglenook.languages import ENGLISH, Language
from inglenook.messages import language

Translation = Callable[[Box, Any], Any]


def as_read(box: Box, state: AnyState) -> AnyState:
    return state if language() is ENGLISH else _state(state, box)


@once
def _state(state: AnyState, box: Box) -> AnyState:
    def each_of(rows: Mapping[str, Any], reading: Translation) -> Mapping[str, Any]:
        return derived(rows, _rows, box, reading, language())

    stage = {"scenes": each_of(state.stage.scenes, _scene), "clocks": box.read(state.stage.clocks)}
    parts = {
        "name": box.read_table_name(state.name),
        "characters": each_of(state.characters, _character),
        "presets": each_of(state.presets, Box.read_sheet),
        "pages": each_of(state.pages, _page),
        "stage": state.stage.model_copy(update=stage),
    }
    for place, field in state.worded.items():
        things = getattr(state, place).items()
        parts[place] = {id: _of_a_character(box, state, each, field) for id, each in things}
    return state.model_copy(update=parts)


def _rows(
    rows: Mapping[str, Any], box: Box, reading: Translation, _language: Language
) -> Shared[Any]:
    return Shared({id: reading(box, each) for id, each in rows.items()})


def _scene(box: Box, scene: Scene) -> Scene:
    """A campaign may have thousands, which are passed over at a glance."""
    texts = scene.title, scene.chapter, scene.read_aloud, scene.notes
    if not any(each and box.holds(each) for each in texts):
        return scene
    return box.read(scene).model_copy(update={"foes": box.read_sheet(scene.foes)})


def _page(box: Box, page: Page) -> Page:
    is_boxed = any(each in box.adventure for each in (page.title, page.other_name, page.folder))
    return box.read(page) if is_boxed and page.belongs == "gm" else page


def _character(box: Box, character: BaseCharacter) -> BaseCharacter:
    return _changed(character, box) or character


@once
def _changed(character: BaseCharacter, box: Box) -> BaseCharacter | None:
    """One of the party has the same name for everyone."""
    read = box.read(character, _known_to(box, character))
    if read is character:
        return None
    return read if character.npc else read.model_copy(update={"name": character.name})


def _known_to(box: Box, character: BaseCharacter) -> Phrases:
    """On a sheet that a player wrote, only the adventure's things can be from the box."""
    return box.everything if character.npc or character.ready_made else box.adventure


def _of_a_character(box: Box, state: AnyState, thing: Any, field: str) -> Any:
    character, text = state.characters.get(thing.character), getattr(thing, field)
    read = box.read(text, character and _known_to(box, character))
    return thing if read is text else thing.model_copy(update={field: read})
