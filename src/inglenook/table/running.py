"""Running one command: the only path by which the state changes."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from inglenook.dice.sources import Dice, GivenDice, LinedUpDice
from inglenook.engine.command import Command
from inglenook.engine.notebook.notebook import Shelf
from inglenook.engine.objections import Insist
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import AnyState
from inglenook.engine.story import rolls_by_hand
from inglenook.messages import _
from inglenook.store.journal import Entry, Told
from inglenook.table import changes, undoable
from inglenook.table.commands import read_command
from inglenook.table.excerpts import Draft, Revised, amended, excerpt
from inglenook.table.notebook import shelf
from inglenook.table.transaction import Played, Transaction
from inglenook.table.undo import Correct, Undo, naming_its_request, tell_undone


class Recorded:
    """Dice whose faces are written down."""

    def __init__(self, dice: Dice, faces: list[int]) -> None:
        self._dice, self._faces = dice, faces

    def throw(self, sides: int) -> int:
        self._faces.append(self._dice.throw(sides))
        return self._faces[-1]


@contextmanager
def _judged(play: Play[AnyState]) -> Iterator[None]:
    """Objections are gathered, and a refusal names what is from the box as its reader does."""
    try:
        with play.objections.gathered():
            yield
    except Refusal as refusal:
        refusal.message = play.retelling(secretly=play.seat.is_gm).of(refusal.message)
        raise


@dataclass
class Run:
    """One command on its way into the journal, as `entry`."""

    transaction: Transaction
    seat: TableSeat
    entry: Entry
    dice: Dice
    shelf: Shelf | None = None
    """By default, the transaction's."""

    def run(self, command: Command) -> Told:
        match command:
            case Correct():
                return self._correct(command)
            case Undo():
                return self._undo(command)
            case _:
                return self._play(command)

    def _play(self, command: Command) -> Told:
        return self._write(self.transaction.rehearsed or self.played(command), command.faces)

    def played(self, command: Command) -> Played:
        """This stores nothing, and reads the database only through a shelf."""
        by_hand = GivenDice(command.faces or [])
        draft = Draft(self.transaction.state)
        play = self._begin(draft, command.insist, self.dice if command.faces is None else by_hand)
        with _judged(play):
            command.run(play)
            play.state.settle(play)
        by_hand.finish()
        return self._finished(play, self._journalled(draft))

    def _undo(self, undo: Undo) -> Told:
        target = undoable.target(self.transaction, self.seat, undo.entry)
        draft = self._without(target.entry)
        play = self._begin(draft, undo.insist, self.dice)
        with _judged(play):
            if target.edited_since:
                edits_go = _("That has been edited since, and the edits will go too.")
                play.confirm(edits_go, _("Undo it all"))
            if target.lines:
                tell_undone(play, target.entry, target.lines)
            play.state.settle(play)
        return self._write(self._finished(play, self._in_place_of(target.entry, draft)))

    def _correct(self, correct: Correct) -> Told:
        """The roll is made again for whoever made it, with as many of its faces as it needs."""
        target = undoable.target(self.transaction, self.seat, correct.entry).entry
        original = read_command(self.transaction.game.key, naming_its_request(target), self.seat)
        roll, author = correct.corrected(original), target.command.get("author", target.seat)
        self.entry.command |= {"corrected": roll.model_dump(mode="json"), "author": author}
        self.dice = LinedUpDice(target.faces, self.dice)
        draft = self._without(target)
        play = self._begin(draft, correct.insist or roll.insist, self.dice)
        play.author = self.transaction.seats.get(author or "", self.seat)
        with _judged(play):
            roll.model_copy(update={"faces": None}).run(play)
            play.state.settle(play)
        typed = roll.faces and roll.faces[: len(self.entry.faces)]
        return self._write(self._finished(play, self._in_place_of(target, draft)), typed)

    def _begin(self, draft: Draft, insist: Insist, own_dice: Dice) -> Play[AnyState]:
        return Play(
            self.transaction.game,
            draft.state,
            self.seat,
            self.transaction.seats,
            seq=self.entry.seq,
            dice=Recorded(own_dice, self.entry.faces),
            table_dice=Recorded(self.dice, self.entry.faces),
            insist=insist,
            shelf=self.shelf or self.transaction.shelf(self.seat),
            seed=secrets.randbits(128),
        )

    def _without(self, undone: Entry) -> Draft:
        notebook = self.transaction.notebook(self.seat)
        shelf.revert(notebook.texts, [each for each in undone.changes if shelf.is_of_texts(each)])
        self.transaction.keep_pages(self.seat, shelf.written(notebook, self.seat.id, {}))
        of_state = [each for each in undone.changes if not shelf.is_of_texts(each)]
        state, paths = self.transaction.state, changes.paths(of_state)
        values = excerpt(state, paths)
        changes.revert(values, of_state)
        self.entry.undoes = undone.seq
        return Draft(amended(state, values, paths))

    def _journalled(self, draft: Draft) -> Revised:
        revised = draft.finished()
        self.entry.changes = list(changes.diff(revised.before, revised.after))
        return revised

    def _in_place_of(self, undone: Entry, draft: Draft) -> Revised:
        """The entry notes what changed after the undo. What is stored includes the undo."""
        state = self._journalled(draft).state
        paths = changes.paths([*undone.changes, *self.entry.changes])
        return Revised.between(self.transaction.state, state, paths)

    def _finished(self, play: Play[AnyState], revised: Revised) -> Played:
        changed = [*self.entry.changes, *shelf.diff(play.notebook.texts)]
        written = shelf.written(play.notebook, self.seat.id, self.transaction.indexed)
        return Played(play, revised, written, changed, self.entry.faces)

    def _write(self, played: Played, typed: list[int] | None = None) -> Told:
        play, self.entry.changes, self.entry.faces = played.play, played.changes, played.faces
        for n in rolls_by_hand([line.kind for line in play.lines], typed, self.entry.faces):
            play.lines[n].by_hand = True
        self.transaction.keep_pages(self.seat, played.written)
        if play.notebook.was_private:  # the entry only moves the revision on, for other devices
            self.entry.command = {"type": self.entry.command["type"]}
        return self.transaction.write(self.entry, play.lines, played.revised)
