"""Who may sit at a table: invites, tokens and rejoin codes."""

import hashlib
import secrets

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, SCREEN, SCREEN_NAME, TableSeat
from inglenook.engine.story import Line
from inglenook.engine.words import distinct
from inglenook.messages import Message, _
from inglenook.store import seats, tables
from inglenook.table.excerpts import Draft
from inglenook.table.transaction import Transaction

REJOIN_MINUTES = 10


def new_key() -> str:
    return secrets.token_urlsafe(18)


def deadline(transaction: Transaction) -> float:
    """When a way in that is opened now will close."""
    return transaction.now + REJOIN_MINUTES * 60


def new_token(transaction: Transaction, seat_id: str) -> str:
    """A seat may have several tokens, one for each of its devices."""
    token = new_key()
    seats.add_key(transaction.connection, "token", token, transaction.id, seat_id)
    return token


def has_joined(transaction: Transaction, name: str, key: str | None) -> TableSeat | None:
    """The seat that was lately taken under this name and this idempotency key."""
    found = seats.opened_by(
        transaction.connection, "join", _attempt(transaction, name, key), transaction.now
    )
    return found[1] if found else None


def _attempt(transaction: Transaction, name: str, key: str | None) -> str:
    return f"{transaction.record.invite} {key or new_key()} {name}"


def seat_player(transaction: Transaction, name: str, key: str | None) -> TableSeat:
    if len(transaction.seats) >= limits.SEATS:
        raise Refusal(_("A table has at most {most} seats.", most=limits.SEATS))
    taken = [each.name for each in transaction.seats.values()]
    seat = TableSeat(f"{transaction.seq}-0", distinct(name, taken))
    seats.add(transaction.connection, transaction.id, seat, transaction.seq)
    attempt, expires = _attempt(transaction, name, key), deadline(transaction)
    seats.add_key(transaction.connection, "join", attempt, transaction.id, seat.id, expires)
    text = _("{name} sits down at the table", name=seat.name)
    transaction.announce(Line(text=text, who=seat.name, news="arrival"))
    return seat


def screen_key(transaction: Transaction, by: TableSeat) -> str:
    """A key for one more shared screen. Removing the screens' seat voids them all."""
    switch_on_screen(transaction, by)
    return new_token(transaction, SCREEN)


def switch_on_screen(transaction: Transaction, by: TableSeat) -> None:
    transaction.check_gm(by)
    if SCREEN not in transaction.seats:
        seat = TableSeat(SCREEN, SCREEN_NAME.english, "screen")
        seats.add(transaction.connection, transaction.id, seat, transaction.seq)
        transaction.announce(Line(text=_("The shared screen is switched on"), audience=GM))


def remove_seat(transaction: Transaction, by: TableSeat, seat_id: str) -> None:
    """The seat's characters stay, free to be taken."""
    seat = _managed(transaction, by, seat_id)
    if seat.is_gm:
        raise Refusal(_("A table needs its {gm}.", gm=transaction.game.gm))
    seats.remove(transaction.connection, transaction.id, seat.id)
    if seat.role == "screen":
        _announce_without_invite(transaction, _("The shared screen is switched off"))
    else:
        transaction.announce(Line(text=_("{name} leaves the table", name=seat.name), who=seat.name))


def rejoin_code(transaction: Transaction, by: TableSeat, seat_id: str) -> str:
    seat, code = _managed(transaction, by, seat_id), new_key()
    seats.add_key(
        transaction.connection, "rejoin", code, transaction.id, seat.id, deadline(transaction)
    )
    return code


def token_for(code: str, device: str) -> str:
    """It is the same whenever this device asks, so an answer that is lost costs nothing."""
    return hashlib.sha256(ascii((code, device)).encode()).hexdigest()[:36]


def shut_out_others(transaction: Transaction, by: TableSeat, seat_id: str, own_token: str) -> None:
    """The device that came last stays; at the GM's own seat, the one that asks."""
    seat = _managed(transaction, by, seat_id)
    if seat.is_gm:
        seats.drop_keys(transaction.connection, transaction.id, seat.id, but=own_token)
    else:
        seats.drop_earlier_keys(transaction.connection, transaction.id, seat.id)
    text = _("The other devices of {name} are shut out", name=seat.label(transaction.game.gm))
    transaction.announce(Line(text=text, audience=GM))


def shut_out_all(transaction: Transaction, by: TableSeat, seat_id: str) -> None:
    """The seat stays, with its characters and secrets, for its player to come back to."""
    seat = _managed(transaction, by, seat_id)
    if seat.is_gm:
        raise Refusal(_("A table needs its {gm}.", gm=transaction.game.gm))
    seats.drop_keys(transaction.connection, transaction.id, seat.id)
    text = _("All the devices of {name} are shut out", name=seat.label(transaction.game.gm))
    transaction.announce(Line(text=text, audience=GM))


def devices(transaction: Transaction, by: TableSeat) -> dict[str, seats.Devices]:
    transaction.check_gm(by)
    counted = seats.devices(transaction.connection, transaction.id)
    return {id: counted.get(id, seats.Devices(0, 0)) for id in transaction.seats}


def renew_invite(transaction: Transaction, by: TableSeat) -> str:
    transaction.check_gm(by)
    invite = new_key()
    tables.update(transaction.connection, transaction.id, invite=invite)
    seats.drop_claims(transaction.connection, transaction.id)
    _announce_without_invite(
        transaction, _("There is a new invite, and the old one no longer works")
    )
    return invite


def _announce_without_invite(transaction: Transaction, text: Message) -> None:
    """The shared screen shows a new invite, or a new screen the invite, only when asked."""
    draft = Draft(transaction.state)
    draft.state.stage.invite_at = ""
    transaction.announce(Line(text=text, audience=GM), revised=draft.finished())


def _managed(transaction: Transaction, by: TableSeat, seat_id: str) -> TableSeat:
    transaction.check_gm(by)
    if seat_id not in transaction.seats:
        raise Refusal(_("That seat is no longer there."))
    return transaction.seats[seat_id]
