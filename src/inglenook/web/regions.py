"""Regions: parts of a page that are drawn and sent again only when what they show has changed.

A region's template sees only what it is given, and the region is known by a mark made from exactly
that. So it cannot go stale, and nobody can be sent what was drawn from another seat's secrets.
In an update, a comment with the mark stands in the region's place.
"""

import threading
from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from typing import Any

from jinja2 import Environment, pass_environment
from markupsafe import Markup
from pydantic_core import to_json

from inglenook.engine.model import Values
from inglenook.messages import language

Held = dict[int, tuple[int, ...]]
"""The marks of the regions that a device has, each with those of the regions inside it."""

_drawing: ContextVar["Drawing | None"] = ContextVar("drawing", default=None)
_keys_read: dict[str, tuple[str, ...]] = {}  # of the view, by template
_learning = threading.Lock()


@pass_environment
def region(templates: Environment, name: str, view: Any = None, /, **given: Any) -> Markup:
    """For templates. Of a `view`, only the keys that the region reads count."""

    def draw(view: object) -> str:
        return templates.get_template(name).render(given, view=view)

    drawing = _drawing.get()
    return Markup(f"<!--{drawing.placed(name, view, given, draw):x}-->" if drawing else draw(view))


class _Watched:
    """A view that notes which of its keys are read. The whole of it changes with every tap."""

    def __init__(self, view: Values) -> None:
        self._view, self.keys_read = view, set[str]()

    def __getitem__(self, key: str) -> Any:
        self.keys_read.add(key)
        return self._view[key]

    def __contains__(self, key: str) -> bool:
        self.keys_read.add(key)
        return key in self._view

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401 - this is that `get`


class Pass:
    """The drawing of all a table's pages after one change. What they share is worked out once."""

    def __init__(self) -> None:
        self.drawn: dict[int, str] = {}
        self._marks: dict[int, tuple[object, int]] = {}

    def mark(self, name: str, view: Any, given: Mapping[str, Any]) -> int:
        read = [(key, view.get(key, ...)) for key in _keys_read.get(name, ())] if view else ()
        marks = [(key, self._mark_of(value)) for key, value in (*given.items(), *read)]
        return hash((name, language().code, len(given), *marks)) % 2**64

    def _mark_of(self, value: Any) -> Hashable:
        """A value may have a `mark` of its own, if that is cheaper than all that it holds."""
        if type(value) is str:
            return value
        if (own := getattr(value, "mark", None)) is not None:
            return hash(own)
        if id(value) not in self._marks:  # the value is kept, so that no other gets its id
            self._marks[id(value)] = value, hash(to_json(value, fallback=str))
        return self._marks[id(value)][1]


class Drawing:
    """One page, for a device that holds some of its regions already."""

    def __init__(self, shared: Pass, held: Held) -> None:
        self._shared, self._before = shared, held
        self._inside: list[int] = []
        self.held: Held = {}
        self.new: dict[str, str] = {}
        """What the device lacks, by mark."""

    def of(self, draw: Callable[[], str]) -> str:
        token = _drawing.set(self)
        try:
            return draw()
        finally:
            _drawing.reset(token)

    def placed(self, name: str, view: Any, given: Values, draw: Callable[[object], str]) -> int:
        mark = self._shared.mark(name, view, given)
        if mark in self._before:
            self._keep(mark)
        elif mark in self._shared.drawn:
            self._add(mark, self._shared.drawn[mark], ())
        else:
            mark = self._draw(name, view, given, draw)
        self._inside.append(mark)
        return mark

    def _draw(self, name: str, view: Any, given: Values, draw: Callable[[object], str]) -> int:
        outer, self._inside = self._inside, []
        html = draw(watched := _Watched(view or {}))
        inside, self._inside = tuple(self._inside), outer
        with _learning:
            _keys_read[name] = tuple(sorted(watched.keys_read.union(_keys_read.get(name, ()))))
        mark = self._shared.mark(name, view, given)
        if not inside:  # or another device might lack what this one holds
            self._shared.drawn[mark] = html
        self._add(mark, html, inside)
        return mark

    def _add(self, mark: int, html: str, inside: tuple[int, ...]) -> None:
        self.new[f"{mark:x}"], self.held[mark] = html, inside

    def _keep(self, mark: int) -> None:
        self.held[mark] = inside = self._before[mark]
        for each in inside:
            self._keep(each)
