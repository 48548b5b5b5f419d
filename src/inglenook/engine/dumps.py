"""A view in plain values, for pages. A part that seats or taps share is dumped only once."""

from pydantic import BaseModel

from inglenook.engine.model import Values
from inglenook.engine.once import once
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import Dump

_LISTS = ("seats", "ready_made", "prompts")


def plain(view: AnyView) -> Values:
    """It is equal to `view.plain()`."""
    values = _without(view, "characters", "rules", "own", *_LISTS)
    for name in _LISTS:
        values[name] = [dump(each) for each in getattr(view, name)]
    values["characters"] = {id: _character(each) for id, each in view.characters.items()}
    values["rules"] = dump(view.rules)
    parts = {name: dump(it) for name, it in view.own if isinstance(it, BaseModel)}
    return values | _without(view.own, *parts) | parts


@once
def dump(part: BaseModel) -> Dump:
    return Dump(part.model_dump(mode="json", fallback=str))


@once
def _character(character: AnyCharacterView) -> Dump:
    values = Dump(_without(character, "glance", "numbers", "sheet"))
    if character.sheet:
        values["sheet"] = dump(character.sheet)
    for part in filter(None, (character.glance, character.numbers)):
        values |= dump(part)
    return values


def _without(view: BaseModel, *names: str) -> Values:
    return view.model_dump(mode="json", fallback=str, exclude=set(names))
