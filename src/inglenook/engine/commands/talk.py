"""Talking, whispering and plain dice."""

from typing import Any, Literal

from pydantic import Field

from inglenook.dice import notation
from inglenook.engine.command import ANYONE, Command, Roll
from inglenook.engine.model import Id, Speech
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM, Seat
from inglenook.engine.state import Figure
from inglenook.engine.words import fold, match, number


def voice(play: Play[Any]) -> Figure | Seat:
    """A player with one character speaks as that character."""
    held: list[Figure] = [each for each in play.state.party if each.seat == play.seat.id]
    return held[0] if len(held) == 1 and not play.seat.is_gm else play.seat


def subject(who: Figure | Seat) -> str:
    """Someone's name at the start of a sentence."""
    return f"The {who.name}" if isinstance(who, Seat) and who.is_gm else who.name


class Say(Command):
    """Say something, or narrate it as the GM."""

    senders = ANYONE
    type: Literal["say"] = "say"
    text: Speech
    audience: Literal["all", "gm"] = "all"
    to: Id | None = Field(None, description="The seat that the GM whispers to.")
    emote: bool = False

    def run(self, play: Play[Any]) -> None:
        audience, detail = self._listeners(play)
        who = voice(play)
        if self.emote:
            text = f"{subject(who)} {self.text}"
            play.tell(text, who, audience=audience, kind="emote", detail=detail)
        elif play.seat.is_gm:
            play.tell(self.text, audience=audience, kind="narration", detail=detail)
        else:
            play.tell(self.text, who, audience=audience, kind="speech", detail=detail)

    def _listeners(self, play: Play[Any]) -> tuple[str, str]:
        if self.to not in (None, GM):
            if not play.seat.is_gm:
                raise Refusal(f"Players can whisper only to the {play.game.gm}.")
            listener = play.find(play.seats, self.to or "", "seat")
            return listener.id, f"whispered to {listener.name}"
        if GM in (self.audience, self.to):
            return play.seat.id, "" if play.seat.is_gm else f"whispered to the {play.game.gm}"
        return ALL, ""


class RollDice(Roll):
    """Roll dice written in dice notation."""

    senders = ANYONE
    type: Literal["roll"] = "roll"
    dice: Speech

    def run(self, play: Play[Any]) -> None:
        roll = notation.roll(self.dice, self.dice_for(play))
        who = voice(play)
        purpose = f" for {roll.comment}" if roll.comment else ""
        text = f"{subject(who)} rolls {roll.read_as}{purpose}"
        self.tell(play, text, who, dice=roll.dice, result=number(roll.total))


_ROLLS: dict[str, Literal["all", "gm", "blind"]] = {
    "/roll": "all",
    "/r": "all",
    "/gmroll": "gm",
    "/blindroll": "blind",
}


class Chat(Command):
    """A line from the talk box: plain words, or /roll, /r, /gmroll, /blindroll, /me or /w."""

    senders = ANYONE
    type: Literal["chat"] = "chat"
    text: Speech
    to: Id | None = Field(None, description='A seat to whisper to; "gm" for the GM.')

    def run(self, play: Play[Any]) -> None:
        self._meaning(play).run(play)

    def _meaning(self, play: Play[Any]) -> Command:
        if not self.text.startswith("/"):
            return Say(text=self.text, to=self.to)
        # A mistyped "/wisper" is refused, since saying it aloud would give the secret away.
        typed, *rest = self.text.split(maxsplit=1)
        verb = match(typed, [*_ROLLS, "/me", "/w"], "command")
        if not rest:
            raise Refusal(f"{verb} needs {'dice, such as 2d6' if verb in _ROLLS else 'words'}.")
        if verb == "/me":
            return Say(text=rest[0], to=self.to, emote=True)
        if verb == "/w":
            return _whisper(play, rest[0])
        whispered = self.to is not None and _ROLLS[verb] == "all"
        return RollDice(dice=rest[0], audience="gm" if whispered else _ROLLS[verb])


def _whisper(play: Play[Any], text: str) -> Say:
    """The GM's "/w Ann …" names a player or their character. A player's goes to the GM."""
    seats = {"gm": GM, fold(play.game.gm): GM}
    seats |= {fold(each.name): each.seat for each in play.state.party if each.seat in play.seats}
    seats |= {fold(each.name): each.id for each in play.seats.values() if each.role == "player"}
    longest = max(len(name.split()) for name in seats)
    for length in range(longest, 0, -1):
        *name, words = text.split(maxsplit=length)
        if (to := seats.get(fold(" ".join(name)).rstrip(":,"))) and len(name) == length:
            return Say(text=words, to=to)
    if play.seat.is_gm:
        raise Refusal("Whisper to whom? Write /w, then a player’s name, then your words.")
    return Say(text=text, to=GM)
