"""Talking, whispering and plain dice."""

import re
from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.dice import notation
from inglenook.engine.command import ANYONE, Command, RollCommand
from inglenook.engine.model import Id, Speech
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.state import BaseCharacter
from inglenook.engine.whispers import addressed
from inglenook.engine.words import fold, number


def voice(play: Play[Any]) -> BaseCharacter | TableSeat:
    """A player with one character speaks as that character."""
    held: list[BaseCharacter] = [each for each in play.state.party if each.seat == play.seat.id]
    return held[0] if len(held) == 1 and not play.seat.is_gm else play.seat


def subject(who: BaseCharacter | TableSeat) -> str:
    """Someone's name at the start of a sentence."""
    return f"The {who.name}" if isinstance(who, TableSeat) and who.is_gm else who.name


def _listeners(play: Play[Any], to: str | None) -> tuple[str, str]:
    """The audience of what is meant for this seat, and the words that say so."""
    if to is None:
        return ALL, ""
    if to == GM:
        return play.seat.id, "" if play.seat.is_gm else f"whispered to the {play.game.gm}"
    if not play.seat.is_gm:
        raise Refusal(f"Players can whisper only to the {play.game.gm}.")
    listener = play.find(play.seats, to, "seat")
    return listener.id, f"whispered to {listener.name}"


class Say(Command):
    """Say something, or narrate it as the GM."""

    senders = ANYONE
    type: Literal["say"] = "say"
    text: Speech
    audience: Literal["all", "gm"] = "all"
    to: Id | None = Field(None, description="The seat that the GM whispers to.")
    emote: bool = False

    def run(self, play: Play[Any]) -> None:
        audience, detail = _listeners(play, self.to or (GM if self.audience == GM else None))
        who = voice(play)
        if self.emote:
            text = f"{subject(who)} {self.text}"
            play.tell(text, who, audience=audience, kind="emote", detail=detail)
        elif play.seat.is_gm:
            play.tell(self.text, audience=audience, kind="narration", detail=detail)
        else:
            play.tell(self.text, who, audience=audience, kind="speech", detail=detail)


class RollDice(RollCommand):
    """Roll dice written in dice notation."""

    senders = ANYONE
    type: Literal["roll"] = "roll"
    dice: Speech
    to: Id | None = Field(None, description="The seat that alone sees a roll meant for all.")

    def heard_by(self, play: Play[Any]) -> str:
        return _listeners(play, self.to)[0] if self.audience == ALL else super().heard_by(play)

    def run(self, play: Play[Any]) -> None:
        roll = notation.roll(self.dice, self.dice_for(play))
        who = voice(play)
        purpose = f" for {roll.comment}" if roll.comment else ""
        text = f"{subject(who)} rolls {roll.read_as}{purpose}"
        detail = _listeners(play, self.to)[1] if self.audience == ALL else ""
        self.tell(play, text, who, detail=detail, dice=roll.dice, result=number(roll.total))


_ROLLS: dict[str, Literal["all", "gm", "blind"]] = {
    **dict.fromkeys(("roll", "r"), "all"),
    **dict.fromkeys(("gmroll", "gmr", "gr"), "gm"),
    **dict.fromkeys(("blindroll", "broll", "br"), "blind"),
}
_WHISPERS = ("whisper", "w")
_SECRET = "|".join(["gm", *_WHISPERS, *(verb for verb in _ROLLS if _ROLLS[verb] != "all")])
# After a backslash, which is a slip for the slash, or after anything else but a word or a link.
_MISPLACED_SECRET = re.compile(rf"(?:\\|(?<=[^\w/:])/)(?:{_SECRET})\s")


class Chat(Command):
    """A line from the talk box: plain words, or /roll, /r, /gmroll, /blindroll, /me or /w."""

    senders = ANYONE
    type: Literal["chat"] = "chat"
    text: Speech
    to: Id | None = Field(None, description='A seat to whisper to; "gm" for the GM.')

    def run(self, play: Play[Any]) -> None:
        meant = self._meaning(play)
        in_public = meant.to is None and meant.audience == "all"
        if in_public and (secret := _MISPLACED_SECRET.search(fold(self.text))):
            raise Refusal(
                f"Everyone would read this. To keep it secret, begin with /{secret[0][1:-1]}."
            )
        meant.run(play)

    def _meaning(self, play: Play[Any]) -> Say | RollDice:
        typed, *rest = self.text.split(maxsplit=1)
        if not fold(typed).startswith("/"):
            return Say(text=self.text, to=self.to)
        verb = fold(typed).removeprefix("/")
        if verb not in (*_ROLLS, *_WHISPERS, "gm", "me"):
            # No guess is made, since the nearest spelling to a secret command may be a public one.
            raise Refusal(
                f"There is no command called “{typed[: limits.NAME]}”. "
                "/w and /gmroll keep a secret; everyone sees /me and /roll."
            )
        if not rest:
            raise Refusal(
                f"{typed} needs dice, such as 2d6." if verb in _ROLLS else f"{typed} needs words."
            )
        if verb in _ROLLS:
            return RollDice(dice=rest[0], audience=_ROLLS[verb], to=self.to)
        if verb == "me":
            return Say(text=rest[0], to=self.to, emote=True)
        to, words = (GM, rest[0]) if verb == "gm" else addressed(play, rest[0])
        return Say(text=words, to=to)
