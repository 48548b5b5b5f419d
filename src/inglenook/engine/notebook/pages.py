"""A page has a head, which is in the state, and texts, which are read only when they are needed."""

from operator import not_
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from inglenook import limits
from inglenook.engine.boxed.typed import Worded
from inglenook.engine.faces import Face, whole_face
from inglenook.engine.model import Id, LongText, Model, Name, Phrase, Text, one_of
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.messages import _

KINDS = {
    "person": _("Person"),
    "place": _("Place"),
    "thing": _("Thing"),
    "handout": _("Handout"),
    "note": _("Note"),
}
Kind = Annotated[
    Literal["person", "place", "thing", "handout", "note"],
    one_of(KINDS, _("There is no kind of page called “{name}”.")),
]
Part = Literal["text", "secret"]
Belongs = Literal["gm", "party", "private"]

PARTY_NOTES, OWN_NOTES = "party", "notes"
STANDING = {PARTY_NOTES: _("The party’s notes"), OWN_NOTES: _("Your own notes")}
"""The pages that every table and every seat has, by their ids."""


def _tidy_path(path: str) -> str:
    steps = (" ".join(step.split()) for step in path.split("/"))
    return "/".join(filter(None, steps))


Folder = Annotated[Text, Field(max_length=limits.PATH), AfterValidator(_tidy_path)]
Attachments = dict[Text, Id]
"""Stored pictures, by the names under which a text embeds them."""


class Heading(Model):
    """The part of a page's head that a person writes."""

    title: Name
    kind: Kind = "note"
    folder: Folder = Field("", description="Folders within folders have a slash between them.")
    other_name: Phrase = Field("", description="What players know it as, in place of its title.")
    aliases: list[Name] = Field([], max_length=limits.ALIASES)
    face: Face = Field("", description="A person's, such as “person-12”.")


class Page(Heading, Worded):
    picture: Id | None = None
    """Names the stored bytes."""
    attachments: Attachments = {}
    belongs: Belongs = "gm"
    """Whose it is to write in."""
    author: Id = GM
    known_to: list[Id] = []
    """Seats' ids, or just ALL."""
    earlier_names: dict[Name, list[Id]] = {}
    """Each with those who knew the page by it. Players' own links go on leading here."""
    source: Text = ""
    """The file that it came from."""
    digest: Phrase = ""
    """Of what that file held, by which an edit at the table is told from one in the file."""
    filed_face: Face = Field("", exclude_if=not_)
    """The face that the file gave, likewise."""

    @property
    def told_name(self) -> str:
        return self.other_name or self.title

    def worn_face(self, id: str) -> str:
        """Only a person has one. `id` is this page's."""
        return whole_face(self.face, id) if self.kind == "person" else ""

    def known_by(self, seat: TableSeat) -> bool:
        return seat.is_gm or among(self.known_to, seat.id)

    def written_by(self, seat: TableSeat) -> bool:
        """Of a seat that knows it."""
        return seat.is_gm or (seat.role == "player" and self.belongs != "gm")


def among(audiences: list[str], seat: str) -> bool:
    return ALL in audiences or seat in audiences


class Texts(Model, frozen=True):
    text: LongText = Field("", description="What players may be told, in Markdown.")
    secret: LongText = Field("", description="What only the GM reads, in Markdown.")

    @model_validator(mode="after")
    def _fit_a_page(self) -> Self:
        check_length(len(self.text) + len(self.secret), limits.PAGE)
        return self

    def part(self, part: Part) -> str:
        return self.text if part == "text" else self.secret

    def but(self, **parts: str) -> "Texts":
        return Texts.read({"text": self.text, "secret": self.secret} | parts)


def check_length(length: int, most: int) -> None:
    if length > most:
        raise Refusal(_("This page may be at most {most:,} characters long.", most=most))


class WholePage(NamedTuple):
    """A page, or a scene taken as one: its text to read aloud is told, and its notes are secret."""

    id: str
    head: Page
    texts: Texts
    is_scene: bool = False

    @property
    def wording(self) -> list[str]:
        """A folder is no part of it, since all the pages in one must call it the same."""
        head = self.head
        return [head.title, self.texts.text, self.texts.secret, head.other_name, *head.aliases]
