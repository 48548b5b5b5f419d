"""Many pages and scenes come in from files at once, as one step to undo."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import Field, PrivateAttr
from pydantic_core import to_json

from inglenook import limits
from inglenook.engine import adventure
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.pages import check_count
from inglenook.engine.commands.pictures import keep_ready
from inglenook.engine.faces import Face
from inglenook.engine.model import Id, LongText, Model, Name, Phrase, Text
from inglenook.engine.notebook.notebook import as_page
from inglenook.engine.notebook.pages import (
    Attachments,
    Folder,
    Page,
    Texts,
    WholePage,
    check_length,
)
from inglenook.engine.notebook.views import ShownKind
from inglenook.engine.play import Play
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import GM
from inglenook.engine.stage import Backdrop
from inglenook.messages import _, joined, plural

_IN_FILES = {"title", "kind", "folder", "other_name", "aliases", "picture", "attachments"}
_IN_SCENES = {"title", "attachments"}


def digest(page: WholePage) -> str:
    """Of all that a file holds of a page."""
    head = page.head.model_dump(include=_IN_SCENES if page.is_scene else _IN_FILES)
    head["attachments"] = sorted(head["attachments"].items())
    return hashlib.sha256(to_json([head, page.texts.text, page.texts.secret])).hexdigest()[:32]


class BroughtPage(Model):
    """For a scene, `text` is what is read aloud and `secret` its notes."""

    source: Text
    """The file's path, by which it is known when it comes again."""
    title: Name
    kind: ShownKind = "note"
    folder: Folder = ""
    text: LongText = ""
    secret: LongText = ""
    aliases: list[Name] = []
    other_name: Phrase = ""
    picture: Id | None = None
    attachments: Attachments = {}
    face: Face = ""
    """Only a new page takes it, and only a new scene the `chapter` and the `backdrop`."""
    chapter: Phrase = ""
    backdrop: Backdrop = ""
    page: Phrase = ""
    """The id of the page that the file was saved from, if it says."""
    based_on: Phrase = ""
    """That page's digest at the time."""

    @cached_property
    def whole(self) -> WholePage:
        is_scene = self.kind == "scene"
        own = self.model_dump(
            include={*_IN_SCENES, "picture"} if is_scene else {*_IN_FILES, "face"}
        )
        check_length(len(self.text) + len(self.secret), limits.PAGE)
        texts = Texts.model_construct(text=self.text, secret=self.secret)
        page = WholePage("", Page.read(own | {"source": self.source}), texts, is_scene)
        page.head.digest = digest(page)
        return page


@dataclass
class Outcome:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    kept: list[str] = field(default_factory=list)
    """The files that were left out, since their pages have been edited at the table too."""


class BringPages(Command):
    """Pages that were read from files before the table was locked. No client can send this."""

    senders = GM_ONLY
    type: Literal["bring_pages"] = "bring_pages"
    name: Name
    digest: str
    """Stands for the pages in the entry."""
    overwrite: bool = False
    pages: list[BroughtPage] = Field(exclude=True)
    seed: int = Field(exclude=True)
    """It scatters the new pages' ids."""
    _outcome: Outcome = PrivateAttr(default_factory=Outcome)

    @property
    def outcome(self) -> Outcome:
        return self._outcome

    def run(self, play: Play[Any]) -> None:
        matches = _matches(play, self.pages)
        self._outcome = Outcome(added=matches.count(None))
        play.scatter_ids(self.outcome.added, self.seed)
        new_ids = iter([play.new_id() for id in matches if id is None])
        for brought, id in zip(self.pages, matches, strict=True):
            if id is None:
                _add(play, brought, next(new_ids))
            else:
                self._update(play, brought, play.notebook.find(id))
        check_count(len(play.state.pages))
        adventure.check_count(len(play.state.stage.scenes))
        self._tell(play)

    def _update(self, play: Play[Any], brought: BroughtPage, old: WholePage) -> None:
        new, at_table = _with_pictures_of(old, brought.whole), digest(old)
        in_file = {brought.whole.head.digest, new.head.digest}
        if in_file & {at_table, brought.based_on or old.head.digest}:
            self.outcome.unchanged += 1
        elif self.overwrite or at_table in (old.head.digest, brought.based_on):
            written = new.head.model_dump(include={*_IN_FILES, "source", "digest"})
            _put(play, new._replace(id=old.id, head=old.head.model_copy(update=written)))
            self.outcome.updated += 1
        else:
            self.outcome.kept.append(brought.source)

    def _tell(self, play: Play[Any]) -> None:
        done = self.outcome
        counts = [
            plural("{n:,} new page", "{n:,} new pages", done.added),
            plural("{n:,} page updated", "{n:,} pages updated", done.updated),
        ]
        if done.added or done.updated:
            play.tell(
                _("{name} is added to the notebook", name=self.name),
                audience=GM,
                detail=joined(counts),
            )


def _with_pictures_of(old: WholePage, new: WholePage) -> WholePage:
    """A note may come again without the pictures that came with it before."""
    head = new.head.model_copy()
    head.picture = head.picture or old.head.picture
    head.attachments = old.head.attachments | head.attachments
    head.digest = digest(new._replace(head=head))
    return new._replace(head=head)


def _add(play: Play[Any], brought: BroughtPage, id: str) -> None:
    _put(play, brought.whole._replace(id=id), new=True)
    if brought.whole.is_scene:
        scene = play.state.stage.scenes[id]
        scene.chapter, scene.backdrop = brought.chapter, brought.backdrop


def _put(play: Play[Any], page: WholePage, *, new: bool = False) -> None:
    play.notebook.put(page, new=new)
    if page.is_scene and (image := page.head.picture):
        play.state.stage.scenes[page.id].picture = keep_ready(play, image)


def _matches(play: Play[Any], brought: list[BroughtPage]) -> list[str | None]:
    """The page that each file is for. The surest signs go first, and no page has two files."""
    here: dict[tuple[object, ...], list[str]] = defaultdict(list)
    heads = [(id, each, False) for id, each in skimmed(play.state.pages).items()]
    heads += [
        (id, as_page(id, it).head, True) for id, it in skimmed(play.state.stage.scenes).items()
    ]
    for id, head, is_scene in heads:
        for sign in _signs(id, head, is_scene) if head.belongs == "gm" else ():
            here[sign].append(id)
    signs = [_signs(each.page, each.whole.head, each.whole.is_scene) for each in brought]
    found: list[str | None] = [None] * len(brought)
    taken = set[str | None]()
    for equally_sure in zip(*signs, strict=True):
        for n, sign in enumerate(equally_sure):
            found[n] = found[n] or next((id for id in here[sign] if id not in taken), None)
            taken.add(found[n])
    return found


def _signs(id: str, head: Page, is_scene: bool) -> list[tuple[object, ...]]:
    return [
        ("id", is_scene, id, head.title),
        ("source", is_scene, head.source or id),
        ("place", is_scene, head.folder, head.title),
    ]
