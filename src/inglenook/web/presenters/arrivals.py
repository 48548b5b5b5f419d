"""What a new entry is to one seat. Its page's scripts throw the dice and make sounds from this."""

from typing import Literal

from pydantic_core import to_json

from inglenook.engine.entry_view import LineView
from inglenook.engine.seat import ALL
from inglenook.table.heard import Heard
from inglenook.web.presenters.dice import beats, faces_in
from inglenook.web.presenters.entries import is_by_a_foe, is_rescue, mood_of
from inglenook.web.presenters.news import NewsReader

Flourish = Literal["", "triumph", "doom", "rescue"]
Sound = Flourish | Literal["turn", "blow"]


def arrival(entry: Heard, reader: NewsReader) -> str:
    """As JSON. A room hears a device and sees it flash, so only public lines make it do either."""
    lines = [] if entry.undone else entry.lines
    public = [line for line in lines if line.audience == ALL]
    moment = _moment(public)
    described = {
        "seq": entry.seq,
        "own": entry.yours,
        "lines": [_described(line, reader) for line in lines],
        "throws": [faces_in(line.dice) for line in lines if line.dice],
        "beats": _beats(lines),
        "public_beats": _beats(public),
        "moment": moment,
        "buzz": _buzzes(entry, reader),
        "sound": moment or _sound(public, reader),
    }
    return to_json(described).decode()


def _buzzes(entry: Heard, reader: NewsReader) -> bool:
    """A pause is nobody's news, so no phone's silence tells who asked for it."""
    news = (line for line in entry.stored if line.get("news"))
    return not (entry.yours or entry.undone) and any(map(reader.is_touched_by, news))


def _described(line: LineView, reader: NewsReader) -> dict[str, str | bool]:
    mine, secret = reader.is_concerned_by(line.audience, line.about), line.audience != ALL
    return {"kind": line.kind, "news": line.news, "mine": mine, "secret": secret}


def _beats(lines: list[LineView]) -> int:
    return max((beats(line.dice) for line in lines), default=0)


def _moment(lines: list[LineView]) -> Flourish:
    """It is told from the party's side: a foe's luck is their doom."""
    if any(is_rescue(line) and not is_by_a_foe(line) for line in lines):
        return "rescue"
    for line in lines:
        if mood := mood_of(line):
            return "triumph" if (mood == "epic") != is_by_a_foe(line) else "doom"
    return ""


def _sound(lines: list[LineView], reader: NewsReader) -> Sound:
    if any(
        _calls_for_action(line) and reader.is_concerned_by(line.audience, line.about)
        for line in lines
    ):
        return "turn"
    return "blow" if any(line.news == "damage" for line in lines) else ""


def _calls_for_action(line: LineView) -> bool:
    """A turn that is skipped or given up has no tone."""
    return line.news == "request" or (line.news, line.tone) == ("turn", "good")
