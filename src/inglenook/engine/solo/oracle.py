"""Asking the oracle. Its answers are in the story alone, so nothing of them waits."""

from typing import Any, Literal

from pydantic import Field

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Name, Phrase
from inglenook.engine.play import Play
from inglenook.engine.seat import TableSeat
from inglenook.engine.solo.answers import LIKELIHOOD_LABELS, ROWS, SIDES
from inglenook.engine.solo.words import DEEDS, QUALITIES, THINGS
from inglenook.engine.state import AnyState
from inglenook.engine.words import match
from inglenook.messages import Message, _


def may_ask(state: AnyState, seat: TableSeat) -> bool:
    return seat.is_gm or state.solo


class Question(Command):
    senders = ANYONE
    question: Phrase = ""

    def asked(self, play: Play[Any]) -> Message:
        if not may_ask(play.state, play.seat):
            play.object(_("The oracle is for solo play; ask the {gm}.", gm=play.game.gm))
        if self.question:
            return _("The oracle is asked “{question}”", question=self.question)
        return _("The oracle is asked")


class Oracle(Question):
    """Ask a yes-or-no question of the die."""

    type: Literal["oracle"] = "oracle"
    likelihood: Name = Field("Even", description="From Very likely to Very unlikely.")

    def run(self, play: Play[Any]) -> None:
        asked, unknown = self.asked(play), _("There is no likelihood called “{name}”.")
        likelihood = match(self.likelihood, LIKELIHOOD_LABELS, unknown)
        face = play.dice.throw(SIDES)
        answer = ROWS[play.state.rules.yes_faces(likelihood)][face - 1]
        play.tell(
            asked,
            kind="roll",
            detail=LIKELIHOOD_LABELS[likelihood],
            dice=[Die(SIDES, face)],
            result=answer.words,
            tone=answer.tone,
            news="oracle",
        )


class Inspire(Question):
    """Ask “What is it?”, and draw three words to think from."""

    type: Literal["inspire"] = "inspire"

    def run(self, play: Play[Any]) -> None:
        asked = self.asked(play)
        lists = QUALITIES, THINGS, DEEDS
        quality, thing, deed = (each[play.table_dice.throw(len(each)) - 1] for each in lists)
        words = _("{quality} · {thing} · {deed}", quality=quality, thing=thing, deed=deed)
        play.tell(asked, detail=_("What is it?"), result=words, news="oracle")
