"""A table: submit a command, look at the table, read its story."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic_core import from_json, to_json

from inglenook import limits
from inglenook.dice.sources import Dice
from inglenook.engine.command import Command
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import Seat
from inglenook.store import values
from inglenook.store.database import Database
from inglenook.store.journal import Entry, Told, digest_of
from inglenook.table import running, story
from inglenook.table.anonymous import AnonymousEntries
from inglenook.table.commands import read_command
from inglenook.table.sitting import Sitting


@dataclass(frozen=True)
class Table:
    id: str
    database: Database
    dice: Dice
    clock: Callable[[], float]
    on_change: Callable[[str, int], None]
    """Called with the table's id and its new revision, once that is safely stored."""
    anonymous: AnonymousEntries

    @contextmanager
    def reading(self) -> Iterator[Sitting]:
        with self.database.reading() as connection:
            yield Sitting(connection, self.id, self.clock(), lock=False)

    @contextmanager
    def writing(self) -> Iterator[Sitting]:
        """Writers take turns, so each runs once, on the newest state, and none loses a race."""
        with self.database.writing() as connection:
            sitting = Sitting(connection, self.id, self.clock(), lock=True)
            yield sitting
        self.on_change(self.id, sitting.revision)

    def submit(self, seat: Seat, given: object, key: str | None = None) -> View:
        """Run a command, and return what the seat may see of its entry.

        Sent again with the same `key`, it does nothing and gives the first answer.
        """
        with self.writing() as sitting:
            sitting.check_seated(seat)
            return self.run(sitting, seat, read_command(sitting.game.key, given, seat), key)

    def run(self, sitting: Sitting, seat: Seat, command: Command, key: str | None) -> View:
        """`submit`, for a caller who has more to store in the same transaction."""
        if key is not None and len(key) > limits.NAME:
            raise Refusal(f"An idempotency key may be at most {limits.NAME} characters long.")
        command.check_sender(seat, sitting.game.gm)
        values.check(key)
        values.check(command.model_dump())
        entered = self._anonymously if command.anonymous else self._signed
        entry = entered(sitting, seat, command, key or None)
        return story.seen(sitting, seat, Told(entry, sitting.journal.lines(entry.seq), False))

    def _signed(self, sitting: Sitting, seat: Seat, command: Command, key: str | None) -> Entry:
        sent = command.model_dump(mode="json")
        digest = digest_of(sent) if key else None
        entry = sitting.journal.sent(seat.id, key) if key else None
        if entry is None:
            entry = Entry(sitting.seq, sitting.now, seat.id, key, sent, digest=digest)
            running.run(sitting, seat, command, entry, self.dice)
        elif entry.digest != digest:
            raise Refusal("That idempotency key was used for a different command.")
        return entry

    def _anonymously(
        self, sitting: Sitting, seat: Seat, command: Command, key: str | None
    ) -> Entry:
        entry = self.anonymous.sent((self.id, seat.id, key), sitting.journal) if key else None
        if entry is None:
            # Even an empty `faces` would point at whoever throws their own dice.
            entry = Entry(sitting.seq, sitting.now, command={"type": command.type})
            running.run(sitting, seat, command, entry, self.dice)
        if key:
            self.anonymous.note((self.id, seat.id, key), entry)
        return entry

    def view(self, seat: Seat) -> View:
        with self.reading() as sitting:
            look = sitting.looking(seat)
        own_copy: View = from_json(to_json(look()))
        return own_copy

    def story(
        self, seat: Seat, limit: int = 50, before: int | None = None, search: str = ""
    ) -> list[View]:
        return story.read(self, seat, limit, before, search)
