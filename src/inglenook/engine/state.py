"""What a table remembers. Each game extends these models with its own."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from operator import not_
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field, ValidatorFunctionWrapHandler, field_validator

from inglenook import limits, markdown
from inglenook.engine.boxed.typed import Worded
from inglenook.engine.faces import Face, style_of, whole_face
from inglenook.engine.model import (
    Belonging,
    Count,
    Id,
    Keyed,
    Model,
    Name,
    Phrase,
    Text,
    entry_of,
)
from inglenook.engine.notebook.pages import Page
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import Rows, derived, skimmed
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.solo.answers import YES_FACES
from inglenook.engine.stage import Notes, Scene, Stage
from inglenook.messages import N_, Message, _, verbatim

if TYPE_CHECKING:
    from inglenook.engine.play import Play


Origin = Literal["published", "reading", "stand-in"]


class HouseRules(Model):
    """The numbers and tables that a GM may change. Declare each with `house_rule`."""

    topics: ClassVar[dict[str, str]] = {}
    """For a game with many rules: the rules that open a topic, and its title, marked `N_`."""

    labelled: ClassVar[dict[str, Mapping[str, Message]]] = {}
    """By the name of a rule, or of a field of `ask`: the labels of the ids that it may hold."""

    @classmethod
    def label_of(cls, field: str, id: str) -> Message:
        """A name that the table made up stays as it is."""
        return cls.labelled.get(field, {}).get(id) or verbatim(id)

    @classmethod
    def by_topic(cls) -> dict[str, list[str]]:
        topic, grouped = "", dict[str, list[str]]()
        for rule in cls.model_fields:
            topic = cls.topics.get(rule, topic)
            grouped.setdefault(topic, []).append(rule)
        return grouped

    @classmethod
    def origin_of(cls, rule: str) -> str:
        marks = cls.model_fields[rule].json_schema_extra
        return str(marks["origin"]) if isinstance(marks, dict) else ""

    def yes_faces(self, likelihood: str) -> int:
        """How many faces of the oracle's die say yes. A game may make that a house rule."""
        return YES_FACES[likelihood]

    def objections(self) -> list[Message]:
        """The ways in which these house rules contradict a published rule."""
        return []


def house_rule(default: Any, origin: Origin, title: str, description: str) -> Any:
    """A field of the house rules. Its title and description are marked with `N_`."""
    return Field(
        default, title=title, description=description, json_schema_extra={"origin": origin}
    )


class Sheet(Worded):
    """The part of a character that travels: all that a file holds and a person may edit."""

    fight_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that one fight leaves behind, and that a preset does without."""

    worded: ClassVar[tuple[str, ...]] = ("name", "tagline")
    """The keys, at any depth, that hold free text. On a boxed sheet, that is translated."""

    name: Name = Field(title=N_("name"))
    tagline: Phrase = Field("", title=N_("tagline"))
    face: Face = Field("", title=N_("face"), exclude_if=not_)
    """A sheet that has none is shown without the key, in views and by the command line."""

    def check_against(self, rules: Any) -> list[Message]:
        """Spell names as the house rules do, refuse the impossible, and return the objections."""
        return []

    def fitted_to(self, rules: Any) -> Self:
        """This ready-made sheet, without whatever the house rules have dropped."""
        return self

    def cast_as(self, name: str) -> Self:
        """This preset under a name. Under another's, its own face would give its numbers away."""
        own = {"name": name, "face": style_of(self.face), "as_typed": []}
        return self.model_copy(update={} if name == self.name else own)

    def facts(self, rules: Any) -> dict[str, Any]:
        """The sheet with all that follows from it, as plain values."""
        return self.model_dump(mode="json")


class BaseCharacter(Sheet):
    """A sheet's place at one table. A game's Character is its Sheet and this."""

    id: Id
    seat: Id | None = None
    npc: bool = False
    hidden: bool = False
    colour: int = 0
    ready_made: str = ""
    portrait: Id | None = None
    unnumbered: Phrase = ""
    """A hidden foe's name without the number that only the GM has seen."""
    elsewhere: bool = False
    """Left out of "everyone", and of new fights."""
    page: Id | None = None
    """The person in the notebook whose stats these are."""

    def changed_from(self, before: Self, rules: Any) -> list[Message]:
        """The objections to a change. A rule that was broken already raises none."""
        standing = before.check_against(rules)
        return [reason for reason in self.check_against(rules) if reason not in standing]

    @property
    def worn_face(self) -> str:
        return whole_face(self.face or ("rogue" if self.npc else "person"), self.id)

    @property
    def can_answer(self) -> bool:
        return True

    @property
    def foe(self) -> bool:
        return self.npc

    def travel_along(self) -> None:
        """Their person has set out with the party. A game may put them on its side."""

    @property
    def belongings(self) -> Sequence[Belonging]:
        """The things on the sheet, in a game that has gear."""
        return []

    def receive(self, thing: str) -> Message | None:
        """Put a thing on the sheet, in a game that has gear, and return any objection."""
        return None

    def seen_by(self, seat: TableSeat) -> bool:
        return seat.is_gm or not self.hidden

    def played_by(self, seat: TableSeat) -> bool:
        return seat.is_gm or self.seat == seat.id

    @property
    def onlookers(self) -> str:
        """The audience for this character's numbers."""
        return GM if self.npc else ALL

    @property
    def confidants(self) -> str:
        """The audience for this character's private matters."""
        return self.seat or GM


class Request(Model):
    """A roll that the GM has asked of one character."""

    id: Id
    character: Id
    note: Phrase = ""

    def is_older_than(self, entry: int) -> bool:
        return entry_of(self.id) < entry


SheetT = TypeVar("SheetT", bound=Sheet)
CharacterT = TypeVar("CharacterT", bound=BaseCharacter)
RequestT = TypeVar("RequestT", bound=Request)


class State(Model, Generic[SheetT, CharacterT, RequestT]):
    worded: ClassVar[dict[str, str]] = {"requests": "note"}
    """The things of a `character` that may quote the box, each with the field that does."""
    handed_on: ClassVar[tuple[str, ...]] = ()
    """The fields that hold `Frozen` things by id. A command pays only for those it replaces."""

    name: Name
    rules: HouseRules
    characters: Rows[CharacterT] = {}
    presets: Rows[SheetT] = {}
    requests: Keyed[RequestT] = {}
    stage: Stage = Field(default_factory=Stage)
    pages: Rows[Page] = {}
    notes: Notes = Field(default_factory=Notes)
    paused: bool = False
    evening: Count = 1
    """The number of the one that is being played, or comes next."""
    previously: Keyed[Text] = {}
    """How the last recap begins, by its page's id. Pages show that without reading the notebook."""

    @field_validator("rules", mode="wrap")
    @classmethod
    def _share_rules(cls, given: object, read: ValidatorFunctionWrapHandler) -> Any:
        """One state hands its house rules on to the next. So a change to them makes new ones."""
        return given if isinstance(given, HouseRules) else read(given)

    @property
    def party(self) -> list[CharacterT]:
        return self.characters_who(lambda each: not each.npc)

    @property
    def present(self) -> list[CharacterT]:
        """Those of the party who are not elsewhere."""
        return self.characters_who(lambda each: not (each.npc or each.elsewhere))

    @property
    def npcs(self) -> list[CharacterT]:
        return self.characters_who(lambda each: each.npc)

    @property
    def seen(self) -> list[CharacterT]:
        """Everyone who is not hidden."""
        return self.characters_who(lambda each: not each.hidden)

    @property
    def solo(self) -> bool:
        """Whether the GM plays the only character. A game may count more as solo play."""
        return self._hero is not None

    def lone_hero(self, seats: Mapping[str, TableSeat]) -> CharacterT | None:
        """The character of someone who has the table to themselves."""
        return None if any(each.role == "player" for each in seats.values()) else self._hero

    @property
    def _hero(self) -> CharacterT | None:
        party = self.party
        return party[0] if [each.seat for each in party] == [GM] else None

    def colour_of(self, character: CharacterT) -> int:
        """A game may show that an NPC is no foe."""
        return character.colour

    def characters_who(self, are: Callable[[CharacterT], object]) -> list[CharacterT]:
        """Only these are touched, however many foes wait out of sight."""
        return [self.characters[id] for id, each in skimmed(self.characters).items() if are(each)]

    def images(self) -> set[str]:
        """The ids of all the stored pictures that the state names."""
        portraits = {each.portrait for each in skimmed(self.characters).values() if each.portrait}
        ready = {each.image for each in skimmed(self.stage.pictures).values()}
        embedded = derived(self.pages, _attached) | derived(self.stage.scenes, _attached)
        return portraits | ready | embedded | derived(self.pages, _pictured)

    def settle(self, play: "Play[Any]") -> None:
        """Put loose ends right after any command, whichever command left them."""
        self.requests = {
            id: request
            for id, request in self.requests.items()
            if request.character in self.characters
        }
        pages = skimmed(self.pages)
        self.stage.people = {
            id: presence
            for id, presence in self.stage.people.items()
            if id in pages and pages[id].kind == "person" and ALL in pages[id].known_to
        }
        for id in self.previously:
            if written := play.notebook.texts.now.get(id):
                self.previously[id] = _first_paragraphs(written.text)


AnyState = State[Any, Any, Any]


def _first_paragraphs(text: str) -> str:
    """Only whole ones, since a link or a comment that was cut in two would show what it hides."""
    paragraphs = markdown.paragraphs(text)
    ends = accumulate(len(each) + 2 for each in paragraphs)
    fitting = sum(end <= limits.PREVIOUSLY for end in ends)
    return "\n\n".join(paragraphs[:fitting])


def _attached(rows: Mapping[str, Page | Scene]) -> set[str]:
    return {image for each in rows.values() for image in each.attachments.values()}


def _pictured(pages: Mapping[str, Page]) -> set[str]:
    return {each.picture for each in pages.values() if each.picture}


def check_size(size: int) -> None:
    """Refuse a state that would take more bytes than a table may store."""
    if size > limits.STATE:
        raise Refusal(
            _(
                "A table holds at most {most} MB of characters, foes, scenes and rules. "
                "Remove some, or shorten their texts.",
                most=limits.STATE // limits.MB,
            )
        )
