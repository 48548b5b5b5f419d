"""Views in plain values, for pages. A part that seats or taps share is dumped only once."""

from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import to_json, to_jsonable_python

from inglenook.engine.model import Values
from inglenook.engine.once import cached_property, once
from inglenook.engine.view import Flat, View
from inglenook.messages import Message, language

_KEPT = vars(View)["dumped"]
"""The slot itself, since pydantic is slow to find that it is still empty."""
_PLAIN = {str, int, bool, float, type(None)}


class Dump(Values):
    """Plain values that count as a whole. Seats and taps share them, so nobody changes them."""

    @cached_property
    def fingerprint(self) -> int:
        return hash(to_json(self))


def dump(view: View) -> Values:
    """It is equal to `view.plain()`."""
    values: Values
    try:
        values, dumped_in = _KEPT.__get__(view)
    except AttributeError:
        dumped_in = None
    if dumped_in is not language():
        _KEPT.__set__(view, (values := _fields_of(view), language()))
    return values


def _fields_of(view: View) -> Values:
    layout = _layout(type(view))
    values = layout.mapping(vars(view))
    for name in layout.excluded:
        del values[name]
    for name in layout.withheld:
        if values[name] is None:
            del values[name]
    for name, value in values.items():
        if type(value) not in _PLAIN:
            values[name] = _plain(value, layout.mapping)
    for name in layout.inline:
        values |= values.pop(name, ())
    return values


def _plain(value: Any, mapping: type[Values]) -> Any:
    if type(value) in _PLAIN:
        return value
    if type(value) is Message:
        return str(value)
    if isinstance(value, View):
        return dump(value)
    if isinstance(value, list):
        return [dump(it) if isinstance(it, View) else _plain(it, mapping) for it in value]
    if isinstance(value, dict):
        parts = value.items()
        return mapping(
            {key: dump(it) if isinstance(it, View) else _plain(it, Dump) for key, it in parts}
        )
    if isinstance(value, BaseModel):
        return _of_a_model(value)
    return to_jsonable_python(value, fallback=str)


@once
def _of_a_model(model: BaseModel) -> Dump:
    return Dump(model.model_dump(mode="json", fallback=str))


class _Layout(NamedTuple):
    mapping: type[Values]
    excluded: list[str]
    withheld: list[str]
    inline: tuple[str, ...]


@cache
def _layout(kind: type[View]) -> _Layout:
    fields = kind.model_fields.items()
    return _Layout(
        mapping=dict if kind.lively else Dump,
        excluded=[name for name, field in fields if field.exclude],
        withheld=[name for name, field in fields if field.exclude_if],
        inline=kind.inline if issubclass(kind, Flat) else (),
    )
