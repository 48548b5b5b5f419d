"""For the GM: who holds each seat, and who asks for one. None of this is in the state or a view."""

from typing import NamedTuple

from inglenook.engine.seat import TableSeat
from inglenook.engine.table_view import AnyView
from inglenook.messages import Message, _, plural
from inglenook.store.seats import Devices
from inglenook.table import claims, seating
from inglenook.table.campaigns import Member
from inglenook.table.transaction import Transaction


class ShownClaim(NamedTuple):
    id: str
    name: str
    label: Message
    question: Message | None
    """What is asked first, when several claim the same seat."""


class ShownSeat(NamedTuple):
    id: str
    name: Message
    is_gm: bool
    plays: list[str]
    devices: Devices
    is_here: bool | None
    """None where that is not shown."""


def oldest_claim(transaction: Transaction, gm: TableSeat) -> ShownClaim | None:
    """A newer one never takes its place."""
    if not (waiting := claims.waiting(transaction, gm)):
        return None
    claim = waiting[0]
    name, number = transaction.seats[claim.seat].name, claims.number(claim.id)
    askers = sum(each.seat == claim.seat for each in waiting)
    if askers == 1:
        label = _("Number {number}", number=number)
        if behind := len(waiting) - 1:
            label = plural(
                "Number {number}, then {n} more",
                "Number {number}, then {n} more",
                behind,
                number=number,
            )
        return ShownClaim(claim.id, name, label, None)
    label = _("Number {number}, one of {askers}", number=number, askers=askers)
    question = plural(
        "{n} person says that they are {name}. Let in the one whose screen shows {number}?",
        "{n} people say that they are {name}. Let in the one whose screen shows {number}?",
        askers,
        name=name,
        number=number,
    )
    return ShownClaim(claim.id, name, label, question)


def seats(member: Member, view: AnyView, here: frozenset[str] | None) -> list[ShownSeat]:
    with member.table.reading() as transaction:
        devices = seating.devices(transaction, member.seat)
    party = [each for each in view.characters.values() if not each.npc]
    return [
        ShownSeat(
            id=seat.id,
            name=seat.name,
            is_gm=seat.role == "gm",
            plays=[each.name for each in party if each.holder == seat],
            devices=devices[seat.id],
            is_here=None if here is None or seat.role != "player" else seat.id in here,
        )
        for seat in [*view.seats, view.you]
        if seat.id in devices  # or it has been removed since the view was made
    ]
