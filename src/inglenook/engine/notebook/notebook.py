"""One way to any page, wherever it is kept: the table's, a seat's own, or a scene."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from inglenook import limits
from inglenook.engine.boxed.phrases import Phrases, as_message
from inglenook.engine.notebook.pages import (
    OWN_NOTES,
    PARTY_NOTES,
    STANDING,
    Page,
    Texts,
    WholePage,
    check_length,
)
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import ALL, TableSeat
from inglenook.engine.stage import Scene
from inglenook.engine.state import AnyState
from inglenook.messages import _

T = TypeVar("T")


class NoSuchPage(Refusal):
    """A page that a seat does not know is refused like one that is not there."""


class Shelf:
    """What is stored of a notebook outside the state, for one seat. A trial's is this empty one."""

    def texts(self, id: str) -> Texts | None:
        return None

    def private(self, id: str) -> WholePage | None:
        return None

    def private_heads(self) -> dict[str, Page]:
        return {}

    def linking_to(self, names: Iterable[str]) -> list[str]:
        """The table's pages with a link that may be to one of these names."""
        return []


class OnDemand(Generic[T]):
    """Rows that are read when they are first touched. None stands for one that is not there."""

    def __init__(self, read: Callable[[str], T | None]) -> None:
        self._read = read
        self.before: dict[str, T | None] = {}
        self.now: dict[str, T | None] = {}

    def get(self, id: str) -> T | None:
        if id not in self.now:
            self.before[id] = self.now[id] = self._read(id)
        return self.now[id]

    def put(self, id: str, row: T | None, *, new: bool = False) -> None:
        if new:
            self.before[id] = None
        else:
            self.get(id)
        self.now[id] = row

    def changed(self) -> dict[str, T | None]:
        return {id: row for id, row in self.now.items() if row != self.before[id]}


class Notebook:
    """It gives whole pages, secrets and all. What a seat is shown of one is up to `Reading`."""

    def __init__(self, state: AnyState, seat: TableSeat, shelf: Shelf, boxed: Phrases) -> None:
        self._state, self._seat, self.shelf, self._boxed = state, seat, shelf, boxed
        self.typed: set[str] = set()
        """The `as_typed` of every page that has been found or put."""
        self.texts, self.private = OnDemand(shelf.texts), OnDemand(shelf.private)
        self.was_private = False
        """Whether a private page was opened. If so, the journal keeps no word of the command."""

    def find(self, id: str) -> WholePage:
        """A page that the seat knows. Change it only by `put`."""
        if (page := self.get(id)) is None:
            raise NoSuchPage(_("That page is not in the notebook."))
        self.typed.update(page.head.as_typed)
        return page

    def to_write_in(self, id: str) -> WholePage:
        page = self.find(id)
        if not page.head.written_by(self._seat):
            raise NotYours(_("You cannot write on that page."))
        return page

    def get(self, id: str) -> WholePage | None:
        state, seat = self._state, self._seat
        if id == PARTY_NOTES:
            return WholePage(id, standing(id, seat), Texts(text=state.notes.party))
        if (head := skimmed(state.pages).get(id)) and head.known_by(seat):
            return WholePage(id, head, self.texts.get(id) or Texts())
        if (scene := skimmed(state.stage.scenes).get(id)) and seat.is_gm:
            return as_page(id, scene)
        own = self.private.get(id)
        if id == OWN_NOTES and seat.role != "screen":
            own = WholePage(id, standing(id, seat), own.texts if own else Texts())
        self.was_private |= own is not None
        return own

    def put(self, page: WholePage, *, new: bool = False) -> None:
        if page.head.belongs != "gm":
            _check_players_page(page)
        id, head, texts, is_scene = page = self._marked(page, None if new else self.get(page.id))
        if is_scene:
            self._put_scene(page)
        elif id == PARTY_NOTES:  # every view shows them, so they are in the state
            self._state.notes.party = texts.text
        elif head.belongs == "private":
            self.was_private = True
            self.private.put(id, None if id == OWN_NOTES and not texts.text else page, new=new)
        else:
            self._state.pages[id] = head
            self.texts.put(id, texts, new=new)

    def put_scene(self, id: str, scene: Scene) -> None:
        scenes = self._state.stage.scenes
        old = as_page(id, scenes[id]) if id in scenes else None
        scene.as_typed = self._marked(as_page(id, scene), old).head.as_typed
        scenes[id] = scene

    def _marked(self, page: WholePage, old: WholePage | None) -> WholePage:
        """With a note of the box's phrases that have been typed into it."""
        is_unchanged = page.wording == old.wording if old else self._is_a_copy(page)
        if is_unchanged:
            return page
        typed = page.head.typed_in(self._boxed, page.wording, old.wording if old else ())
        self.typed.update(typed)
        marks = {"as_typed": typed if page.head.belongs == "gm" else []}
        return page._replace(head=page.head.model_copy(update=marks))

    def _is_a_copy(self, page: WholePage) -> bool:
        """Files hold only words. One part may be the box's by chance, but not two of the three."""
        parts = page.head.title, page.texts.text, page.texts.secret
        return sum(as_message(each, self._boxed) is not None for each in parts) >= 2

    def remove(self, page: WholePage) -> None:
        if page.head.belongs == "private":
            self.private.put(page.id, None)
        else:
            del self._state.pages[page.id]
            self.texts.put(page.id, None)

    def _put_scene(self, page: WholePage) -> None:
        scenes = self._state.stage.scenes
        kept = page.head.model_dump(
            include={"title", "attachments", "source", "digest", "as_typed"}
        )
        written = {"read_aloud": page.texts.text, "notes": page.texts.secret}
        old = scenes[page.id].model_dump() if page.id in scenes else {}
        scenes[page.id] = Scene.read(old | kept | written)


def standing(id: str, seat: TableSeat) -> Page:
    title = STANDING[id].english
    if id == PARTY_NOTES:
        return Page(title=title, belongs="party", known_to=[ALL])
    return Page(title=title, belongs="private", author=seat.id, known_to=[seat.id])


def as_page(id: str, scene: Scene) -> WholePage:
    head = Page(
        title=scene.title, attachments=scene.attachments, source=scene.source, digest=scene.digest
    )
    head.as_typed = scene.as_typed
    head.earlier_names = {scene.file_name: []} if scene.file_name else {}
    texts = Texts.model_construct(text=scene.read_aloud, secret=scene.notes)
    return WholePage(id, head, texts, is_scene=True)


def _check_players_page(page: WholePage) -> None:
    check_length(len(page.texts.text), limits.TEXT)
    if page.texts.secret or page.head.other_name:
        raise Refusal(_("A page that players write has no secret part, and no other name."))
