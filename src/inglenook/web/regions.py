"""Regions: parts of a page that are drawn and sent again only when what they show has changed.

A region's template sees the page's names and what it is given. All that it reads is noted, and it
is used again, at the next tap or for another seat, only where all of that is the same. So it cannot
go stale, and nobody can be sent what was drawn from another seat's secrets.
A region's HTML has a hole for each region inside it, so those change without it.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from markupsafe import Markup

from inglenook.engine.model import Values
from inglenook.messages import language
from inglenook.web.jinja import Environment, Names
from inglenook.web.watching import NameReader, Reads, mark_of

HOLE = Markup("<!---->")


@dataclass(slots=True, eq=False)
class Region:
    template: str
    slot: int
    """The same for the same template, given the same."""
    was_given: bool
    """If so, only the region around it can draw it again."""
    reads: Reads | None
    mark: str
    """Of its HTML, which only devices keep."""
    inside: tuple["Region", ...]
    is_still: bool = field(init=False)
    """Whether it shows only what it was given, and so never changes."""

    def __post_init__(self) -> None:
        self.is_still = not (self.reads or self.inside)

    def outline(self) -> str:
        """Its mark, and then the outline of whatever fills each hole."""
        inside = [each.outline() if each.inside else each.mark for each in self.inside]
        return " ".join([self.mark, *inside])

    def around(self, inside: tuple["Region", ...]) -> "Region":
        if inside == self.inside:
            return self
        return Region(self.template, self.slot, self.was_given, self.reads, self.mark, inside)


_drawing: ContextVar["Drawing | None"] = ContextVar("drawing", default=None)


def region(templates: Environment, name: str, /, **given: Any) -> str:
    """For templates. It is like `include`, but local names have to be given."""
    return (_drawing.get() or Drawing(templates, {})).placed(name, given)


def regions(
    templates: Environment, name: str, key: str, items: Iterable[Any], /, **given: Any
) -> str:
    """A region for each of the items, which it knows by this key."""
    return (_drawing.get() or Drawing(templates, {})).placed_each(name, key, items, given)


class Drawing:
    """One page in full."""

    def __init__(self, templates: Environment, names: Names) -> None:
        self._templates, self._names = templates, names

    def placed(self, name: str, given: Values) -> Markup:
        return Markup(self.html(name, given))

    def placed_each(self, name: str, key: str, items: Iterable[Any], given: Values) -> Markup:
        return Markup("".join(self.html(name, given | {key: each}) for each in items))

    def html(self, name: str, given: Values) -> str:
        token = _drawing.set(self)
        try:
            return self._templates.drawn(name, given, self._names)
        finally:
            _drawing.reset(token)


class Held(NamedTuple):
    """A page, as a device has it."""

    page: Region | None = None
    outline: str = ""


class Pass:
    """The drawing of all a table's pages after one change. What they share is drawn once."""

    def __init__(self) -> None:
        self.regions: dict[int, list[Region]] = defaultdict(list)
        self.html: dict[str, str] = {}

    def lacking(self, outline: str, has: str) -> dict[str, str]:
        """By their marks, the regions in an outline that are not in the one that a device `has`.

        They are in the page's order, so that a frame does not tell what others were drawn first.
        """
        marks = [each for each in self.html if each in outline and each not in has]
        return {each: self.html[each] for each in sorted(marks, key=outline.index)}


class Redrawing(Drawing):
    """One page, for a device that holds it as it was before."""

    def __init__(self, templates: Environment, names: Values, shared: Pass) -> None:
        self._reader, self._shared, self._language = NameReader(names), shared, language().code
        super().__init__(templates, self._reader)
        self._before: dict[int, Region] = {}
        self._inside: list[Region] = []
        """What the region that is being drawn had inside it, and has so far."""

    def of(self, name: str, held: Region | None) -> Region:
        self._before = {held.slot: held} if held else {}
        self.placed(name, {})
        self._reader.close()
        return self._inside[0]

    def placed(self, name: str, given: Values) -> Markup:
        slot = self._slot(name, given)
        own = self._before.get(slot)
        self._inside.append(self._known(slot, own) or self._drawn(name, slot, given, own))
        return HOLE

    def placed_each(self, name: str, key: str, items: Iterable[Any], given: Values) -> Markup:
        kind, count = self._slot(name, given), len(self._inside)
        for each in items:
            own = self._before.get(slot := hash((kind, key, mark_of(each))))
            if not (own and own.is_still):
                own = self._known(slot, own) or self._drawn(name, slot, given | {key: each}, own)
            self._inside.append(own)
        return HOLE * (len(self._inside) - count)

    def _slot(self, name: str, given: Values) -> int:
        return hash((name, self._language, *given, *map(mark_of, given.values())))

    def _known(self, slot: int, own: Region | None) -> Region | None:
        """The device's own region, or one that has just been drawn for another."""
        agrees = self._reader.agrees_with
        if own and (not own.reads or agrees(own.reads)):
            return self._filled(own, own.inside) if own.inside else own
        for other in self._shared.regions.get(slot, ()):
            if not other.reads or agrees(other.reads):
                before = _by_slot(own)
                return self._filled(other, [before.get(each.slot) for each in other.inside])
        return None

    def _filled(self, region: Region, held: Iterable[Region | None]) -> Region | None:
        """The region with all inside it made current, unless it has to be drawn again for that."""
        inside = []
        for each, own in zip(region.inside, held, strict=True):
            known = own if own and own.is_still else self._known(each.slot, own)
            if known is None and each.was_given:
                return None
            inside.append(known or self._drawn(each.template, each.slot, {}, own))
        return region.around((*inside,))

    def _drawn(self, name: str, slot: int, given: Values, own: Region | None) -> Region:
        outer = self._before, self._inside, self._reader.trace
        self._before, self._inside, self._reader.trace = _by_slot(own), [], {}
        html = self.html(name, given)
        inside, reads = (*self._inside,), self._reader.reads()
        self._before, self._inside, self._reader.trace = outer
        assert html.count(HOLE) == len(inside), f"{name} must write each of its regions once"
        region = Region(name, slot, bool(given), reads, f"{hash(html) % 2**64:016x}", inside)
        self._shared.regions[slot].append(region)
        self._shared.html[region.mark] = html
        return region


def _by_slot(around: Region | None) -> dict[int, Region]:
    return {each.slot: each for each in around.inside} if around else {}
