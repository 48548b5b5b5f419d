"""What the seats see of one snapshot. What looks the same from several is worked out once."""

from collections.abc import Iterable
from dataclasses import replace

from inglenook.engine import views
from inglenook.engine.boxed.reading import as_read
from inglenook.engine.seat import TableSeat
from inglenook.engine.table_view import AnyView
from inglenook.games import GAMES
from inglenook.table.foreground import foreground
from inglenook.table.snapshots import Snapshot


class Looks:
    """For pages. They are given only the foreground, and whatever the seat has `chosen` by id."""

    def __init__(self, snapshot: Snapshot, chosen: Iterable[str] = ()) -> None:
        self.snapshot = snapshot = _as_read(snapshot)
        state = foreground(snapshot.state, chosen)
        self._shared = views.SharedViews(GAMES[snapshot.record.game], state, snapshot.seats)
        self.unlisted = len(snapshot.state.characters) - len(state.characters)
        """How many hidden foes are left out."""

    def view(self, seat: TableSeat) -> AnyView:
        return views.view(self._shared, seat, _outside(self.snapshot, seat))


def whole_view(snapshot: Snapshot, seat: TableSeat) -> AnyView:
    shared = views.SharedViews(
        GAMES[snapshot.record.game], _as_read(snapshot).state, snapshot.seats
    )
    view = views.view(shared, seat, _outside(snapshot, seat))
    prompts = [full for each in view.prompts if (full := each.in_full(shared.state))]
    return view.model_copy(update={"prompts": prompts})


def _as_read(snapshot: Snapshot) -> Snapshot:
    state = as_read(GAMES[snapshot.record.game].box, snapshot.state)
    return snapshot if state is snapshot.state else replace(snapshot, state=state)


def _outside(snapshot: Snapshot, seat: TableSeat) -> views.Outside:
    record, own_notes = snapshot.record, snapshot.notes.get(seat.id, "")
    return views.Outside(record.id, record.revision, record.invite, own_notes)
