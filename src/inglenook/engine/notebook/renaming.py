"""Links follow a page that is renamed or moved, and keep their words."""

from functools import partial
from typing import Any

from inglenook import limits, markdown
from inglenook.engine.notebook.names import NamedPage, Names, all_names, first_found, target_for
from inglenook.engine.notebook.pages import Page, WholePage
from inglenook.engine.play import Play
from inglenook.engine.rows import skimmed


def rename(play: Play[Any], old: WholePage, head: Page) -> None:
    """Give the page this head. Only the GM's texts are rewritten, since a title may be secret."""
    before = all_names(play.state) if play.seat.is_gm else []
    play.notebook.put(old._replace(head=_remembering(old.head, head)))
    if before and (head.title, head.folder) != (old.head.title, old.head.folder):
        follow(play, NamedPage(old.id, head.title, head.folder), old.head.title, before)


def follow(play: Play[Any], page: NamedPage, old_title: str, before: list[Names]) -> None:
    """Point at the page all the links that led there by its title, among the names `before`."""
    after = all_names(play.state)

    def target(folder: str, link: markdown.Link) -> str | None:
        led_here = first_found(before, link.target, folder) == page.id
        by_title = Names([NamedPage(page.id, old_title)]).find(link.target) == page.id
        return target_for(after, page, folder) if led_here and by_title else None

    scenes = skimmed(play.state.stage.scenes).items()
    linking = [id for id, each in scenes if "[" in each.read_aloud or "[" in each.notes]
    for id in [*play.notebook.shelf.linking_to([old_title]), *linking]:
        other = play.notebook.get(id)
        if other and other.head.belongs == "gm":
            following = partial(target, other.head.folder)
            parts = {part: markdown.relinked(text, following) for part, text in other.texts}
            if parts != dict(other.texts):
                play.notebook.put(other._replace(texts=other.texts.but(**parts)))


def _remembering(old: Page, new: Page) -> Page:
    earlier = dict(old.earlier_names)
    if new.title != old.title:
        earlier.setdefault(old.title, [])
    if new.told_name != old.told_name:
        earlier[old.told_name] = sorted({*earlier.get(old.told_name, ()), *old.known_to})
    return new.model_copy(update={"earlier_names": dict([*earlier.items()][-limits.ALIASES :])})
