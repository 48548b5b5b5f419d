"""A view in plain values, for pages. A part that seats or taps share is dumped only once."""

from pydantic import BaseModel

from inglenook.engine.model import Values
from inglenook.engine.once import once
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import Dump
from inglenook.messages import language

_LISTS = ("seats", "ready_made", "prompts")


def plain(view: AnyView) -> Values:
    """It is equal to `view.plain()`."""
    code = language().code
    values = _without(view, "characters", "rules", "own", *_LISTS)
    for name in _LISTS:
        values[name] = [_dump(each, code) for each in getattr(view, name)]
    values["characters"] = {id: _character(each, code) for id, each in view.characters.items()}
    values["rules"] = _dump(view.rules, code)
    parts = {name: _dump(it, code) for name, it in view.own if isinstance(it, BaseModel)}
    return values | _without(view.own, *parts) | parts


def dump(part: BaseModel) -> Dump:
    return _dump(part, language().code)


@once
def _dump(part: BaseModel, code: str) -> Dump:
    return Dump(part.model_dump(mode="json", fallback=str))


@once
def _character(character: AnyCharacterView, code: str) -> Dump:
    values = Dump(_without(character, "glance", "numbers", "sheet"))
    if character.sheet:
        values["sheet"] = _dump(character.sheet, code)
    for part in filter(None, (character.glance, character.numbers)):
        values |= _dump(part, code)
    return values


def _without(view: BaseModel, *names: str) -> Values:
    return view.model_dump(mode="json", fallback=str, exclude=set(names))
