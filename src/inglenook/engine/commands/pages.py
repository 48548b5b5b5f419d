"""Making, changing and deleting pages. Writing leaves no line in the story."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits, markdown
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.edits import FieldEdit
from inglenook.engine.commands.pictures import Upload, find_picture, keep_ready
from inglenook.engine.commands.talk import of_sender, voice
from inglenook.engine.model import Count, Id, LongText, Phrase, Text
from inglenook.engine.notebook.merging import merged
from inglenook.engine.notebook.pages import (
    OWN_NOTES,
    PARTY_NOTES,
    STANDING,
    Heading,
    Page,
    Part,
    Texts,
    WholePage,
)
from inglenook.engine.notebook.renaming import rename
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.stage import Picture
from inglenook.messages import Message, _, verbatim

CHANGED = _("That part of the page has just been changed. Look again.")


def bar_to_having(pages: int) -> Message | None:
    if pages > limits.PAGES:
        return _("A notebook holds at most {most:,} pages.", most=limits.PAGES)
    return None


def check_count(pages: int) -> None:
    if reason := bar_to_having(pages):
        raise Refusal(reason)


class AddPage(Command, Heading):
    """Make a page. The GM's is known to nobody else, and a player's is private."""

    senders = ANYONE
    type: Literal["add_page"] = "add_page"
    text: LongText = Field("", description="What players may be told, in Markdown.")
    secret: LongText = Field("", description="What only the GM reads, in Markdown.")
    party: bool = Field(False, description="Everyone knows it, and may write in it.")

    def run(self, play: Play[Any]) -> None:
        head = Page.read(self.model_dump(include={*Heading.model_fields}) | self._place(play.seat))
        if head.belongs != "private":
            check_count(len(play.state.pages) + 1)
        if not play.seat.is_gm:
            _check_own_count(play)
        texts = Texts.read({"text": self.text, "secret": self.secret})
        play.notebook.put(WholePage(play.new_id(), head, texts), new=True)

    def _place(self, seat: TableSeat) -> dict[str, object]:
        if self.party:
            return {"belongs": "party", "author": seat.id, "known_to": [ALL]}
        if seat.is_gm:
            return {}
        return {"belongs": "private", "author": seat.id, "known_to": [seat.id]}


def _check_own_count(play: Play[Any]) -> None:
    shared = sum(each.author == play.seat.id for each in skimmed(play.state.pages).values())
    if shared + len(play.notebook.shelf.private_heads()) >= limits.OWN_PAGES:
        raise Refusal(_("A player may make at most {most} pages.", most=limits.OWN_PAGES))


class OnPage(Command):
    senders = ANYONE
    page: Id = Field(description="A page's id, or for the GM a scene's.")


def only_a_page(page: WholePage) -> WholePage:
    if page.is_scene:
        raise Refusal(_("That is a scene, and this can be done only to a page."))
    if page.id in STANDING:
        raise Refusal(_("Only the text of these notes can be changed."))
    return page


def write(play: Play[Any], page: WholePage, part: Part, text: str, was: str | None) -> None:
    """What others have written since `was` is kept. A boxed text is edited as it is read."""
    current, shown = page.texts.part(part), play.game.box.read_page(page).texts.part(part)
    written = text if was in (None, current, shown) else merged(was or "", text, shown)
    written = current if written == shown else written
    play.notebook.put(page._replace(texts=page.texts.but(**{part: written})))
    if page.head.belongs == "party" and current and not written:
        _tell_wiped(play, page)


def _tell_wiped(play: Play[Any], page: WholePage) -> None:
    """As with a page that is deleted, the line is there so that it can be undone."""
    told = of_sender(play, gm=_("The {gm} erases a page"), player=_("{name} erases a page"))
    play.tell(told, voice(play), detail=STANDING.get(page.id) or verbatim(page.head.title))


class WriteNotes(Command):
    """Write the sender's private notes, or the party's."""

    senders = ANYONE
    type: Literal["write_notes"] = "write_notes"
    text: Text
    party: bool = False
    was: Text | None = Field(
        None, description="The text that the sender began from. What others added since is kept."
    )

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.to_write_in(PARTY_NOTES if self.party else OWN_NOTES)
        write(play, page, "text", self.text, self.was)


class EditPage(OnPage, FieldEdit):
    """Change a page's `title`, `kind`, `folder`, `other_name`, `aliases`, `face` or its texts.

    In `text` and `secret`, what others have written since `was` is kept.
    """

    type: Literal["edit_page"] = "edit_page"

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.to_write_in(self.page)
        if self.path in (["text"], ["secret"]):
            return self._write(play, page, "text" if self.field == "text" else "secret")
        if not (page.is_scene and self.path == ["title"]):
            only_a_page(page)
        rename(play, page, self.edited(play, page.head, _Editable))

    def _write(self, play: Play[Any], page: WholePage, part: Part) -> None:
        text = Texts.read({} if self.value is None else {part: self.value}).part(part)
        was = self.was and Texts.read({part: self.was}).part(part)
        write(play, page, part, text, was)


class _Editable(Heading):
    """Names every field, for the advice that a misspelled one gets."""

    text: str
    secret: str


class TickBox(OnPage):
    """Tick a box of a checklist, or clear it."""

    type: Literal["tick_box"] = "tick_box"
    part: Part = "text"
    box: Count = Field(description="Counted from 0, within the part.")
    done: bool = True
    was: str | None = Field(None, description="Its words, so that no other box is ticked.")

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.to_write_in(self.page)
        text = page.texts.part(self.part)
        either = (markdown.boxes(each) for each in {text, play.game.box.read(text)})
        words = [boxes[self.box].words for boxes in either if self.box < len(boxes)]
        if not words or self.was not in (None, *words):
            raise Refusal(CHANGED)
        write(play, page, self.part, markdown.ticked(text, self.box, self.done), None)


class RemovePage(OnPage):
    """Delete a page. That can be undone, unless the page was private."""

    type: Literal["remove_page"] = "remove_page"

    def run(self, play: Play[Any]) -> None:
        page = only_a_page(play.notebook.to_write_in(self.page))
        if not may_remove(play.seat, page):
            raise NotYours(_("Only its author or the {gm} can delete a page.", gm=play.game.gm))
        if page.head.belongs == "private":
            play.confirm(_("A private page cannot be brought back."), _("Delete it"))
        else:
            audience = ALL if page.head.belongs == "party" else GM
            title = verbatim(page.head.title)
            play.tell(_("A page is deleted"), audience=audience, detail=title, topic=page.id)
        play.notebook.remove(page)


def may_remove(seat: TableSeat, page: WholePage) -> bool:
    is_fixed = page.is_scene or page.id in STANDING
    return not is_fixed and (seat.is_gm or page.head.author == seat.id)


class IllustratePage(OnPage):
    """Give a page one of the GM's pictures. Players can fetch it while they know the page."""

    senders = GM_ONLY
    type: Literal["illustrate_page"] = "illustrate_page"
    picture: Id | None = Field(description="Null takes the page's picture away.")

    def run(self, play: Play[Any]) -> None:
        page = only_a_page(play.notebook.find(self.page))
        image = find_picture(play, self.picture).image if self.picture else None
        _change_head(play, page, picture=image)


class AddPagePicture(Upload):
    """A page's own picture, or one to embed: by a `name` that is given, or at a `part`'s end."""

    senders = GM_ONLY
    type: Literal["add_page_picture"] = "add_page_picture"
    page: Id
    name: Phrase = ""
    part: Part | None = None

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.find(self.page)
        if page.head.belongs != "gm":
            raise Refusal(_("A page that players write takes no picture from a file."))
        keep_ready(play, Picture(image=self.image, found_in=page.head.title))
        if not (self.name or self.part):
            return _change_head(play, only_a_page(page), picture=self.image)
        # Under a name that is in use, a secret picture could take the place of a told one.
        name = self.name or f"picture-{self.image[:8]}.webp"
        _change_head(play, page, attachments=page.head.attachments | {name: self.image})
        if self.part:
            _append(play, play.notebook.find(self.page), self.part, f"![[{name}]]")


def _append(play: Play[Any], page: WholePage, part: Part, paragraph: str) -> None:
    shown = play.game.box.read_page(page).texts.part(part)
    write(play, page, part, f"{shown}\n\n{paragraph}", None)


def _change_head(play: Play[Any], page: WholePage, **fields: object) -> None:
    play.notebook.put(page._replace(head=page.head.model_copy(update=fields)))
