"""All the tables in one database, and the keys that lead to them."""

import hashlib
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from inglenook.dice.sources import Dice, RandomDice
from inglenook.engine.model import Model, Name, Values
from inglenook.engine.seat import GM, TableSeat
from inglenook.games import GAMES, game_called
from inglenook.messages import _
from inglenook.store import parts, seats, tables
from inglenook.store.database import Database
from inglenook.table import seating
from inglenook.table.snapshots import Snapshots
from inglenook.table.table import StoredTable
from inglenook.table.transaction import FORMAT, NoAccess


class Member(NamedTuple):
    """A seat at a table, and a token that opens it."""

    table: StoredTable
    seat: TableSeat
    token: str

    def credentials(self) -> Values:
        """What the maker of a table is given."""
        invite = self.table.view(self.seat)["invite"]
        return {"id": self.table.id, "token": self.token, "invite": invite}


class _Named(Model):
    name: Name


def new_id(key: str | None, *made_from: str) -> str:
    """A new table's id: random, unless a request is repeated under one idempotency key."""
    return hashlib.sha256(ascii((key or seating.new_key(), made_from)).encode()).hexdigest()[:12]


@dataclass
class Campaigns:
    database: Database = field(default_factory=Database)
    dice: Dice = field(default_factory=RandomDice)
    clock: Callable[[], float] = time.time
    on_change: Callable[[str, int], None] = lambda table, revision: None
    snapshots: Snapshots = field(default_factory=Snapshots)

    def table(self, id: str) -> StoredTable:
        return StoredTable(id, self.database, self.dice, self.clock, self.on_change, self.snapshots)

    def tables(self) -> list[Values]:
        with self.database.reading() as connection:
            rows = tables.listing(connection)
        titles = {key: game.title for key, game in GAMES.items()}
        unknown = str(_("An unknown game"))
        return [row | {"title": titles.get(row["game"], unknown)} for row in rows]

    def revisions(self, ids: Collection[str]) -> dict[str, int]:
        with self.database.reading() as connection:
            return tables.revisions(connection, ids)

    def new_table(self, game_key: str, name: str, key: str | None = None) -> Member:
        """The GM's place at a new table. Sent again with the same `key`, it makes no second one."""
        game = game_called(game_key)
        state = game.new_state(name)
        record = tables.Record(
            id=new_id(key, game.key, state.name),
            game=game.key,
            format=FORMAT,
            revision=0,
            name=state.name,
            played=self.clock(),
            invite=seating.new_key(),
        )
        with self.database.writing() as connection:
            if tables.load(connection, record.id) is None:
                tables.add(connection, record)
                parts.keep(connection, record.id, 0, parts.split(state.model_dump(mode="json")))
                seats.add(connection, record.id, game.gms_seat, joined=0)
        return self.gm_of(record.id)

    def gm_of(self, id: str) -> Member:
        """The GM's place, for whoever holds the host key."""
        table = self.table(id)
        with table.writing() as transaction:
            return Member(table, transaction.seats[GM], seating.new_token(transaction, GM))

    def hosted(self, id: str) -> Member:
        """The GM's place with no token, so that nothing is written."""
        table = self.table(id)
        with table.reading() as transaction:
            return Member(table, transaction.seats[GM], "")

    def invited_to(self, invite: str) -> StoredTable:
        with self.database.reading() as connection:
            id = tables.invited_to(connection, invite)
        if id is None:
            raise NoAccess(_("That invite no longer works. Ask for the new one."))
        return self.table(id)

    def join(self, invite: str, name: str, key: str | None = None) -> Member:
        """Seat a player. Sent again soon with the same `key`, it leads to the same seat."""
        table = self.invited_to(invite)
        name = _Named.read({"name": name}).name
        with table.writing() as transaction:
            seat = seating.has_joined(transaction, name, key) or seating.seat_player(
                transaction, name, key
            )
            return Member(table, seat, seating.new_token(transaction, seat.id))

    def awaited(self, code: str, device: str) -> TableSeat:
        """The seat that a rejoin code leads this device to."""
        with self.database.reading() as connection:
            unused = seats.opened_by(connection, "rejoin", code, self.clock())
        return unused[1] if unused else self._rejoined(code, device).seat

    def rejoin(self, code: str, device: str | None = None) -> Member:
        """Swap a rejoin code for a token. Only the device that did so can ask for that again."""
        device = device or seating.new_key()
        with self.database.writing() as connection:
            found = seats.opened_by(connection, "rejoin", code, self.clock())
            if found and seats.drop_key(connection, "rejoin", code):
                (id, seat), token = found, seating.token_for(code, device)
                seats.add_key(connection, "token", token, id, seat.id)
        return self._rejoined(code, device)

    def _rejoined(self, code: str, device: str) -> Member:
        try:
            return self.member(seating.token_for(code, device))
        except NoAccess:
            raise NoAccess(
                _("That code has been used or has run out. Ask for a new one.")
            ) from None

    def member(self, token: str) -> Member:
        with self.database.reading() as connection:
            found = seats.opened_by(connection, "token", token, self.clock())
        if found is None:
            raise NoAccess(_("You have no seat at this table."))
        return Member(self.table(found[0]), found[1], token)

    def tokens(self, given: Collection[str]) -> dict[str, seats.Token]:
        """Those of these tokens that open a seat."""
        with self.database.reading() as connection:
            return seats.tokens(connection, given)

    def setting(self, name: str) -> str | None:
        with self.database.reading() as connection:
            return tables.setting(connection, name)

    def keep_setting(self, name: str, value: str) -> None:
        with self.database.writing() as connection:
            if tables.setting(connection, name) != value:  # so a server starts on a full disk
                tables.keep_setting(connection, name, value)

    def host_key(self) -> str:
        """Made once and kept in the database, so that all its servers share it."""
        with self.database.writing() as connection:
            tables.keep_setting(connection, "host_key", seating.new_key(), replace=False)
            return str(tables.setting(connection, "host_key"))
