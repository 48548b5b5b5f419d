"""All that a rule may touch while one command runs."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack

from inglenook.dice.sources import Dice
from inglenook.engine.boxed.telling import Retelling
from inglenook.engine.boxed.typed import Worded, is_typed
from inglenook.engine.faces import PERSON
from inglenook.engine.model import Values
from inglenook.engine.notebook.notebook import Notebook, Shelf
from inglenook.engine.objections import Insist, Objections
from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.engine.rows import derived, skimmed
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.state import AnyState, BaseCharacter, CharacterT, State
from inglenook.engine.story import PARTS, SPOKEN, Line, Person, Telling
from inglenook.messages import Message, _

if TYPE_CHECKING:
    from inglenook.engine.game import AnyGame

T = TypeVar("T")
S_co = TypeVar("S_co", bound=AnyState, covariant=True)

_FAR_APART = range(10**8, 10**9)  # the numbers in scattered ids


class Play(Generic[S_co]):
    """The sender, their dice, and a state that is safe to change. No clock and no I/O."""

    def __init__(
        self,
        game: "AnyGame",
        state: S_co,
        seat: TableSeat,
        seats: Mapping[str, TableSeat],
        *,
        seq: int,
        dice: Dice,
        table_dice: Dice,
        insist: Insist = False,
        shelf: Shelf | None = None,
        seed: int = 0,
    ) -> None:
        self.game, self._state, self.seat, self.seats = game, state, seat, seats
        self.author = seat
        """Whose command it is. That is the sender, unless the GM is correcting a roll."""
        self.dice = dice
        """The sender's dice, which may be thrown by hand."""
        self.table_dice = table_dice
        """For throws that the sender must not make, such as a foe's."""
        self.notebook = Notebook(state, seat, shelf or Shelf(), game.box.told)
        self.lines: list[Line] = []
        self.objections = Objections(insist)
        self.seq = seq
        """The number of the entry that the command will make."""
        self._typed_before = derived(state.characters, _typed_foes)
        self._typed_in_hand: set[str] = set()
        self._seed = seed
        self._numbers: Iterator[int] = itertools.count(1)

    @property
    def state(self) -> S_co:
        return self._state

    def new_id(self) -> str:
        """Made from the entry's number, so that no id counts the secrets made before it."""
        return f"{self.seq}-{next(self._numbers)}"

    def scatter_ids(self, count: int) -> None:
        """The next ids are in order but far apart, so that none counts the secrets among them."""
        scattered = sorted(Random(self._seed).sample(_FAR_APART, count))
        self._numbers = itertools.chain(scattered, self._numbers)

    def find(self, things: Mapping[str, T], id: str, gone: Message) -> T:
        """`gone` is the refusal if it is not there."""
        if id not in things:
            raise Refusal(gone)
        if isinstance(thing := things[id], Worded):
            self.handles(thing)
        return thing

    def handles(self, thing: Worded) -> None:
        """What was typed into it stays as typed in all that this command tells or refuses."""
        self._typed_in_hand.update(thing.as_typed)

    def character(self: "Play[State[Any, CharacterT, Any]]", id: str) -> CharacterT:
        """A character that this seat can see. A hidden one is refused like a missing one."""
        character = self.state.characters.get(id)
        if character is None or not character.seen_by(self.seat):
            raise Refusal(_("That character is not at the table."))
        if not character.npc:  # a foe's name counts whole, since another's may differ by a number
            self.handles(character)
        return character

    def own(self: "Play[State[Any, CharacterT, Any]]", id: str) -> CharacterT:
        """A character that this seat may act for. The GM may act for anyone."""
        character = self.character(id)
        if not character.played_by(self.seat):
            raise NotYours(_("{name} is not yours to play.", name=character.name))
        return character

    def object(self, reason: Message, *about: BaseCharacter) -> None:
        """A rule's objection: it stops the command, unless the GM insists."""
        if not self.seat.is_gm:
            raise Objection(reason)
        self.objections.add(reason, _("Do it anyway"))
        audience = GM if any(each.npc for each in about) else ALL
        overrules = _("The {gm} overrules a rule", gm=self.game.gm)
        self.tell(overrules, detail=reason, audience=audience)

    def confirm(self, question: Message, remedy: Message) -> None:
        """Stop the command until its sender, whoever that is, insists."""
        self.objections.add(question, remedy)

    def tell(
        self,
        text: Message,
        who: BaseCharacter | Person | TableSeat | None = None,
        *,
        about: Iterable[BaseCharacter] = (),
        audience: str = ALL,
        **telling: Unpack[Telling],
    ) -> None:
        """Add a line to the story. A line by or `about` anyone hidden is the GM's alone."""
        concerned = [each for each in (who, *about) if isinstance(each, BaseCharacter)]
        if any(each.hidden for each in concerned):
            audience = GM
        colour, face = _looks(self.state, who)
        ids = list(dict.fromkeys(each.id for each in concerned))
        is_written = isinstance(who, Person) or self._is_written(telling.get("topic", ""))
        retelling = self.retelling(written=is_written, secretly=audience == GM)
        parts = _retold({"text": text, "who": who.name if who else "", **telling}, retelling)
        self.lines.append(Line(audience=audience, colour=colour, face=face, about=ids, **parts))

    def retelling(self, *, written: bool = False, secretly: bool) -> Retelling:
        """What is `written` in a page or a scene can be the adventure's, but never a foe's."""
        known = self.game.box.told if written else self.game.box.all_told
        return Retelling(known, partial(self._typed, secretly))

    def _is_written(self, topic: str) -> bool:
        return topic in self.state.pages or topic in self.state.stage.scenes

    def _typed(self, secretly: bool, name: str) -> bool:
        """A hidden foe's name counts only in what the GM alone hears."""
        if is_typed(name, self._typed_in_hand | self.notebook.typed):
            return True
        foes = (*self._typed_before, *derived(self.state.characters, _typed_foes))
        if any(each.name == name and (secretly or not each.hidden) for each in foes):
            return True
        party = [each for each in skimmed(self.state.characters).values() if not each.npc]
        if any(each.name == name for each in (*party, *self.seats.values())):
            return True
        written = (it.name for each in party if not each.ready_made for it in each.belongings)
        return name not in self.game.box.adventure and name in written

    def aside(self, text: Message) -> None:
        """A note for the GM on the line before: a difficulty, a foe's numbers."""
        self.tell(text, audience=GM, kind="aside")


def _typed_foes(characters: Mapping[str, BaseCharacter]) -> list[BaseCharacter]:
    return [each for each in characters.values() if each.npc and each.as_typed]


def _retold(line: Values, retelling: Retelling) -> Values:
    """Words that someone says stay theirs. Narration with a topic is read out of a scene."""
    kind = line.get("kind")
    is_said = kind in SPOKEN and not (kind == "narration" and line.get("topic"))
    parts = line.keys() & ({"who"} if is_said else PARTS)
    return line | {part: retelling.of(line[part]) for part in parts}


def _looks(state: AnyState, who: BaseCharacter | Person | TableSeat | None) -> tuple[int, str]:
    """A line's colour and face."""
    if isinstance(who, BaseCharacter):
        return state.colour_of(who), who.worn_face
    return (PERSON, who.face) if isinstance(who, Person) else (0, "")
