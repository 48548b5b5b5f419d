"""Letting players know a page, or something on it."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits, markdown
from inglenook.dice import notation
from inglenook.engine.command import GM_ONLY, RollCommand
from inglenook.engine.commands.cast import find_seat
from inglenook.engine.commands.pages import CHANGED, OnPage, only_a_page
from inglenook.engine.commands.talk import of_sender, voice
from inglenook.engine.model import Count, Id
from inglenook.engine.notebook.pages import Page, Part, WholePage, among
from inglenook.engine.notebook.reading import Reading, in_the_story, told_aloud
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.messages import Message, _, in_notation, listed, verbatim


def share(play: Play[Any], page: WholePage, to: list[str]) -> list[str]:
    """Make a page known to these audiences, and give those to whom it is new. It tells nothing."""
    knew = page.head.known_to
    new = [each for each in to if not among(knew, each)]
    if new:
        _set_known(play, page, [ALL] if ALL in new else [*knew, *new])
    return new


def _set_known(play: Play[Any], page: WholePage, known_to: list[str]) -> None:
    play.notebook.put(page._replace(head=page.head.model_copy(update={"known_to": known_to})))


def announce(
    play: Play[Any], page: WholePage, to: list[str], text: Message, said: str = ""
) -> None:
    """Each audience hears by itself, so that none learns who else knows the page."""
    for audience in to:
        whom = None if audience == ALL else _("for {name}", name=play.seats[audience].name)
        play.tell(
            text.with_values(gm=play.game.gm, page=page.head.told_name),
            about=[
                each for each in play.state.seen if not each.npc and audience in (ALL, each.seat)
            ],
            audience=audience,
            detail=verbatim(said) if said else whom,
            news="handout",
            topic=page.id,
        )


def _gms(page: WholePage) -> WholePage:
    if page.head.belongs != "gm":
        raise Refusal(_("A page that players write stays with those whom it was made for."))
    return page


class ForSeats(OnPage):
    senders = GM_ONLY
    to: list[Id] | None = Field(
        None, max_length=limits.SEATS, description="Seats' ids. By default, all."
    )

    def found(self, play: Play[Any]) -> WholePage:
        return only_a_page(_gms(play.notebook.find(self.page)))

    def audiences(self, play: Play[Any]) -> list[str]:
        if self.to is None:
            return [ALL]
        if not self.to:
            raise Refusal(_("Choose at least one player."))
        return [id for id in dict.fromkeys(self.to) if not find_seat(play, id).is_gm]


class SharePage(ForSeats):
    """Make a page known to some seats, or to all. They never receive its secret part."""

    type: Literal["share_page"] = "share_page"

    def run(self, play: Play[Any]) -> None:
        page = self.found(play)
        new = share(play, page, self.audiences(play))
        if page.head.kind == "handout":
            announce(play, page, new, _("The {gm} hands over “{page}”"))
        else:
            announce(play, page, new, _("The {gm} shares “{page}”"))


class TakeBackPage(ForSeats):
    """Take a page out of some seats' notebooks, or of all."""

    type: Literal["take_back_page"] = "take_back_page"

    def run(self, play: Play[Any]) -> None:
        page, losing = self.found(play), self.audiences(play)
        players = [id for id, each in play.seats.items() if each.role == "player"]
        knew = players if ALL in page.head.known_to else page.head.known_to
        if not (page.head.known_to if self.to is None else {*losing} & {*knew}):
            return
        _set_known(play, page, [each for each in knew if not among(losing, each)])
        names = listed(play.seats[id].name for id in self.to or ())
        play.tell(
            _("“{page}” is taken back", page=page.head.title),
            audience=GM,
            detail=_("from {names}", names=names) if self.to else None,
            topic=page.id,
        )


class TellParagraph(OnPage):
    """Move a paragraph from the secret part to the told one, and tell those who know the page."""

    senders = GM_ONLY
    type: Literal["tell_paragraph"] = "tell_paragraph"
    paragraph: Count = Field(description="Counted from 0, within the secret part.")
    was: str | None = Field(None, description="Its Markdown, so that no other one is told.")

    def run(self, play: Play[Any]) -> None:
        page = self._in_one_language(play)
        paragraphs = markdown.paragraphs(page.texts.secret)
        told = "".join(paragraphs[self.paragraph : self.paragraph + 1])
        if not told or self.was not in (None, told, play.game.box.read(told)):
            raise Refusal(CHANGED)
        secret = _without(page.texts.secret, paragraphs, self.paragraph)
        texts = page.texts.but(text=f"{page.texts.text}\n\n{told}", secret=secret)
        if told not in markdown.without_comments(texts.text):
            raise Refusal(_("The players’ part ends in an unfinished comment. Close that first."))
        play.notebook.put(page._replace(texts=texts))
        self._tell(play, page, in_the_story(play.state, told, page.head.folder))

    def _in_one_language(self, play: Play[Any]) -> WholePage:
        """If the GM has written in one part of a boxed page, the other is taken as they read it."""
        page, box = _gms(play.notebook.find(self.page)), play.game.box
        if box.holds(page.texts.text) and box.holds(page.texts.secret):
            return page
        return page._replace(texts=box.read_page(page).texts)

    def _tell(self, play: Play[Any], page: WholePage, words: str) -> None:
        hearing = [each for each in page.head.known_to if each == ALL or each in play.seats]
        if page.id == play.state.stage.open:
            play.tell(verbatim(words), kind="narration", topic=page.id)
        elif hearing:
            more = _("The {gm} tells more of “{page}”")
            announce(play, page, hearing, more, markdown.opening(words, limits.TEXT))
        else:
            moved = _("More of “{page}” may now be told", page=page.head.title)
            play.tell(moved, audience=GM, topic=page.id)


def _without(text: str, paragraphs: list[str], number: int) -> str:
    """A paragraph with a comment inside it stays where it is, or the comment would be lost."""
    start = end = 0
    for paragraph in paragraphs[: number + 1]:
        if (start := text.find(paragraph, end)) >= 0:
            end = start + len(paragraph)
    return text if start < 0 else text[:start] + text[end:].lstrip("\n")


class RollOnPage(OnPage, RollCommand):
    """Roll on a page's table or list, and tell the row. Its plain dice are a `roll`."""

    type: Literal["roll_on_page"] = "roll_on_page"
    part: Part = "text"
    table: Count = Field(0, description="Counted from 0, among the part's tables and lists.")

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.find(self.page)
        tables = markdown.rollables(self._text(play, page))
        if self.table >= len(tables):
            raise Refusal(_("That page has no such table or list."))
        table = tables[self.table]
        roll = notation.roll(table.dice, self.dice_for(play))
        row = table.row(roll.total)
        self.tell(
            play,
            self._rolling(play, page.head).with_values(dice=in_notation(roll.read_as)),
            voice(play),
            dice=roll.dice,
            result=verbatim(roll.total),
            detail=verbatim(row[: limits.TEXT])
            if row
            else _("That list has no row for this roll."),
        )

    def _text(self, play: Play[Any], page: WholePage) -> str:
        text = page.texts.part(self.part) if play.seat.is_gm or self.part == "text" else ""
        if not play.seat.is_gm:
            return Reading(play.state, play.seat).text(page.head, text)
        return told_aloud(play.state, text, page.head.folder) if self.audience == ALL else text

    def _rolling(self, play: Play[Any], page: Page) -> Message:
        """The page is named only if all who hear know it."""
        is_known = ALL in page.known_to or (self.audience != ALL and page.belongs != "private")
        if not is_known:
            return of_sender(play, gm=_("The {gm} rolls {dice}"), player=_("{name} rolls {dice}"))
        return of_sender(
            play,
            gm=_("The {gm} rolls {dice} on “{page}”", page=page.told_name),
            player=_("{name} rolls {dice} on “{page}”", page=page.told_name),
        )
