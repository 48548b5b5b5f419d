"""A seat's notebook: its list of pages, one page, and suggestions for a link."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from time import sleep
from typing import TypeVar

from inglenook import limits
from inglenook.engine.boxed.phrases import as_stored
from inglenook.engine.boxed.reading import as_read
from inglenook.engine.commands.pages import may_remove
from inglenook.engine.notebook import bringing
from inglenook.engine.notebook.names import every_name, linkable
from inglenook.engine.notebook.notebook import as_page, standing
from inglenook.engine.notebook.pages import OWN_NOTES, PARTY_NOTES, STANDING, Page, WholePage
from inglenook.engine.notebook.reading import Listed, Reading, listed
from inglenook.engine.notebook.views import (
    Contents,
    PageSummary,
    PageTitle,
    PageView,
    Suggestion,
    Suggestions,
)
from inglenook.engine.rows import derived
from inglenook.engine.running_order import RunningOrder
from inglenook.engine.searching import searchable, words_of
from inglenook.engine.seat import ALL, EVERY_PLAYER, TableSeat
from inglenook.engine.stage import Scene
from inglenook.store import page_index, pages
from inglenook.store.pages import TABLES_OWN
from inglenook.table.search import GIVE_WAY, check_search
from inglenook.table.table import StoredTable

T = TypeVar("T")

STRETCH = 2_000  # pages that are looked through in one transaction
BATCH = 20  # pages that are read in one
FEW = 500  # a seat that knows no more pages than this has them looked up by id
MENTIONS = 100  # that are listed


class Reader:
    """Make one for each request: its list of pages is that of the moment when it was made."""

    def __init__(self, table: StoredTable, seat: TableSeat, *, for_files: bool = False) -> None:
        """Files keep the English of boxed pages."""
        self.table, self.seat, self._for_files = table, seat, for_files
        with table.reading() as transaction:
            state, self.game = transaction.state, transaction.game
            transaction.check_seated(seat)
            private = transaction.shelf(seat).private_heads()
        self.reading = Reading(state if for_files else as_read(self.game.box, state), seat, private)

    def listing(self) -> list[Listed]:
        """Standing pages with anything in them, private ones, the table's, and then scenes."""
        reading, state = self.reading, self.reading.state
        own = [listed(self.seat, id, it) for id, it in reading.private.items() if id != OWN_NOTES]
        written = {PARTY_NOTES: state.notes.party, OWN_NOTES: OWN_NOTES in reading.private}
        fixed = [self._listed(id, standing(id, self.seat)) for id in written if written[id]]
        known = derived(state.pages, _known, self.seat)
        scenes = derived(state.stage.scenes, _scenes) if self.seat.is_gm else []
        return [*fixed, *sorted(own), *known, *scenes]

    def titles(self) -> list[PageTitle]:
        return list(map(title_of, self.listing()))

    def contents(
        self, *, kind: str = "", folder: str | None = None, start: int = 0, limit: int = 50
    ) -> Contents:
        """Some of the pages of one kind, or directly in one folder. The topmost folder is ""."""
        every, start = self.listing(), max(start, 0)
        of_kind = [each for each in every if kind in ("", each.kind)]
        chosen = [each for each in of_kind if folder in (None, each.folder)]
        counts = Counter(each.kind for each in every)
        return Contents.model_validate(
            {
                "pages": [summary_of(each) for each in chosen[start : start + limit]],
                "total": len(chosen),
                "following": start + limit if start + limit < len(chosen) else None,
                "folders": _within(folder or "", {each.folder for each in of_kind}),
                "kinds": counts,
            }
        )

    def page(self, id: str) -> PageView:
        """Raises `NoSuchPage` for one that the seat does not know."""
        page = self.whole(id)
        mentions = self._mentioning(page)
        found = {"mentioned_in": [*map(title_of, mentions[:MENTIONS])], "mentions": len(mentions)}
        return self._view(self.reading, page).model_copy(update=found)

    def preview(self, id: str) -> PageView:
        """For the GM: the page as everyone would get it."""
        page = self.whole(id)
        if not self.seat.is_gm:
            return self._view(self.reading, page)
        known = dict(Reading(self.reading.state, EVERY_PLAYER).known)
        if not page.is_scene:
            known[id] = page.head.model_copy(update={"known_to": [ALL]})
        return self._view(Reading(self.reading.state, EVERY_PLAYER, pages=known), page)

    def everything(self) -> Iterator[PageView]:
        """Without their mentions."""
        ids = [each.id for each in self.listing()]
        return (self._view(self.reading, each) for each in self.wholes(ids))

    def suggestions(self, typed: str, *, within: str = "", limit: int = 8) -> Suggestions:
        """For a link in the page `within`. In one that players write, the GM gets their names."""
        check_search(typed)
        reading, every = self.reading, self.listing()
        head = standing(within, self.seat) if within in STANDING else reading.known.get(within)
        if self.seat.is_gm and head and head.belongs == "party":
            reading = Reading(reading.state, EVERY_PLAYER)
            every = derived(reading.pages, _known, EVERY_PLAYER)
        words, start = words_of(typed), searchable(typed.strip())
        found = [each for each in named(every, words) if each.id not in STANDING]
        found.sort(key=lambda each: not each.order.startswith(start))
        return Suggestions(pages=[_suggestion(reading, each) for each in found[:limit]])

    def whole(self, id: str) -> WholePage:
        """With its secrets. It is for `Reading`, and never to be shown as it is."""
        with self.table.reading() as transaction:
            return self._as_read(transaction.notebook(self.seat).find(id))

    def wholes(self, ids: Sequence[str]) -> Iterator[WholePage]:
        """Those that the seat still knows."""
        for start in range(0, len(ids), BATCH):
            with self.table.reading() as transaction:
                notebook = transaction.notebook(self.seat)
                batch = list(map(notebook.get, ids[start : start + BATCH]))
            yield from map(self._as_read, filter(None, batch))

    def looking_through(self, look: Callable[..., list[T]]) -> Iterator[T]:
        """All that `look` finds in the table's pages and the seat's. Play goes on in between."""
        known = self.reading.known
        few = pages.Stretch(among=(*known,)) if len(known) <= FEW else None
        for owner, at_once in ((TABLES_OWN, few), (self.seat.id, None)):
            after: str | None = ""
            while after is not None:
                with self.table.database.reading() as connection:
                    at = (connection, self.table.id, owner)
                    stretch = at_once or pages.stretch(*at, after, STRETCH)
                    found = look(*at, stretch)
                yield from found
                if after := stretch.last:
                    sleep(GIVE_WAY)

    def _as_read(self, page: WholePage) -> WholePage:
        return page if self._for_files else self.game.box.read_page(page)

    def _listed(self, id: str, head: Page) -> Listed:
        """A standing page has its title in the reader's language."""
        title = {"title": str(STANDING[id])}
        return listed(self.seat, id, head.model_copy(update=title))

    def _view(self, reading: Reading, page: WholePage) -> PageView:
        id, head, texts, is_scene = page
        seat, text = reading.seat, reading.text(head, texts.text)
        secret = texts.secret if seat.is_gm else ""
        shown = listed(seat, id, head, "scene" if is_scene else "")
        fields = dict(summary_of(self._listed(id, head) if id in STANDING else shown)) | {
            "text": text,
            "links": reading.links(head, text) | reading.links(head, secret),
            "pictures": reading.pictures(head, texts.text) | reading.pictures(head, secret),
            "writable": head.written_by(seat),
            "removable": may_remove(seat, page),
            "aliases": head.aliases if head.written_by(seat) else None,
        }
        if seat.is_gm:
            fields |= head.model_dump(include={"other_name", "known_to", "source"})
            fields |= {"secret": secret, "digest": bringing.digest(page)}
        if is_scene and (scene := reading.state.stage.scenes.get(id)):
            picture = reading.state.stage.pictures.get(scene.picture or "")
            fields["picture"] = picture.image if picture else None
        return PageView.model_validate(fields)

    def _mentioning(self, page: WholePage) -> list[Listed]:
        reading, state = self.reading, self.reading.state
        endings = page_index.endings(every_name(page.head))
        index: pages.Index = "all_links" if self.seat.is_gm else "told_links"
        heads = {**reading.known, **reading.private, PARTY_NOTES: standing(PARTY_NOTES, self.seat)}
        linking = dict(self.looking_through(partial(pages.linking, index=index, endings=endings)))
        linking[PARTY_NOTES] = page_index.links_in(state.notes.party)
        if self.seat.is_gm:
            for id, links in derived(state.stage.scenes, _scene_links).items():
                if any(each in links for each in endings):
                    linking[id], heads[id] = links, as_page(id, state.stage.scenes[id]).head

        def leads_here(id: str) -> bool:
            targets = page_index.targets(linking[id], endings)
            return any(reading.leads_to(heads[id], each) == page.id for each in targets)

        found = {id for id in linking.keys() & heads.keys() - {page.id} if leads_here(id)}
        return [each for each in self.listing() if each.id in found]


def _known(pages: Mapping[str, Page], seat: TableSeat) -> list[Listed]:
    return sorted(listed(seat, id, each) for id, each in pages.items() if each.known_by(seat))


def _scenes(scenes: Mapping[str, Scene]) -> list[Listed]:
    titles = (
        (id, scenes[id].title, searchable(scenes[id].title)) for id in RunningOrder(scenes).ids
    )
    return [Listed(key, id, title, "scene", "", None, "gm", key) for id, title, key in titles]


def _scene_links(scenes: Mapping[str, Scene]) -> dict[str, str]:
    return {id: _links_in_scene(each.read_aloud, each.notes) for id, each in scenes.items()}


@lru_cache(maxsize=limits.SCENES)
def _links_in_scene(read_aloud: str, notes: str) -> str:
    """When one scene changes, the others are not read again."""
    return page_index.links_in(read_aloud) + page_index.links_in(notes)


def _within(folder: str, paths: set[str]) -> list[str]:
    above = f"{folder}/" if folder else ""
    below = (each.removeprefix(above) for each in paths if each and each.startswith(above))
    return sorted({above + each.partition("/")[0] for each in below}, key=searchable)


def _suggestion(reading: Reading, page: Listed) -> Suggestion:
    """A boxed page is linked to by its English title, which leads there in every language."""
    title = as_stored(page.title)
    target = reading.target(page.id, title, page.folder)
    link = f"[[{target}]]" if title == page.title else f"[[{target}|{linkable(page.title)}]]"
    return Suggestion(**dict(summary_of(page)), link=link)


def named(every: list[Listed], words: list[str]) -> list[Listed]:
    """Those whose names hold every word."""
    for word in words:
        every = [each for each in every if word in each.names]
    return every


def title_of(page: Listed) -> PageTitle:
    return PageTitle.model_validate({"id": page.id, "title": page.title, "kind": page.kind})


def summary_of(page: Listed) -> PageSummary:
    return PageSummary(**{name: getattr(page, name) for name in PageSummary.model_fields})
