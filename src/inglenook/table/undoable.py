"""Whether an entry can be taken back, or something later builds on it."""

from functools import cache
from typing import NamedTuple, get_args, get_type_hints

from inglenook import limits
from inglenook.engine.command import Command
from inglenook.engine.model import Id
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.engine.story import Line
from inglenook.messages import Message, _
from inglenook.store.journal import Entry
from inglenook.table import changes
from inglenook.table.commands import commands_of
from inglenook.table.notebook.shelf import TEXTS
from inglenook.table.transaction import Transaction
from inglenook.table.undo import may_undo, rolled_by


class Target(NamedTuple):
    entry: Entry
    lines: list[Line]
    edited_since: bool
    """Whether edits that left no line in the story, and so have no Undo, would go with it."""


def target(transaction: Transaction, seat: TableSeat, seq: int) -> Target:
    """The entry to take back, if nothing stands in the way."""
    if seq <= transaction.revision - limits.UNDO:
        raise Refusal(_("Undo reaches back {n} entries.", n=limits.UNDO))
    if seq > transaction.revision or not _known(transaction, seq, seat):
        raise Refusal(_("That is not in the story."))  # a secret entry is like a missing one
    entry, *later = transaction.journal.since(seq)
    undone = {each.undoes for each in later}
    if seq in undone:
        raise Refusal(_("That has been undone already."))
    if not may_undo(seat, entry):
        raise NotYours(_("You can undo only your own steps."))
    standing = [each for each in reversed(later) if each.seq not in undone]
    building = _building_on(transaction.game.key, entry, standing, transaction.state)
    for each in building:
        _check_passable(entry, each, _heard(transaction, each.seq, seat))
    lines = [Line(**each) for each in transaction.journal.lines(seq)]
    if building and not lines and not seat.is_gm:  # others may have written in that page
        raise Refusal(_("That has been changed since, and cannot be undone."))
    return Target(entry, lines, edited_since=seat.is_gm and bool(building))


def _known(transaction: Transaction, seq: int, seat: TableSeat) -> bool:
    """Writing in the notebook leaves no line, but its writer and the GM know of it."""
    if _heard(transaction, seq, seat):
        return True
    return any(
        (seat.is_gm or entry.seat == seat.id) and path[0] in ("pages", "notes", TEXTS)
        for entry, _lines in transaction.journal.between(seq, seq)
        for path in changes.paths(entry.changes)
    )


def _check_passable(target: Entry, later: Entry, heard: list[Line]) -> None:
    """Nobody is asked to undo what they cannot see, and a refusal must not hint at a secret."""
    if heard:
        raise Refusal(_depends(heard[0].message("text")))
    if changes.replaced(target.changes, later.changes):
        raise Refusal(_("That has been changed since, and cannot be undone."))


def _depends(line: Message) -> Message:
    return _("Something later depends on that, and must be undone first: “{line}”.", line=line)


def _heard(transaction: Transaction, seq: int, seat: TableSeat) -> list[Line]:
    return [Line(**each) for each in transaction.journal.lines(seq) if seat.hears(each["audience"])]


def _building_on(game: str, target: Entry, entries: list[Entry], state: AnyState) -> list[Entry]:
    """They changed the same values, used what the target made, or removed what the target used.

    A key can also be the id of something older that lives on, as a fighter's is a character's.
    So an entry made only the ids that bear its number, and nothing that is still `here` is gone.
    """
    here = {id for things in vars(state).values() if isinstance(things, dict) for id in things}
    made = {id for id in _ids(changes.made(target.changes)) if id.startswith(f"{target.seq}-")}
    used = _ids(changes.mentioned(target.changes) - _typed(game, target)) - here
    return [
        later
        for later in entries
        if changes.overlap(target.changes, later.changes)
        or (made and made & _named(game, later))
        or used & changes.removed(later.changes)
    ]


def _named(game: str, entry: Entry) -> set[str]:
    """The ids in an entry's command, and whatever else its rule wrote into the state."""
    written = [(each["path"], each.get("after")) for each in entry.changes]
    return changes.mentioned([rolled_by(entry), written]) - _typed(game, entry)


def _typed(game: str, entry: Entry) -> set[str]:
    """The words that a person gave with a command. They are no ids, whatever they look like."""
    command = rolled_by(entry)
    kind = commands_of(game).get(command.get("type", ""))
    ids = changes.mentioned([command.get(name) for name in _id_fields(kind)] if kind else [])
    return changes.mentioned(command) - ids


@cache
def _id_fields(kind: type[Command]) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    return [name for name in kind.model_fields if _holds_ids(hints[name])]


def _holds_ids(hint: object) -> bool:
    return hint == Id or any(map(_holds_ids, get_args(hint)))


def _ids(keys: set[str]) -> set[str]:
    return {key for key in keys if key.replace("-", "", 1).isdigit() and "-" in key}
