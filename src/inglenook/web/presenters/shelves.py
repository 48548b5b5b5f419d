"""Lists of pages: by kind, by folder, and what a search has found."""

from typing import NamedTuple

from inglenook import markdown
from inglenook.engine.entry_view import EntryView
from inglenook.engine.notebook.pages import KINDS, STANDING
from inglenook.engine.notebook.views import FoundSheet, PageSummary
from inglenook.messages import Message, _
from inglenook.table.notebook import searching
from inglenook.table.notebook.reading import Reader
from inglenook.web.presenters.entries import marked
from inglenook.web.presenters.formats import opening_of

STRETCH, FACES, HANDED, ABOUT = 30, 10, 5, 80
PARTY, EVERYTHING = "party", "all"

SHELVES = {
    "person": _("People"),
    "place": _("Places"),
    "thing": _("Things"),
    "handout": _("Handouts"),
    "note": _("Notes"),
    "scene": _("Scenes"),
}
KIND_NAMES = KINDS | {"scene": _("Scene")}
ICONS = {
    "person": "user",
    "place": "map-pin",
    "thing": "gem",
    "handout": "mail",
    "note": "book-open",
    "scene": "drama",
}


class PageRow(NamedTuple):
    page: PageSummary
    title: str
    about: str
    in_secret: bool = False
    """Whether `about` is from the secret part."""


class Turning(NamedTuple):
    """Where the stretches before and after this one start."""

    earlier: int | None
    later: int | None
    first: int
    last: int
    total: int


def _turning(start: int, total: int, stretch: int = STRETCH) -> Turning | None:
    end = start + stretch
    earlier, later = max(start - stretch, 0) if start else None, end if end < total else None
    if earlier is None and later is None:
        return None
    return Turning(earlier, later, min(start + 1, total), min(end, total), total)


class Shelves(NamedTuple):
    names: dict[str, Message]
    shelf: str
    is_front: bool
    """The notebook opens here, so this has the standing pages."""
    above: dict[str, str]
    """The names of the chosen folder and of those that it is in, by their paths."""
    folders: dict[str, str]
    rows: list[PageRow]
    turning: Turning | None
    handed: list[PageRow]


def shelves(reader: Reader, chosen: str, folder: str, start: int) -> Shelves:
    """Everything is listed by its folders, and one kind without them."""
    is_gm, handouts = reader.seat.is_gm, reader.contents(kind="handout", limit=HANDED)
    kinds = {kind: name for kind, name in SHELVES.items() if kind in handouts.kinds}
    whole = {EVERYTHING: _("All")}
    names = whole | kinds if is_gm else {PARTY: _("Party")} | kinds | whole
    front = next(iter(names))
    shelf = chosen if chosen in names else front
    kind, within = ("", folder) if shelf == EVERYTHING else (shelf, None)
    listed = reader.contents(kind=kind, folder=within, start=start, limit=STRETCH)
    is_front = shelf == front and not within and not start
    pages = [each for each in listed.pages if not (is_front and each.id in STANDING)]
    shows_handed = not is_gm and shelf in (PARTY, "person")
    return Shelves(
        names=names,
        shelf=shelf,
        is_front=is_front,
        above=_by_path(_down_to(within or "")),
        folders=_by_path(listed.folders if within is not None and not start else []),
        rows=_rows(reader, pages),
        turning=_turning(start, listed.total),
        handed=_rows(reader, handouts.pages) if shows_handed else [],
    )


class People(NamedTuple):
    pages: list[PageSummary]
    turning: Turning | None


def people(reader: Reader, start: int) -> People:
    listed = reader.contents(kind="person", start=start, limit=FACES)
    return People(listed.pages, _turning(start, listed.total, FACES))


def _down_to(folder: str) -> list[str]:
    steps = folder.split("/") if folder else []
    return ["/".join(steps[: n + 1]) for n in range(len(steps))]


def _by_path(paths: list[str]) -> dict[str, str]:
    return {path: path.rpartition("/")[2] for path in paths}


def _rows(reader: Reader, pages: list[PageSummary]) -> list[PageRow]:
    """Each has the first words that the seat may be told of it."""
    wholes = reader.wholes([each.id for each in pages])
    told = {each.id: reader.reading.text(each.head, each.texts.text) for each in wholes}
    return [PageRow(it, it.title, markdown.opening(told.get(it.id, ""), ABOUT)) for it in pages]


class FoundLine(NamedTuple):
    before: int
    """The story is read on from the entry after this."""
    words: str


class Findings(NamedTuple):
    rows: list[PageRow]
    turning: Turning | None
    sheets: list[tuple[FoundSheet, str]]
    """Each with its marked excerpt."""
    story: list[FoundLine]
    """The newest first."""


def found(reader: Reader, search: str, start: int) -> Findings:
    every = searching.search(reader, search, start=start, limit=STRETCH)
    return Findings(
        rows=[
            PageRow(it, marked(it.title, search), _excerpt(it.excerpt, search), it.in_secret)
            for it in every.pages
        ],
        turning=_turning(start, every.total),
        sheets=[(each, marked(each.excerpt, search)) for each in every.sheets],
        story=[_line(each, search) for each in reversed(every.story) if not each.undone],
    )


def _excerpt(text: str, search: str) -> str:
    return marked(markdown.opening(text), search)


def _line(entry: EntryView, search: str) -> FoundLine:
    parts = (it for line in entry.lines for it in (line.text, line.result, line.detail))
    return FoundLine(entry.seq - 1, marked(opening_of(" · ".join(filter(None, parts))), search))


class NewPage(NamedTuple):
    kind: str
    folder: str


def new_page(shelf: str, folder: str, is_gm: bool) -> NewPage:
    """It goes where the seat is looking. What a GM most often needs at once is a person."""
    return NewPage(shelf if shelf in KINDS else "person" if is_gm else "note", folder)
