"""All that a rule may touch while one command runs."""

import itertools
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack

from inglenook.dice.sources import Dice
from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.engine.seat import ALL, GM, Seat
from inglenook.engine.state import AnyState, Figure, FigureT, State
from inglenook.engine.story import Line, Telling

if TYPE_CHECKING:
    from inglenook.engine.game import Game

T = TypeVar("T")
S_co = TypeVar("S_co", bound=AnyState, covariant=True)


class Play(Generic[S_co]):
    """The sender, their dice, and a state that is safe to change. No clock and no I/O."""

    def __init__(
        self,
        game: "Game",
        state: S_co,
        seat: Seat,
        seats: Mapping[str, Seat],
        *,
        seq: int,
        dice: Dice,
        table_dice: Dice,
        insist: bool = False,
    ) -> None:
        self.game, self._state, self.seat, self.seats = game, state, seat, seats
        self.dice = dice
        """The sender's dice, which may be thrown by hand."""
        self.table_dice = table_dice
        """For throws that the sender must not make, such as a foe's."""
        self.lines: list[Line] = []
        self._insist = insist
        self._ids = (f"{seq}-{n}" for n in itertools.count(1))

    @property
    def state(self) -> S_co:
        return self._state

    def new_id(self) -> str:
        """Made from the entry's number, so that no id counts the secrets made before it."""
        return next(self._ids)

    def find(self, things: Mapping[str, T], id: str, what: str) -> T:
        if id not in things:
            raise Refusal(f"That {what} is no longer there.")
        return things[id]

    def character(self: "Play[State[Any, FigureT, Any]]", id: str) -> FigureT:
        """A character that this seat can see. A hidden one is refused like a missing one."""
        character = self.state.characters.get(id)
        if character is None or not character.seen_by(self.seat):
            raise Refusal("That character is not at the table.")
        return character

    def own(self: "Play[State[Any, FigureT, Any]]", id: str) -> FigureT:
        """A character that this seat may act for. The GM may act for anyone."""
        character = self.character(id)
        if not character.played_by(self.seat):
            raise NotYours(f"{character.name} is not yours to play.")
        return character

    def object(self, reason: str, *about: Figure) -> None:
        """A rule's objection: it stops the command, unless the GM insists."""
        if not (self._insist and self.seat.is_gm):
            raise Objection(reason, "Do it anyway" if self.seat.is_gm else "")
        audience = GM if any(each.npc for each in about) else ALL
        self.tell(f"The {self.game.gm} overrules a rule", detail=reason, audience=audience)

    def confirm(self, question: str, remedy: str) -> None:
        """Stop the command until its sender, whoever that is, insists."""
        if not self._insist:
            raise Objection(question, remedy)

    def tell(
        self,
        text: str,
        who: Figure | Seat | None = None,
        *,
        about: Iterable[Figure] = (),
        audience: str = ALL,
        **telling: Unpack[Telling],
    ) -> None:
        """Add a line to the story. A line by or `about` anyone hidden is the GM's alone."""
        if any(isinstance(each, Figure) and each.hidden for each in (who, *about)):
            audience = GM
        name = who.name if who else ""
        colour = who.colour if isinstance(who, Figure) else 0
        self.lines.append(Line(text=text, audience=audience, who=name, colour=colour, **telling))

    def aside(self, text: str) -> None:
        """A note for the GM on the line before: a difficulty, a foe's numbers."""
        self.tell(text, audience=GM, kind="aside")
