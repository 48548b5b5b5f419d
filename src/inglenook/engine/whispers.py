"""Whom a typed whisper is for. The wrong listener would learn a secret, so nothing is guessed."""

import re
from typing import Any, NamedTuple

from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.words import fold
from inglenook.messages import Message, _, listed, verbatim

_QUOTED = re.compile(r'["“„\[]([^"“”\]]+)["“”\]][:,]?\s*(.*)', re.DOTALL)
_ARTICLES = ("a", "an", "the")  # They begin a sentence oftener than they stand for a name.


class Listener(NamedTuple):
    name: str
    seat: str | None


def addressed(play: Play[Any], text: str) -> tuple[str, str]:
    """The seat that "/w Ann psst" is for, and its words. A player need not name the GM."""
    named, words = _named(_everyone(play), text)
    seats = {each.seat for each in named}
    if not play.seat.is_gm:
        if GM in seats:
            seats = {GM}
        elif seats - {None, play.seat.id}:
            raise Refusal(
                _("Players can whisper only to the {gm}. For that, write /gm.", gm=play.game.gm)
            )
        else:
            return GM, text
    if len(seats) > 1:
        people = listed(dict.fromkeys(_described(play, each) for each in named), "or")
        raise Refusal(
            _(
                "That could mean {people}. "
                "Write a whole name in quotes, or pick one above the box.",
                people=people,
            )
        )
    seat = next(iter(seats), None)
    if seat is None:
        raise Refusal(_("Whisper to whom? Write /w, then a player’s name, then your words."))
    if not words:
        raise Refusal(_("Write your words after the name."))
    return seat, words


def _everyone(play: Play[Any]) -> list[Listener]:
    players = [each for each in play.seats.values() if each.role == "player"]
    party = [each for each in play.state.party if each.seen_by(play.seat)]
    return [
        Listener("GM", GM),
        Listener(play.game.gm.english, GM),
        Listener(str(play.game.gm), GM),
        *(Listener(each.name, each.id) for each in players),
        *(Listener(each.name, each.seat if each.seat in play.seats else None) for each in party),
    ]


def _named(everyone: list[Listener], text: str) -> tuple[list[Listener], str]:
    """Those whom the start of the text could name, and the words that follow."""
    if quoted := _QUOTED.fullmatch(text):
        return [each for each in everyone if _bare(each.name) == _bare(quoted[1])], quoted[2]
    for length in range(max(len(each.name.split()) for each in everyone), 0, -1):
        parts = text.split(maxsplit=length)
        name = _bare(" ".join(parts[:length]))
        named = [each for each in everyone if name in _spellings(each.name)]
        if named:
            return named, "".join(parts[length:])
    return [], text


def _spellings(name: str) -> list[str]:
    """Bob the Barbarian answers to that, and to Bob."""
    first = _bare(name.split()[0])
    return [_bare(name)] if first in _ARTICLES else [_bare(name), first]


def _bare(name: str) -> str:
    return fold(name).removeprefix("@").rstrip(":,")


def _described(play: Play[Any], listener: Listener) -> Message:
    seat = play.seats.get(listener.seat or "")
    if seat is None or seat.is_gm or seat.name == listener.name:
        return verbatim(listener.name)
    return _("{name} (played by {player})", name=listener.name, player=seat.name)
