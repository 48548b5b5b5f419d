"""What is in play just now. Pages show this, and fetch the GM's long lists when asked to."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from pydantic_core import to_json

from inglenook.engine.common_prompts import OFFERED
from inglenook.engine.once import once
from inglenook.engine.rows import M, Shared, derived
from inglenook.engine.stage import Stage
from inglenook.engine.state import AnyState, BaseCharacter
from inglenook.table.excerpts import small_parts

T = TypeVar("T")

NEWEST = 3  # of the hidden foes, when there are too many to offer them all


def foreground(state: AnyState, chosen: Iterable[str]) -> AnyState:
    """A state that looks just the same to a player, and costs the same however much is prepared."""
    presets = derived(state.presets, _first_few)
    near = {"characters": _characters(state, chosen), "presets": presets}
    return state.model_copy(update=near | {"stage": _at_hand(state.stage)})


def _first_few(presets: Mapping[str, M]) -> Shared[M]:
    return Shared(dict(islice(presets.items(), OFFERED)))


@once
def _at_hand(stage: Stage) -> Stage:
    scenes = _only(stage.scenes, stage.preceding, stage.open, stage.following)
    pictures = _only(stage.pictures, stage.shown)
    return stage.model_copy(update={"scenes": scenes, "pictures": pictures})


def _only(rows: Mapping[str, T], *ids: str | None) -> dict[str, T]:
    return {id: rows[id] for id in ids if id is not None and id in rows}


def _characters(state: AnyState, chosen: Iterable[str]) -> Mapping[str, Any]:
    """A hidden foe stays if a request, a roll or anything else in the state names them."""
    hidden = derived(state.characters, _hidden)
    if len(hidden) <= OFFERED:
        return state.characters
    in_json = to_json([small_parts(state), [each.split(",") for each in chosen]]).decode()
    named = set(in_json.split('"'))  # every key and string, far quicker than by walking them
    return _with_only(state.characters, frozenset(named.intersection(hidden) | {*hidden[-NEWEST:]}))


def _hidden(characters: Mapping[str, BaseCharacter]) -> list[str]:
    return [id for id, each in characters.items() if each.hidden]


@once
def _with_only(characters: Mapping[str, BaseCharacter], hidden: frozenset[str]) -> Shared[Any]:
    return Shared({id: each for id, each in characters.items() if id in hidden or not each.hidden})
