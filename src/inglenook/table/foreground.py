"""What is in play just now. Pages show this, and fetch the GM's long lists when asked to."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from inglenook.engine.common_prompts import OFFERED
from inglenook.engine.state import AnyState
from inglenook.table.changes import mentioned
from inglenook.table.excerpts import excerpt

T = TypeVar("T")

NEWEST = 3  # of the hidden foes, when there are too many to offer them all


def foreground(state: AnyState, chosen: Iterable[str]) -> AnyState:
    """A state that looks just the same to a player, and costs the same however much is prepared."""
    stage = state.stage
    scenes = _only(stage.scenes, stage.preceding, stage.open, stage.following)
    at_hand = {"scenes": scenes, "pictures": _only(stage.pictures, stage.shown)}
    return state.model_copy(
        update={
            "characters": _characters(state, chosen),
            "presets": dict(islice(state.presets.items(), OFFERED)),
            "stage": stage.model_copy(update=at_hand),
        }
    )


def _only(rows: Mapping[str, T], *ids: str | None) -> dict[str, T]:
    return {id: rows[id] for id in ids if id is not None and id in rows}


def _characters(state: AnyState, chosen: Iterable[str]) -> Mapping[str, Any]:
    """A hidden foe stays if a request, a roll or anything else in the state names them."""
    hidden = [id for id, each in state.characters.items() if each.hidden]
    if len(hidden) <= OFFERED:
        return state.characters
    named = mentioned([excerpt(state), [each.split(",") for each in chosen]])
    left_out = set(hidden[:-NEWEST]) - named
    return {id: each for id, each in state.characters.items() if id not in left_out}
