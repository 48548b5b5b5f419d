"""What the seats see of one snapshot."""

from inglenook.engine import views
from inglenook.engine.seat import TableSeat
from inglenook.engine.table_view import AnyView
from inglenook.games import GAMES
from inglenook.table.snapshots import Snapshot


class Looks:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._shared = views.SharedViews(GAMES[snapshot.record.game], snapshot.state)

    def view(self, seat: TableSeat) -> AnyView:
        record, own_notes = self.snapshot.record, self.snapshot.notes.get(seat.id, "")
        seats = self.snapshot.seats
        outside = views.Outside(seats, record.id, record.revision, record.invite, own_notes)
        return views.view(self._shared, seat, outside)
