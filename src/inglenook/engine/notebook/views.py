"""What a seat is shown of the notebook."""

from typing import Literal

from inglenook.engine.entry_view import EntryView
from inglenook.engine.notebook.pages import Belongs
from inglenook.engine.view import View, withheld

ShownKind = Literal["person", "place", "thing", "handout", "note", "scene"]


class PageTitle(View):
    id: str
    title: str
    """For a player, the name that they know it by."""
    kind: ShownKind


class Pages(View):
    pages: list[PageTitle]


class PageSummary(PageTitle):
    folder: str
    """Players are given those of their own and the party's pages."""
    picture: str | None
    face: str
    """A person's, which is shown unless they have a picture."""
    belongs: Belongs


class Contents(View):
    pages: list[PageSummary]
    total: int
    following: int | None
    """The `start` of the next few, if there are more."""
    folders: list[str]
    """The whole paths of the folders that are directly within the chosen one."""
    kinds: dict[ShownKind, int]
    """How many pages of each kind the seat knows."""


class PageView(PageSummary):
    text: str
    """In Markdown. For a player, a link to a page that they do not know is just its words."""
    links: dict[str, str]
    """The ids of the pages that links lead to, by the links' targets."""
    pictures: dict[str, str]
    """The images that are embedded, by their targets."""
    writable: bool
    removable: bool
    mentioned_in: list[PageTitle] = []
    """The first by their titles."""
    mentions: int = 0
    """How many there are in all."""
    aliases: list[str] | None = withheld()
    secret: str | None = withheld()
    """For the GM, as are those below."""
    other_name: str | None = withheld()
    known_to: list[str] | None = withheld()
    """Seats' ids, or just "all"."""
    source: str | None = withheld()
    """The file that it came from."""
    digest: str | None = withheld()
    """Of all that a file would hold of it."""


class Suggestion(PageSummary):
    link: str
    """What to write, brackets and all."""


class Suggestions(View):
    pages: list[Suggestion]


class FoundPage(PageSummary):
    excerpt: str
    """The words around the first that was found."""
    in_secret: bool


class FoundSheet(View):
    character: str
    name: str
    excerpt: str


class Found(View):
    pages: list[FoundPage]
    """Those with the words in their names come first."""
    total: int
    """Of pages."""
    sheets: list[FoundSheet]
    story: list[EntryView]
    """The newest entries, oldest first."""
