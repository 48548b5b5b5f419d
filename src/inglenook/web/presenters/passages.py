"""One part of a page or a scene, drawn from its Markdown with all that a seat may tap in it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup
from pydantic_core import to_json

from inglenook import limits, markdown
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.pages import Part
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.rows import edition_of
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.markdown import Attributes
from inglenook.messages import language

Targets = tuple[tuple[str, str], ...]


class Passage(NamedTuple):
    """What `written.passage` shows."""

    page: str
    part: Part
    html: Markup
    has_dice: bool


class Source(NamedTuple):
    """A text as the seat is given it, and what the seat may do with it."""

    table: str
    text: str
    links: Targets = ()
    pictures: Targets = ()
    page: str = ""
    """Without it, only plain dice roll."""
    part: Part = "text"
    writable: bool = False
    looks_only: bool = False
    on_screen: bool = False


def pictures_at(table: str, on_screen: bool) -> str:
    """Where a seat fetches an image."""
    return f"t/{table}/screen/pictures/" if on_screen else f"api/tables/{table}/pictures/"


def targets(found: Mapping[str, str]) -> Targets:
    return tuple(found.items())


def passage(source: Source) -> Passage:
    draw = _remembered if len(source.text) <= limits.TEXT else _drawn
    return draw(source, language().code)


def _drawn(source: Source, _language: str) -> Passage:
    taps = _Taps(source)
    html = markdown.render(source.text, taps.hooks())
    return Passage(source.page, source.part, html, taps.has_dice)


_remembered = lru_cache(maxsize=64)(_drawn)


@lru_cache(maxsize=64)
def plain_opening(text: str) -> str:
    """The first words of some Markdown, without its marks."""
    return markdown.opening(text, 160)


class _Taps:
    def __init__(self, source: Source) -> None:
        self._source, self.has_dice = source, False
        self._links, self._pictures = dict(source.links), dict(source.pictures)
        self._paragraphs = markdown.paragraphs(source.text) if source.part == "secret" else []

    def hooks(self) -> markdown.Hooks:
        if self._source.looks_only or self._source.on_screen:
            return markdown.Hooks(picture=self._picture)
        return markdown.Hooks(
            self._link, self._picture, self._box, self._rollable, self._dice, self._paragraph
        )

    def _link(self, link: markdown.Link) -> Attributes | None:
        if (id := self._links.get(link.target)) is None:
            return None
        return {"href": f"t/{self._source.table}?{urlencode({'page': id})}", "data-page": id}

    def _picture(self, link: markdown.Link) -> str | None:
        image = self._pictures.get(link.target)
        return image and pictures_at(self._source.table, self._source.on_screen) + image

    def _box(self, number: int, box: markdown.Checkbox) -> Attributes | None:
        page, part = self._source.page, self._source.part
        tick = _send("tick_box", page=page, part=part, box=number, was=box.words)
        return tick if self._source.writable else None

    def _rollable(self, number: int, _table: markdown.Rollable) -> Attributes | None:
        page, part = self._source.page, self._source.part
        return self._roll("roll_on_page", page=page, part=part, table=number) if page else None

    def _dice(self, formula: str) -> Attributes:
        return self._roll("roll", dice=formula)

    def _roll(self, type: str, **fields: object) -> Attributes:
        """It submits the passage's form, which says who is to see the roll."""
        self.has_dice = True
        return {"type": "submit", **_send(type, **fields)}

    def _paragraph(self, number: int) -> Attributes | None:
        if number >= len(self._paragraphs):
            return None
        was = self._paragraphs[number]
        return _send("tell_paragraph", page=self._source.page, paragraph=number, was=was)


def _send(type: str, **fields: object) -> Attributes:
    return {"data-send": to_json({"type": type, **fields}).decode()}


@dataclass(frozen=True)
class OpenScenePart:
    """Its links are followed only if it is drawn, which is when its `fingerprint` has changed."""

    table: str
    state: AnyState
    seat: TableSeat
    part: Part

    @property
    def fingerprint(self) -> Hashable:
        stage = self.state.stage
        editions = edition_of(self.state.pages), edition_of(stage.scenes)
        return self.seat.id, self.part, stage.open, editions

    @property
    def passage(self) -> Passage:
        id, is_gm = self.state.stage.open or "", self.seat.is_gm
        assert is_gm or self.part == "text", "only the GM's pages ask for a scene's notes"
        scene, reading = as_page(id, self.state.stage.scenes[id]), Reading(self.state, self.seat)
        stored = scene.texts.part(self.part)
        text = reading.text(scene.head, stored)
        return passage(
            Source(
                self.table,
                text,
                targets(reading.links(scene.head, text)),
                targets(reading.pictures(scene.head, stored)),
                page=id if is_gm else "",
                part=self.part,
                writable=is_gm,
                on_screen=self.seat.role == "screen",
            )
        )
