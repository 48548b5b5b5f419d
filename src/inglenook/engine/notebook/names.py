"""Which page a link leads to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from inglenook.engine.boxed.phrases import both_ways
from inglenook.engine.notebook.pages import Page
from inglenook.engine.rows import derived
from inglenook.engine.stage import Scene
from inglenook.engine.state import AnyState
from inglenook.engine.words import fold

_NOT_IN_A_LINK = re.compile(r"[\[\]|#^\\]")
_UPWARDS = re.compile(r"^(\.{0,2}/)+")


def linkable(name: str) -> str:
    """A name without the signs that would end a link to it."""
    return " ".join(_NOT_IN_A_LINK.sub(" ", name).split())


def key_of(target: str) -> str:
    """A name, or a link's target, as they are compared."""
    return _UPWARDS.sub("", fold(_NOT_IN_A_LINK.sub(" ", target)))


class NamedPage(NamedTuple):
    id: str
    title: str
    folder: str = ""
    others: Iterable[str] = ()


class Names:
    """A title counts before any other name. Among equals, the nearest does, and then the first."""

    def __init__(self, pages: Iterable[NamedPage]) -> None:
        self._titles: dict[str, list[NamedPage]] = defaultdict(list)
        self._others: dict[str, list[NamedPage]] = defaultdict(list)
        for page in pages:
            for title in both_ways(page.title):
                self._titles[key_of(title)].append(page)
            for name in page.others:
                self._others[key_of(name)].append(page)

    def find(self, target: str, folder: str = "") -> str | None:
        """The id of the page that is meant by a link in this folder."""
        key = key_of(target)
        found = self._titles.get(key) or self._at_path(key) or self._others.get(key)
        if not found:
            return None
        return next((each for each in found if each.folder == folder), found[0]).id

    def _at_path(self, key: str) -> list[NamedPage]:
        """A vault's own folders above the notebook's may be in a path, or the nearer ones only."""
        folders, _slash, title = key.rpartition("/")
        wanted = f"/{folders}"
        paths = [(f"/{key_of(each.folder)}", each) for each in self._titles.get(title, ())]
        exact = [each for path, each in paths if path == wanted]
        partly = (each for path, each in paths if path.endswith(wanted) or wanted.endswith(path))
        return exact or list(partly)


def every_name(page: Page) -> list[str]:
    """A boxed page that is read in another language has its English names too."""
    names = filter(None, [page.title, *page.aliases, page.other_name])
    return [*(each for name in names for each in both_ways(name)), *page.earlier_names]


def true_names(pages: Mapping[str, Page]) -> Names:
    """The GM's own pages come first, so that no player's page takes a link from one."""
    ordered = sorted(pages.items(), key=lambda each: each[1].belongs != "gm")
    return Names(NamedPage(id, it.title, it.folder, every_name(it)[1:]) for id, it in ordered)


def scene_names(scenes: Mapping[str, Scene]) -> Names:
    """A scene goes by its title, and by the name of its file."""
    filed = [(id, each.file_name) for id, each in scenes.items() if each.file_name]
    titled = [(id, each.title) for id, each in scenes.items()]
    return Names(NamedPage(id, name, _folder_of(scenes[id].source)) for id, name in titled + filed)


def _folder_of(source: str) -> str:
    return source.rpartition("/")[0]


def all_names(state: AnyState) -> list[Names]:
    """Those of the GM's notebook, in the order in which a link is tried against them."""
    return [derived(state.pages, true_names), derived(state.stage.scenes, scene_names)]


def first_found(names: Iterable[Names], target: str, folder: str = "") -> str | None:
    return next(filter(None, (each.find(target, folder) for each in names)), None)


def target_for(names: Iterable[Names], page: NamedPage, folder: str = "") -> str:
    """The shortest target that leads to the page from this folder."""
    title = linkable(page.title)
    for name in (title, *map(linkable, page.others)):
        if first_found(names, name, folder) == page.id:
            return name
    return f"{linkable(page.folder)}/{title}" if page.folder else title
