"""Whom a typed whisper is for. The wrong listener would learn a secret, so nothing is guessed."""

from typing import Any

from inglenook.engine.calling import Called, RollCall
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.messages import Message, _, listed, verbatim

NO_WORDS = _("Write your words after the name.")


def addressed(play: Play[Any], text: str) -> tuple[list[str], str]:
    """The seats that "/w Ann+Bo psst" is for, and its words. A player need not name the GM."""
    listeners, words = _named(RollCall(_everyone(play)), text)
    if not play.seat.is_gm:
        meant = [{each.id for each in named} for named in listeners]
        if any(GM not in seats and seats - {None, play.seat.id} for seats in meant):
            raise Refusal(
                _("Players can whisper only to the {gm}. For that, write /gm.", gm=play.game.gm)
            )
        if not all(GM in seats for seats in meant):
            return [GM], text
    to = [_one_seat(play, named) for named in listeners] if play.seat.is_gm else [GM]
    if not words:
        raise Refusal(NO_WORDS)
    return to, words


def _named(everyone: RollCall, text: str) -> tuple[list[list[Called]], str]:
    """For each name, those whom it could mean. A comma joins none: "Ann, Bo is lying"."""
    named, words = everyone.at_start(text)
    if named:
        return [named], words
    first, *rest = text.split(maxsplit=1)
    return [everyone.answering(each) for each in first.split("+")], "".join(rest)


def _one_seat(play: Play[Any], named: list[Called]) -> str:
    seats = {each.id for each in named}
    if len(seats) > 1:
        raise could_mean([_described(play, each) for each in named])
    seat = next(iter(seats), None)
    if seat is None:
        raise Refusal(_("Whisper to whom? Write /w, then a player’s name, then your words."))
    return seat


def could_mean(people: list[Message]) -> Refusal:
    return Refusal(
        _(
            "That could mean {people}. Write a whole name in quotes, or pick one above the box.",
            people=listed(dict.fromkeys(people), "or"),
        )
    )


def _everyone(play: Play[Any]) -> list[Called]:
    players = [each for each in play.seats.values() if each.role == "player"]
    party = [each for each in play.state.party if each.seen_by(play.seat)]
    return [
        Called("GM", GM),
        Called(play.game.gm.english, GM),
        Called(str(play.game.gm), GM),
        *(Called(each.name, each.id) for each in players),
        *(Called(each.name, each.seat if each.seat in play.seats else None) for each in party),
    ]


def _described(play: Play[Any], listener: Called) -> Message:
    seat = play.seats.get(listener.id or "")
    if seat is None or seat.is_gm or seat.name == listener.name:
        return verbatim(listener.name)
    return _("{name} (played by {player})", name=listener.name, player=seat.name)
