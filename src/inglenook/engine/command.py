"""Commands: each names its senders and carries its rule. Pages, API and library all use them."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal, Unpack

from pydantic import Field

from inglenook import limits
from inglenook.dice.sources import Dice
from inglenook.engine.model import Model, Number
from inglenook.engine.objections import Insist
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import ALL, GM, Role, TableSeat
from inglenook.engine.state import BaseCharacter
from inglenook.engine.story import Telling
from inglenook.messages import Message, _

GM_ONLY: tuple[Role, ...] = ("gm",)
ANYONE: tuple[Role, ...] = ("gm", "player")


class Command(Model):
    senders: ClassVar[tuple[Role, ...]]
    correctable: ClassVar[tuple[str, ...]] = ()
    """The fields that the GM may put right afterwards, keeping the faces."""
    anonymous: ClassVar[bool] = False
    """Stored with no seat and none of its fields, under a key that tells nothing."""

    type: str
    insist: Insist = Field(
        False, description="True overrules every objection; a refusal's `insist`, just its own."
    )
    faces: list[Number] | None = Field(
        None, max_length=limits.DICE, description="Dice thrown by hand, in order."
    )

    @classmethod
    def type_name(cls) -> str:
        return str(cls.model_fields["type"].default)

    @abstractmethod
    def run(self, play: Play[Any]) -> None:
        """Change `play.state`, and tell what happened."""

    @classmethod
    def check_sender(cls, seat: TableSeat, gm: Message) -> None:
        if seat.role in cls.senders:
            return
        if seat.role == "player":
            raise NotYours(_("Only the {gm} can do that.", gm=gm))
        raise NotYours(_("This screen only shows the game. Play from your own device."))


class RollCommand(Command):
    """A roll that everyone sees, or the sender and the GM, or ("blind") the GM alone."""

    audience: Literal["all", "gm", "blind"] = "all"

    def dice_for(self, play: Play[Any]) -> Dice:
        if self.audience != "blind" or play.seat.is_gm:
            return play.dice
        if self.faces:  # nobody can throw a real die without seeing it
            raise Refusal(
                _("Inglenook throws the dice for a blind roll, so you cannot use your own.")
            )
        return play.table_dice

    def heard_by(self, play: Play[Any]) -> str:
        return {"all": ALL, "gm": play.author.id, "blind": GM}[self.audience]

    def tell(
        self,
        play: Play[Any],
        text: Message,
        who: BaseCharacter | TableSeat,
        **telling: Unpack[Telling],
    ) -> None:
        if self.audience == "blind" and not play.author.is_gm:
            blind = _("Only the {gm} sees the dice.", gm=play.game.gm)
            topic = telling.get("topic", "")
            play.tell(text, who, audience=play.author.id, kind="roll", detail=blind, topic=topic)
        telling["kind"] = "roll"
        play.tell(text, who, audience=self.heard_by(play), **telling)
