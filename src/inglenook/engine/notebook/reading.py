"""The gate between the notebook and a seat: the pages that it knows, as it knows them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from inglenook import markdown
from inglenook.engine.notebook.names import (
    NamedPage,
    Names,
    all_names,
    every_name,
    first_found,
    linkable,
    target_for,
)
from inglenook.engine.notebook.notebook import Notebook, as_page
from inglenook.engine.notebook.pages import Page, among
from inglenook.engine.once import cached_property
from inglenook.engine.rows import derived, skimmed
from inglenook.engine.searching import searchable
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.markdown import Link


class Reading:
    """`private` holds the heads of the seat's private pages.

    Nothing that a player is given is worked out from a page that they do not know.
    """

    def __init__(
        self,
        state: AnyState,
        seat: TableSeat,
        private: Mapping[str, Page] | None = None,
        *,
        pages: Mapping[str, Page] | None = None,
    ) -> None:
        self.state, self.seat, self.private = state, seat, private or {}
        self.pages = state.pages if pages is None else pages

    @cached_property
    def known(self) -> Mapping[str, Page]:
        """Of the table's pages."""
        return self.pages if self.seat.is_gm else derived(self.pages, _known_to, self.seat.id)

    def text(self, page: Page, text: str) -> str:
        """What players write in, they are given as it is."""
        if self.seat.is_gm or page.belongs != "gm":
            return text
        return markdown.told(text, partial(self._as_known, page))

    def links(self, page: Page, shown: str) -> dict[str, str]:
        """The pages that the links in a `text` lead to, by their targets."""
        targets = dict.fromkeys(each.target for each in markdown.links(shown))
        found = (
            (each, first_found(self.names, each, folder_for(self.seat, page))) for each in targets
        )
        return {target: id for target, id in found if id}

    def pictures(self, page: Page, text: str) -> dict[str, str]:
        """The pictures that a stored text embeds, by their targets as the seat is given them."""
        embedded = (each.target for each in markdown.links(text) if each.embed)
        found = {each: page.attachments[each] for each in embedded if each in page.attachments}
        return found if self.seat.is_gm else {_file(each): each for each in found.values()}

    def may_fetch(self, image: str, notebook: Notebook) -> bool:
        """Whether the picture is that of a known page, or in a told part that the seat reads."""
        if any(each.picture == image for each in self.known.values()):
            return True
        ids = [id for id, each in self.known.items() if image in each.attachments.values()]
        stage = self.state.stage
        scene = [as_page(stage.open, stage.scenes[stage.open])] if stage.open else []
        pages = chain(scene, map(notebook.find, ids))
        return any(image in self.pictures(it.head, it.texts.text).values() for it in pages)

    def leads_to(self, page: Page, target: str) -> str | None:
        """Where a link in a page's stored text leads for this seat."""
        if self.seat.is_gm or page.belongs != "gm":
            return first_found(self.names, target, page.folder)
        return derived(self.pages, _true_names, self.seat.id).find(target, page.folder)

    def target(self, id: str, title: str, folder: str) -> str:
        """What this seat would write between the brackets."""
        scene = self.state.stage.scenes.get(id)
        return target_for(
            self.names, NamedPage(id, title, folder, [scene.file_name] if scene else [])
        )

    @cached_property
    def names(self) -> list[Names]:
        """Those that the seat itself would write."""
        if self.seat.is_gm:
            return all_names(self.state)
        return [
            derived(self.pages, _told_names, self.seat.id),
            _as_told(self.private, self.seat.id),
        ]

    def _as_known(self, within: Page, link: Link) -> Link | None:
        if link.embed and (image := within.attachments.get(link.target)):
            words = _file(image) if link.words == link.name else link.words
            return link._replace(target=_file(image), words=words)
        if (id := self.leads_to(within, link.target)) is None:
            return None
        page = self.known[id]
        return link._replace(target=linkable(page.told_name), words=_discreet(page, link.words))


def told_aloud(state: AnyState, text: str, folder: str = "") -> str:
    """Markdown of which everyone reads the same, so a link is only words."""

    names = cache(lambda: derived(state.pages, _true_names, None))

    def in_words(link: Link) -> Link:
        id = names().find(link.target, folder)
        words = _discreet(skimmed(state.pages)[id], link.words) if id else link.words
        return Link("", "" if link.is_picture and words == link.name else words)

    return markdown.told(text, in_words).strip()


def in_the_story(state: AnyState, text: str, folder: str = "") -> str:
    """The story's lines are plain text."""
    return markdown.plain(told_aloud(state, text, folder))


def _discreet(page: Page, words: str) -> str:
    """A link's words, unless they would give away any of a name that players do not know."""
    if not page.other_name:
        return words
    secret = {word for name in every_name(page) for word in _words_in(name)}
    telling = (secret - {*_words_in(page.other_name)}) & {*_words_in(words)}
    return linkable(page.other_name) if telling or words in every_name(page) else words


def _words_in(name: str) -> Iterator[str]:
    return (found[0] for found in re.finditer(r"\w+", searchable(name)))


def _file(image: str) -> str:
    """A picture's own file name may be a secret."""
    return f"{image}.webp"


def _known_to(pages: Mapping[str, Page], seat: str | None) -> dict[str, Page]:
    """None stands for anybody."""
    shared = ((id, each) for id, each in pages.items() if each.known_to)
    return {id: each for id, each in shared if seat is None or among(each.known_to, seat)}


def _true_names(pages: Mapping[str, Page], seat: str | None) -> Names:
    """Only the GM's pages count. Or a player could learn a link's target by making pages."""
    gms = ((id, each) for id, each in _known_to(pages, seat).items() if each.belongs == "gm")
    return Names(NamedPage(id, each.title, each.folder, every_name(each)[1:]) for id, each in gms)


def _told_names(pages: Mapping[str, Page], seat: str) -> Names:
    return _as_told(_known_to(pages, seat), seat)


def _as_told(pages: Mapping[str, Page], seat: str) -> Names:
    def named(id: str, page: Page) -> NamedPage:
        earlier = [name for name, knew in page.earlier_names.items() if among(knew, seat)]
        if page.belongs == "gm":
            return NamedPage(id, page.told_name, "", earlier)
        return NamedPage(id, page.title, page.folder, [*page.aliases, *earlier])

    ordered = sorted(pages.items(), key=lambda each: each[1].belongs != "gm")
    return Names(named(id, page) for id, page in ordered)


class Listed(NamedTuple):
    """One line of a seat's list of pages. They sort by their titles."""

    order: str
    id: str
    title: str
    kind: str
    folder: str
    picture: str | None
    belongs: str
    names: str
    """All that the seat knows it by, as a search compares them."""
    face: str = ""


def listed(seat: TableSeat, id: str, page: Page, kind: str = "") -> Listed:
    title = page.title if seat.is_gm else page.told_name
    others = [page.other_name, *page.aliases] if seat.is_gm or page.belongs != "gm" else []
    order = searchable(title)
    names = " ".join([order, *map(searchable, filter(None, others))])
    folder = folder_for(seat, page)
    kind, face = kind or page.kind, page.worn_face(id)
    return Listed(order, id, title, kind, folder, page.picture, page.belongs, names, face)


def folder_for(seat: TableSeat, page: Page) -> str:
    """The name of one of the GM's folders could give a secret away."""
    return page.folder if seat.is_gm or page.belongs != "gm" else ""
