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
from inglenook.engine.running_order import RunningOrder
from inglenook.engine.seat import GM
from inglenook.engine.stage import Backdrop, Picture, Stage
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
    """Only a new page takes it, and only a new scene the `chapter`."""
    chapter: Phrase = ""
    backdrop: Backdrop = ""
    """A scene takes it unless it has one."""
    filed_face: Face = ""
    """One that the file's writer chose. A page that is here already takes it if it has changed."""
    page: Phrase = ""
    """The id of the page that the file was saved from, if it says."""
    based_on: Phrase = ""
    """That page's digest at the time."""

    @property
    def within(self) -> str:
        return self.chapter if self.kind == "scene" else self.folder

    @cached_property
    def whole(self) -> WholePage:
        is_scene = self.kind == "scene"
        own = self.model_dump(
            include={*_IN_SCENES, "picture"} if is_scene else {*_IN_FILES, "face", "filed_face"}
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
    _outcome: Outcome = PrivateAttr(default_factory=Outcome)

    @property
    def outcome(self) -> Outcome:
        return self._outcome

    def run(self, play: Play[Any]) -> None:
        matches = _matches(play, self.pages)
        self._outcome = Outcome(added=matches.count(None))
        play.scatter_ids(self.outcome.added)
        ids, order = [id or play.new_id() for id in matches], play.state.stage.order
        written = {}
        for brought, id, match in zip(self.pages, ids, matches, strict=True):
            if match is None:
                _add(play, brought, id)
            if match is None or self._update(play, brought, play.notebook.find(id)):
                written[id] = brought
        check_count(len(play.state.pages))
        adventure.check_count(len(play.state.stage.scenes))
        _fit_in(play.state.stage, order, ids)
        _offer_pictures(play, written)
        self._tell(play)

    def _update(self, play: Play[Any], brought: BroughtPage, old: WholePage) -> bool:
        """Whether the page took anything from the file."""
        new, at_table = _with_pictures_of(old, brought.whole), digest(old)
        in_file = {brought.whole.head.digest, new.head.digest}
        head, texts, edited = old.head.model_copy(), old.texts, False
        if not in_file & {at_table, brought.based_on or head.digest}:
            edited = at_table not in (head.digest, brought.based_on)
            written = new.head.model_dump(include={*_IN_FILES, "source", "digest"})
            head, texts = head.model_copy(update=written), new.texts
        if brought.filed_face not in ("", head.filed_face, head.face):
            edited |= head.face != head.filed_face
            head.face = head.filed_face = brought.filed_face
        if old.is_scene and head.source:  # links follow a file that has a new number
            head.source = brought.source
        is_bare = old.is_scene and not skimmed(play.state.stage.scenes)[old.id].backdrop
        backdrop = brought.backdrop if is_bare else ""
        if (head, texts) == (old.head, old.texts) and not backdrop:
            self.outcome.unchanged += 1
            return False
        if edited and not self.overwrite:
            self.outcome.kept.append(brought.source)
            return False
        play.notebook.put(old._replace(head=head, texts=texts))
        if backdrop:
            play.state.stage.scenes[old.id].backdrop = backdrop
        self.outcome.updated += 1
        return True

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
                detail=joined([each for each in counts if each.values["n"]]),
            )


def _with_pictures_of(old: WholePage, new: WholePage) -> WholePage:
    """A note may come again without the pictures that came with it before."""
    head = new.head.model_copy()
    head.picture = head.picture or old.head.picture
    head.attachments = old.head.attachments | head.attachments
    head.digest = digest(new._replace(head=head))
    return new._replace(head=head)


def _add(play: Play[Any], brought: BroughtPage, id: str) -> None:
    play.notebook.put(brought.whole._replace(id=id), new=True)
    if brought.whole.is_scene:
        scene = play.state.stage.scenes[id]
        scene.chapter, scene.backdrop = brought.chapter, brought.backdrop


def _fit_in(stage: Stage, before: RunningOrder, ids: list[str]) -> None:
    """A new scene goes in front of the next of these that was here `before`."""
    following = None
    for id in reversed(ids):
        if id in before.numbers:
            following = id
        elif following and id in stage.scenes:
            stage.scenes[id].place = before.place_before(following, id)


def _offer_pictures(play: Play[Any], pages: dict[str, BroughtPage]) -> None:
    """They get no caption, since players read that and a file's name may be a secret."""
    found = (
        Picture(image=image, found_in=page.title)
        for page in pages.values()
        for image in filter(None, [page.picture, *page.attachments.values()])
    )
    ready = keep_ready(play, *found)
    for id, page in pages.items():
        if page.kind == "scene" and page.picture:
            play.state.stage.scenes[id].picture = ready[page.picture]


def _matches(play: Play[Any], brought: list[BroughtPage]) -> list[str | None]:
    """The page that each file is for. The surest signs go first, and no page has two files."""
    here: dict[tuple[object, ...], list[str]] = defaultdict(list)
    for id, head in skimmed(play.state.pages).items():
        for sign in _signs(id, head, False, head.folder) if head.belongs == "gm" else ():
            here[sign].append(id)
    for id, scene in skimmed(play.state.stage.scenes).items():
        head = as_page(id, scene).head
        # A file in no chapter may be for a scene in any.
        for sign in {*_signs(id, head, True, scene.chapter), *_signs(id, head, True, "")}:
            here[sign].append(id)
    signs = [_signs(it.page, it.whole.head, it.whole.is_scene, it.within) for it in brought]
    found: list[str | None] = [None] * len(brought)
    taken = set[str | None]()
    for equally_sure in zip(*signs, strict=True):
        for n, sign in enumerate(equally_sure):
            found[n] = found[n] or next((id for id in here[sign] if id not in taken), None)
            taken.add(found[n])
    return found


def _signs(id: str, head: Page, is_scene: bool, within: str) -> list[tuple[object, ...]]:
    return [
        ("id", is_scene, id, head.title),
        ("source", is_scene, head.source or id),
        ("place", is_scene, within, head.title),
    ]
