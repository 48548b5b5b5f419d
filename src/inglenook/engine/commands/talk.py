"""Talking, whispering and plain dice."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from inglenook import limits
from inglenook.dice import notation
from inglenook.engine.command import ANYONE, Command, RollCommand
from inglenook.engine.commands.cast import find_seat
from inglenook.engine.model import Id, Speech
from inglenook.engine.notebook.people import as_known, find_person, speaker_of
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import ALL, GM, TableSeat
from inglenook.engine.state import BaseCharacter
from inglenook.engine.story import Kind, News
from inglenook.engine.whispers import addressed
from inglenook.engine.words import fold
from inglenook.messages import Message, _, in_notation, listed, verbatim


def voice(play: Play[Any]) -> BaseCharacter | TableSeat:
    """A player with one character speaks as that character."""
    held: list[BaseCharacter] = [each for each in play.state.party if each.seat == play.seat.id]
    return held[0] if len(held) == 1 and not _as_the_gm(play) else play.seat


def _as_the_gm(play: Play[Any]) -> bool:
    """Someone who plays alone holds the GM's seat, but talks as a player does."""
    return play.seat.is_gm and play.state.lone_hero(play.seats) is None


def of_sender(play: Play[Any], *, gm: Message, player: Message) -> Message:
    """One sentence whose `{gm}` is filled in here, and another whose `{name}` is."""
    if _as_the_gm(play):
        return gm.with_values(gm=play.game.gm)
    return player.with_values(name=voice(play).name)


class _Listeners(NamedTuple):
    audience: str
    remark: Message | None = None
    """The words that mark a whisper."""
    characters: Sequence[BaseCharacter] = ()
    """Those whom the listening player plays."""

    @property
    def news(self) -> News:
        return "whisper" if self.remark else ""


To = Id | Annotated[list[Id], Field(max_length=limits.SEATS)] | None


def _listeners(play: Play[Any], to: str | list[str] | None) -> _Listeners:
    """Those who hear what is meant for this seat, or for these. They all hear one line."""
    if to is None:
        return _Listeners(ALL)
    if not to:
        raise Refusal(_("Choose at least one player."))
    ids = [id for id in dict.fromkeys([to] if isinstance(to, str) else to) if id != GM]
    if not ids and play.seat.is_gm:
        return _Listeners(GM)
    if not ids:
        return _Listeners(play.seat.id, _("whispered to the {gm}", gm=play.game.gm))
    if not play.seat.is_gm:
        raise Refusal(_("Players can whisper only to the {gm}.", gm=play.game.gm))
    names = listed(find_seat(play, id).name for id in ids)
    played = [each for each in play.state.party if each.seat in ids]
    return _Listeners(" ".join(ids), _("whispered to {name}", name=names), played)


def _check_speaking_as(play: Play[Any]) -> None:
    if not play.seat.is_gm:
        raise NotYours(_("Only the {gm} can speak as someone else.", gm=play.game.gm))


class Say(Command):
    """Say something, or narrate it as the GM."""

    senders = ANYONE
    type: Literal["say"] = "say"
    text: Speech
    audience: Literal["all", "gm"] = "all"
    to: To = Field(None, description="The seat that the GM whispers to, or a list of them.")
    emote: bool = False
    speaker: Id | None = Field(
        None,
        description='The page of the person whom the GM speaks as; or "gm", to narrate when alone.',
    )

    def run(self, play: Play[Any]) -> None:
        heard = _listeners(play, GM if self.to is None and self.audience == GM else self.to)
        if self.speaker and self.speaker != GM:
            return self._speak_as(play, self.speaker, heard)
        narrates = play.seat.is_gm if self.speaker else _as_the_gm(play)
        kind: Kind = "emote" if self.emote else "narration" if narrates else "speech"
        play.tell(
            self._words(play),
            None if kind == "narration" else voice(play),
            about=heard.characters,
            audience=heard.audience,
            kind=kind,
            detail=heard.remark,
            news=heard.news,
        )

    def _speak_as(self, play: Play[Any], id: str, heard: _Listeners) -> None:
        _check_speaking_as(play)
        person = as_known(id, find_person(play, id).head)
        play.tell(
            verbatim(f"{person.name} {self.text}" if self.emote else self.text),
            person,
            about=heard.characters,
            audience=heard.audience,
            kind="emote" if self.emote else "speech",
            detail=heard.remark,
            news=heard.news,
            topic=id,
        )

    def _words(self, play: Play[Any]) -> Message:
        if not self.emote:
            return verbatim(self.text)
        if _as_the_gm(play):
            return _("The {gm} {does}", gm=play.game.gm, does=self.text)
        return verbatim(f"{voice(play).name} {self.text}")


class RollDice(RollCommand):
    """Roll dice written in dice notation."""

    senders = ANYONE
    type: Literal["roll"] = "roll"
    dice: Speech
    to: To = Field(None, description="The seats that alone see a roll meant for all.")

    def heard_by(self, play: Play[Any]) -> str:
        if self.audience == ALL:
            return _listeners(play, self.to).audience
        return super().heard_by(play)

    def run(self, play: Play[Any]) -> None:
        roll = notation.roll(self.dice, self.dice_for(play))
        heard = _listeners(play, self.to if self.audience == ALL else None)
        self.tell(
            play,
            _rolling(play, roll.comment).with_values(dice=in_notation(roll.read_as)),
            voice(play),
            detail=heard.remark,
            dice=roll.dice,
            result=verbatim(roll.total),
            news=heard.news,
        )


def _rolling(play: Play[Any], purpose: str) -> Message:
    if not purpose:
        return of_sender(play, gm=_("The {gm} rolls {dice}"), player=_("{name} rolls {dice}"))
    return of_sender(
        play,
        gm=_("The {gm} rolls {dice} for {purpose}", purpose=purpose),
        player=_("{name} rolls {dice} for {purpose}", purpose=purpose),
    )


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
    """A line from the talk box: plain words, or /roll, /r, /gmroll, /blindroll, /me, /as or /w."""

    senders = ANYONE
    type: Literal["chat"] = "chat"
    text: Speech
    to: To = Field(None, description='A seat to whisper to, or a list; "gm" for the GM.')
    speaker: Id | None = Field(
        None,
        description='The page of the person whom the GM speaks as; or "gm", to narrate when alone.',
    )

    def run(self, play: Play[Any]) -> None:
        meant = self._meaning(play)
        in_public = meant.to is None and meant.audience == "all"
        if in_public and (secret := _MISPLACED_SECRET.search(fold(self.text))):
            raise Refusal(
                _(
                    "Everyone would read this. To keep it secret, begin with /{command}.",
                    command=secret[0][1:-1],
                )
            )
        meant.run(play)

    def _meaning(self, play: Play[Any]) -> Say | RollDice:
        typed, *rest = self.text.split(maxsplit=1)
        if not fold(typed).startswith("/"):
            return Say(text=self.text, to=self.to, speaker=self.speaker)
        verb = fold(typed).removeprefix("/")
        if verb not in (*_ROLLS, *_WHISPERS, "gm", "me", "as"):
            # No guess is made, since the nearest spelling to a secret command may be a public one.
            raise Refusal(
                _(
                    "There is no command called “{name}”. "
                    "/w and /gmroll keep a secret; everyone sees /me and /roll.",
                    name=typed[: limits.NAME],
                )
            )
        if not rest and verb in _ROLLS:
            raise Refusal(_("{command} needs dice, such as 2d6.", command=typed))
        if not rest:
            raise Refusal(_("{command} needs words.", command=typed))
        if verb in _ROLLS:
            return RollDice(dice=rest[0], audience=_ROLLS[verb], to=self.to)
        if verb == "me":
            return Say(text=rest[0], to=self.to, emote=True, speaker=self.speaker)
        if verb == "as":
            _check_speaking_as(play)
            speaker, words = speaker_of(play, rest[0])
            return Say(text=words, to=self.to, speaker=speaker)
        to, words = ([GM], rest[0]) if verb == "gm" else addressed(play, rest[0])
        return Say(text=words, to=to, speaker=self.speaker)
