"""What a page is found by. A player's search never looks at a secret, or at a link's target."""

from collections.abc import Iterable, Iterator
from typing import Any

from inglenook import markdown
from inglenook.engine.notebook.names import key_of
from inglenook.engine.searching import searchable
from inglenook.store.pages import Row


def indexed(row: Row) -> dict[str, Any]:
    return row._asdict() | index(row.text, row.secret)


def index(text: str, secret: str) -> dict[str, Any]:
    told = links_in(text)
    return {
        "size": len(text.encode()) + len(secret.encode()),
        "told_links": told,
        "all_links": told + links_in(secret),
        "told_words": searchable(markdown.words(text)),
        "all_words": searchable(f"{text} {secret}"),
    }


def links_in(text: str) -> str:
    """Each target on a line, after a slash."""
    found = dict.fromkeys(each.target for each in markdown.links(text))
    return "".join(f"/{key_of(each)}\n" for each in found)


def endings(names: Iterable[str]) -> tuple[str, ...]:
    """What an index of links holds if any link in it is to one of these names."""
    return tuple({f"/{key_of(each)}\n" for each in names})


def targets(links: str, ending: tuple[str, ...]) -> Iterator[str]:
    """Those in an index of links that have one of these `endings`."""
    return (each[1:-1] for each in links.splitlines(keepends=True) if each.endswith(ending))
