"""Running one command: the only path by which the state changes."""

from inglenook.dice.sources import Dice, GivenDice
from inglenook.engine.command import Command
from inglenook.engine.commands.notes import WriteNotes
from inglenook.engine.play import Play
from inglenook.engine.seat import TableSeat
from inglenook.engine.story import rolls_by_hand
from inglenook.store import notes
from inglenook.store.journal import Entry
from inglenook.table import changes
from inglenook.table.commands import read_command
from inglenook.table.transaction import Transaction
from inglenook.table.undo import Correct, Undo


class Recorded:
    """Dice whose faces are written down."""

    def __init__(self, dice: Dice, faces: list[int]) -> None:
        self._dice, self._faces = dice, faces

    def throw(self, sides: int) -> int:
        self._faces.append(self._dice.throw(sides))
        return self._faces[-1]


def run(
    transaction: Transaction, seat: TableSeat, command: Command, entry: Entry, dice: Dice
) -> None:
    """Run a command, fill in its entry and write both it and the new state."""
    if isinstance(command, WriteNotes) and not command.party:
        return _write_private_notes(transaction, seat, command, entry)
    game, values = transaction.game, transaction.values()
    by_hand = GivenDice(command.faces or [])
    typed = command.faces
    own = dice if command.faces is None else by_hand
    if isinstance(command, Undo):
        target, told = command.target(transaction.journal, seat, transaction.revision, values)
        changes.revert(values, target.changes)
        entry.undoes = target.seq
        if isinstance(command, Correct):
            original = read_command(game.key, rolled_by(target), seat)
            command, typed = command.corrected(original), original.faces
            entry.command["corrected"] = command.model_dump(mode="json") | {"faces": typed}
            own = dice = by_hand = GivenDice(target.faces)
    state = game.state.read(values)
    before = state.model_dump(mode="json")
    play = Play(
        game,
        state,
        seat,
        transaction.seats,
        seq=entry.seq,
        dice=Recorded(own, entry.faces),
        table_dice=Recorded(dice, entry.faces),
        insist=command.insist,
    )
    if isinstance(command, Undo):
        command.tell(play, target, told)
    command.run(play)
    state.settle(play)
    by_hand.finish()
    for n in rolls_by_hand([line.kind for line in play.lines], typed, entry.faces):
        play.lines[n].by_hand = True
    # Read back, so that nothing is stored that could not be loaded again.
    after = game.state.read(state.model_dump(mode="json")).model_dump(mode="json")
    entry.changes = list(changes.diff(before, after))
    transaction.write(entry, play.lines, after if entry.changes or entry.undoes else None)


def _write_private_notes(
    transaction: Transaction, seat: TableSeat, command: WriteNotes, entry: Entry
) -> None:
    """The entry holds no word of them. It moves the revision on, for the seat's other devices."""
    current = notes.load(transaction.connection, transaction.id, seat.id)
    notes.keep(transaction.connection, transaction.id, seat.id, command.written_over(current))
    entry.command = command.model_dump(include={"type", "party"})
    transaction.write(entry, [])


def rolled_by(entry: Entry) -> dict[str, object]:
    """The command whose rule an entry ran: for a correction, the corrected one."""
    command: dict[str, object] = entry.command.get("corrected", entry.command)
    return command
