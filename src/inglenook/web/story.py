"""The part of the story that a page shows."""

from datetime import datetime, timedelta

from markupsafe import Markup, escape

from inglenook import limits
from inglenook.engine import searching
from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.table import story
from inglenook.table.campaigns import Member
from inglenook.table.chronicle import by_evening
from inglenook.table.transaction import Transaction

SHOWN = 30  # entries
MARKS = 100  # in one text, shared among the words of a search
TOGETHER = timedelta(seconds=15)


def latest(transaction: Transaction, seat: TableSeat) -> list[Values]:
    """One more is fetched than is shown, to see if it is there."""
    return [each.plain() for each in story.latest(transaction, seat, SHOWN + 1)]


def story_page(
    member: Member, latest: list[Values], before: int | None, after: int | None, q: str
) -> Values:
    """The entries being read, and the newest ones."""
    found = latest
    if before is not None or after is not None or q:
        found = member.table.story(member.seat, SHOWN + 1, before, q[: limits.NAME], after)
    more = len(found) > SHOWN
    shown = found[-SHOWN:] if after is None else found[:SHOWN]
    for entries in (shown, latest):
        for entry in [each for each in entries if each["can_undo"] or each["yours"]][-1:]:
            entry["last_step"] = True
    return {
        "story": shown,
        "evenings": {entry["seq"]: day for day, entry in by_evening(shown) if day},
        "has_earlier": more if after is None else after > 0,
        "has_later": before is not None if after is None else more,
        "latest": latest[-SHOWN:],
    }


def marked(text: str, search: str) -> str:
    """Text, with the words that were searched for marked."""
    words = searching.words_of(search[: limits.NAME])
    if not words:
        return text
    pieces, done = [], 0
    for start, end in searching.places(words, text, most=max(1, MARKS // len(words))):
        if end > done:  # one word may lie inside another
            start = max(start, done)
            pieces.append(f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>")
            done = end
    return Markup("".join(pieces)) + text[done:]


def put_faces(view: Values, entries: list[Values], pictures: str) -> None:
    """Tell avatars where their portraits are. The story's lines wear their speaker's newest."""
    faces = {}
    for character in view["characters"].values():
        if character["portrait"]:
            character["face"] = pictures + character["portrait"]
            faces[character["name"], character["colour"]] = character["face"]
    for each in view["ready_made"]:
        each["face"] = view["characters"].get(each["character"], {}).get("face")
    for line in (line for entry in entries for line in entry["lines"]) if faces else ():
        line["face"] = faces.get((line["who"], line["colour"]))


def last_roll(entries: list[Values]) -> Values | None:
    """The newest roll since a scene or heading; of several together, each keeps their own."""
    rolls: list[Values] = []
    for entry in entries:
        kinds = set() if entry["undone"] else {line["kind"] for line in entry["lines"]}
        if kinds & {"scene", "heading"}:
            rolls.clear()
        if "roll" in kinds:
            rolls.append(entry)
    if not rolls:
        return None
    since = (datetime.fromisoformat(rolls[-1]["time"]) - TOGETHER).isoformat()
    own = [entry for entry in rolls if entry["yours"] and entry["time"] >= since]
    return own[-1] if own and not own[-1].get("can_correct") else rolls[-1]
