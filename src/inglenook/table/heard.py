"""An entry of the story, as one seat may read it."""

from collections.abc import Hashable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from inglenook import limits
from inglenook.engine.entry_view import EntryView, LineView
from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.engine.story import SPOKEN, Kind
from inglenook.games import GAMES
from inglenook.languages import Language
from inglenook.messages import language
from inglenook.store.journal import Told, unpacked
from inglenook.store.tables import Record
from inglenook.table.commands import commands_of
from inglenook.table.undo import may_undo, rolled_by


class Share(NamedTuple):
    """Those of an entry's lines that a seat hears. It is equal for seats that hear the same."""

    game: str
    packed: bytes
    heard: tuple[tuple[str, Kind], ...]
    """The audiences and kinds of those lines."""

    @property
    def stored(self) -> list[Values]:
        _entry, lines = unpacked(self.packed)
        return [it for it in lines if (it["audience"], it["kind"]) in self.heard]

    @property
    def lines(self) -> list[LineView]:
        return _in_words(self, language())


@lru_cache(128)
def _in_words(share: Share, _language: Language) -> list[LineView]:
    """Lines are stored under the GM's English title, and read in the reader's language."""
    gm = GAMES[share.game].gm
    return [LineView.of(it | {"who": str(gm)} if it["who"] == gm.id else it) for it in share.stored]


class Heard:
    """It is kept from tap to tap, so its lines are put into words only when they are wanted."""

    __slots__ = ("_game", "_heard", "_seat", "bearing", "can_undo", "seq", "time", "told", "yours")

    def __init__(self, table: Record, seat: TableSeat, told: Told) -> None:
        self._game, self._seat, self.told, entry = table.game, seat, told, told.entry
        self.seq, self.time, self.yours = entry.seq, entry.time, entry.seat == seat.id
        self.can_undo = self.is_in_reach(table) and not told.undone and may_undo(seat, entry)
        heard = tuple(each for each in told.kinds if self._hears(*each))
        self._heard = told.kinds if heard == told.kinds else heard
        self.bearing: Any = None
        """What a page has made of it."""

    @property
    def share(self) -> Share:
        return Share(self._game, self.told.packed, self._heard)

    @property
    def fingerprint(self) -> Hashable:
        """A stored entry never changes, so this says all that could. Seats may share it."""
        return self.told.packed, self._heard, self.yours, self.told.undone, self.can_undo

    def is_in_reach(self, table: Record) -> bool:
        return self.seq > table.revision - limits.UNDO

    @property
    def undone(self) -> bool:
        return self.told.undone

    @property
    def kinds(self) -> set[Kind]:
        return {kind for _audience, kind in self._heard}

    @property
    def stored(self) -> list[Values]:
        """The seat's own lines as they are stored, which is cheap."""
        return self.share.stored

    @property
    def lines(self) -> list[LineView]:
        return self.share.lines

    @property
    def by_hand(self) -> bool:
        return any(line.by_hand for line in self.lines)

    @property
    def tells_a_row(self) -> bool:
        """Whether it is a roll on a page's table or list, whose detail matters most."""
        return rolled_by(self.told.entry).get("type") == "roll_on_page"

    @property
    def can_correct(self) -> Values | None:
        """For the GM: the fields of a roll that may be put right, with their present values."""
        if not self._seat.is_gm:
            return None
        command = rolled_by(self.told.entry)
        kind = commands_of(self._game).get(command["type"]) if self.can_undo else None
        return {field: command.get(field) for field in kind.correctable} if kind else {}

    def view(self) -> EntryView:
        return EntryView(
            seq=self.seq,
            time=datetime.fromtimestamp(self.time, UTC).isoformat(timespec="seconds"),
            lines=self.lines,
            yours=self.yours,
            by_hand=self.by_hand,
            undone=self.undone,
            can_undo=self.can_undo and bool(self.lines),
            can_correct=self.can_correct,
        )

    def _hears(self, audience: str, kind: Kind) -> bool:
        """Words that were taken back are left to the GM, as in the journal's own queries."""
        taken_back = self.told.undone and kind in SPOKEN
        return self._seat.is_gm if taken_back else self._seat.hears(audience)
