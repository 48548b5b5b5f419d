"""Running one command: the only path by which the state changes."""

from dataclasses import dataclass

from inglenook.dice.sources import Dice, GivenDice, LinedUpDice
from inglenook.engine.command import Command
from inglenook.engine.commands.notes import WriteNotes
from inglenook.engine.model import Values
from inglenook.engine.objections import Insist
from inglenook.engine.play import Play
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.engine.story import rolls_by_hand
from inglenook.messages import _
from inglenook.store import notes
from inglenook.store.journal import Entry
from inglenook.table import changes, undoable
from inglenook.table.commands import read_command
from inglenook.table.transaction import Transaction
from inglenook.table.undo import Correct, Undo, rolled_by, tell_undone


class Recorded:
    """Dice whose faces are written down."""

    def __init__(self, dice: Dice, faces: list[int]) -> None:
        self._dice, self._faces = dice, faces

    def throw(self, sides: int) -> int:
        self._faces.append(self._dice.throw(sides))
        return self._faces[-1]


@dataclass
class Run:
    """One command on its way into the journal, as `entry`."""

    transaction: Transaction
    seat: TableSeat
    entry: Entry
    dice: Dice

    def run(self, command: Command) -> None:
        match command:
            case WriteNotes(party=False):
                self._write_private_notes(command)
            case Correct():
                self._correct(command)
            case Undo():
                self._undo(command)
            case _:
                self._play(command)

    def _play(self, command: Command) -> None:
        by_hand = GivenDice(command.faces or [])
        own = self.dice if command.faces is None else by_hand
        play = self._begin(self.transaction.values(), command.insist, own)
        with play.objections.gathered():
            command.run(play)
            play.state.settle(play)
        by_hand.finish()
        self._write(play, command.faces)

    def _undo(self, undo: Undo) -> None:
        values = self.transaction.values()
        target = self._reverted(undo, values)
        play = self._begin(values, undo.insist, self.dice)
        with play.objections.gathered():
            if target.edited_since:
                edits_go = _("That has been edited since, and the edits will go too.")
                play.confirm(edits_go, _("Undo it all"))
            tell_undone(play, target.entry, target.lines)
            play.state.settle(play)
        self._write(play)

    def _correct(self, correct: Correct) -> None:
        """The roll is made again for whoever made it, with as many of its faces as it needs."""
        values = self.transaction.values()
        target = self._reverted(correct, values)
        original = read_command(self.transaction.game.key, rolled_by(target.entry), self.seat)
        roll = correct.corrected(original)
        author = target.entry.command.get("author", target.entry.seat)
        self.entry.command |= {"corrected": roll.model_dump(mode="json"), "author": author}
        self.dice = LinedUpDice(target.entry.faces, self.dice)
        play = self._begin(values, correct.insist or roll.insist, self.dice)
        play.author = self.transaction.seats.get(author, self.seat)
        with play.objections.gathered():
            roll.model_copy(update={"faces": None}).run(play)
            play.state.settle(play)
        self._write(play, roll.faces and roll.faces[: len(self.entry.faces)])

    def _reverted(self, undo: Undo, values: Values) -> undoable.Target:
        target = undoable.target(self.transaction, self.seat, undo.entry, values)
        changes.revert(values, target.entry.changes)
        self.entry.undoes = target.entry.seq
        return target

    def _begin(self, values: Values, insist: Insist, own_dice: Dice) -> Play[AnyState]:
        game, faces = self.transaction.game, self.entry.faces
        state = game.state.read(values)
        self._before = state.model_dump(mode="json")
        return Play(
            game,
            state,
            self.seat,
            self.transaction.seats,
            seq=self.entry.seq,
            dice=Recorded(own_dice, faces),
            table_dice=Recorded(self.dice, faces),
            insist=insist,
        )

    def _write(self, play: Play[AnyState], typed: list[int] | None = None) -> None:
        entry = self.entry
        for n in rolls_by_hand([line.kind for line in play.lines], typed, entry.faces):
            play.lines[n].by_hand = True
        # Read back, so that nothing is stored that could not be loaded again.
        after = play.game.state.read(play.state.model_dump(mode="json")).model_dump(mode="json")
        entry.changes = list(changes.diff(self._before, after))
        self.transaction.write(entry, play.lines, after if entry.changes or entry.undoes else None)

    def _write_private_notes(self, command: WriteNotes) -> None:
        """The entry holds no word of them. It moves the revision on, for other devices."""
        whose = (self.transaction.connection, self.transaction.id, self.seat.id)
        notes.keep(*whose, command.written_over(notes.load(*whose)))
        self.entry.command = command.model_dump(include={"type", "party"})
        self.transaction.write(self.entry, [])
