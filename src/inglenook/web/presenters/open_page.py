"""One page of the notebook: to read, to edit, or as players would get it."""

from collections.abc import Mapping
from typing import NamedTuple

from inglenook.engine.notebook.pages import STANDING, among
from inglenook.engine.notebook.views import PageView
from inglenook.engine.seat import ALL, TableSeat
from inglenook.messages import Message, _, joined, listed
from inglenook.table.notebook.reading import Reader
from inglenook.web.presenters.passages import Passage, Source, passage, targets
from inglenook.web.presenters.shelves import KIND_NAMES

Seats = Mapping[str, TableSeat]


class Opened(NamedTuple):
    page: PageView
    label: Message | None
    told: Passage
    secret: Passage | None
    may_share: bool
    unlisted: int
    """How many more pages mention it."""


def opened(reader: Reader, page: PageView, seats: Seats) -> Opened:
    told = _source(reader, page)._replace(writable=page.writable)
    secret = page.secret and passage(told._replace(text=page.secret, part="secret"))
    return Opened(
        page=page,
        label=joined([KIND_NAMES[page.kind], _who_knows(page, seats)]),
        told=passage(told),
        secret=secret or None,
        may_share=may_share(page, reader.seat),
        unlisted=page.mentions - len(page.mentioned_in),
    )


def _source(reader: Reader, page: PageView) -> Source:
    links, pictures = targets(page.links), targets(page.pictures)
    return Source(reader.table.id, page.text, links, pictures, page.id)


def _who_knows(page: PageView, seats: Seats) -> Message | None:
    """No player learns who else knows one of the GM's pages."""
    if page.belongs != "gm":
        return _("Everyone writes here") if page.belongs == "party" else _("Only you")
    if page.known_to is None or page.kind == "scene":
        return None
    if ALL in page.known_to:
        return _("Known to everyone")
    names = [seats[id].name for id in page.known_to if id in seats]
    return _("Known to {names}", names=listed(names)) if names else _("Known to nobody")


def may_share(page: PageView, seat: TableSeat) -> bool:
    return seat.is_gm and page.belongs == "gm" and page.kind != "scene"


class Sharing(NamedTuple):
    page: PageView
    """As players would get it."""
    told: Passage
    players: list[tuple[TableSeat, bool]]
    """Each with whether they know it."""
    all_know: bool
    any_knows: bool


def sharing(reader: Reader, page: PageView, seats: Seats) -> Sharing:
    theirs, known_to = reader.preview(page.id), page.known_to or []
    return Sharing(
        page=theirs,
        told=passage(_source(reader, theirs)._replace(looks_only=True)),
        players=[(it, among(known_to, it.id)) for it in seats.values() if it.role == "player"],
        all_know=ALL in known_to,
        any_knows=bool(known_to),
    )


class Editing(NamedTuple):
    page: PageView
    has_title: bool
    has_heading: bool
    """A kind and a folder."""
    has_secret: bool


def editing(page: PageView, seat: TableSeat) -> Editing:
    has_title = page.id not in STANDING
    has_secret = seat.is_gm and page.belongs == "gm"
    return Editing(page, has_title, has_title and page.kind != "scene", has_secret)
