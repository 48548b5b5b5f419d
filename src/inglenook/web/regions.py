"""Regions: parts of a page that are drawn and sent again only when what they show has changed.

A region's template sees the page's names and what it is given. All that it reads is noted, and it
is used again, at the next tap or for another seat, only where all of that is the same. So it cannot
go stale, and nobody can be sent what was drawn from another seat's secrets.
In an update, a comment with a mark of its HTML stands in the region's place.
"""

from array import array
from collections.abc import Hashable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from inglenook.engine.model import Values
from inglenook.messages import language
from inglenook.web.watching import NameReader, Path, mark_of


class Region(NamedTuple):
    slot: int
    """The same for the same template, given the same."""
    mark: str
    paths: tuple[Path, ...]
    found: Sequence[int]
    """What it and the regions inside it read of the page's names, and the marks of that."""
    inside: tuple["Region", ...]


Held = dict[int, Region]
"""The regions that a device has, by their slots."""

_drawing: ContextVar["Drawing | None"] = ContextVar("drawing", default=None)


def region(templates: Environment, name: str, /, **given: Any) -> Markup:
    """For templates. It is like `include`, but local names have to be given."""
    if drawing := _drawing.get():
        return Markup(drawing.placed(templates, name, given))
    return Markup(templates.get_template(name).render(given))


class Drawing:
    """One page in full."""

    def of(self, templates: Environment, name: str, names: Values) -> str:
        self._names = {**templates.globals, **names}
        return self._with_regions(templates, name, self._names)

    def placed(self, templates: Environment, name: str, given: Values) -> str:
        return _rendered(templates, name, self._names | given)

    def _with_regions(self, templates: Environment, name: str, names: Values) -> str:
        token = _drawing.set(self)
        try:
            return _rendered(templates, name, names)
        finally:
            _drawing.reset(token)


def _rendered(templates: Environment, name: str, names: Values) -> str:
    template = templates.get_template(name)
    try:
        return "".join(template.root_render_func(template.new_context(names, shared=True)))
    except Exception:
        templates.handle_exception()


@lru_cache(4096)
def _one_copy(read: Hashable) -> Any:
    """Every open page holds its regions, and most of them read the same things."""
    return read


class Pass:
    """The drawing of all a table's pages after one change. What they share is drawn once."""

    def __init__(self) -> None:
        self.regions: dict[int, list[Region]] = {}
        self.html: dict[str, str] = {}


class Redrawing(Drawing):
    """One page, for a device that holds some of its regions already."""

    def __init__(self, shared: Pass, held: Held) -> None:
        self._shared, self._before = shared, held
        self._has = {each.mark for each in held.values()}
        self._inside: list[Region] = []
        self.held: Held = {}
        self.new: dict[str, str] = {}
        """What the device lacks, by mark."""

    def of(self, templates: Environment, name: str, names: Values) -> str:
        self._reader, self._kind = NameReader(names), (name, language().code)
        self._names = {**templates.globals, **self._reader.names}
        try:
            return self._with_regions(templates, name, {**templates.globals, **names})
        finally:
            self._reader.close()

    def placed(self, templates: Environment, name: str, given: Values) -> str:
        slot = hash((self._kind, name, *given, *map(mark_of, given.values())))
        region = self._known(slot) or self._drawn(slot, templates, name, given)
        self._hold(region)
        self._inside.append(region)
        if region.paths:
            self._reader.trace.update(zip(region.paths, region.found, strict=True))
        return f"<!--{region.mark}-->"

    def _known(self, slot: int) -> Region | None:
        agrees = self._reader.agrees_with
        if (own := self._before.get(slot)) and (not own.paths or agrees(own.paths, own.found)):
            return own
        for other in self._shared.regions.get(slot, ()):
            if agrees(other.paths, other.found) and self._can_send(other):
                return other
        return None

    def _can_send(self, region: Region) -> bool:
        """No HTML is kept from one pass to the next."""
        at_hand = region.mark in self._has or region.mark in self._shared.html
        return at_hand and all(map(self._can_send, region.inside))

    def _drawn(self, slot: int, templates: Environment, name: str, given: Values) -> Region:
        outer = self._inside, self._reader.trace
        self._inside, self._reader.trace = [], {}
        html = _rendered(templates, name, self._names | given)
        inside, trace = self._inside, self._reader.trace
        self._inside, self._reader.trace = outer
        mark = f"{hash(html) % 2**64:x}"
        paths = _one_copy((*map(_one_copy, trace),))
        region = Region(slot, mark, paths, array("q", trace.values()), (*inside,))
        self._shared.regions.setdefault(slot, []).append(region)
        self._shared.html[mark] = html
        return region

    def _hold(self, region: Region) -> None:
        """Inner ones come first, as when drawn, so a frame does not tell what was shared."""
        if self.held.get(region.slot) is not region:
            for each in region.inside:
                self._hold(each)
            self.held[region.slot] = region
            if region.mark not in self._has:
                self.new[region.mark] = self._shared.html[region.mark]
