"""Who may sit at a table: invites, tokens and rejoin codes."""

import secrets

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, SCREEN, Seat
from inglenook.engine.story import Line
from inglenook.engine.words import distinct
from inglenook.store import seats, tables
from inglenook.table.sitting import Sitting

REJOIN_MINUTES = 10


def new_key() -> str:
    return secrets.token_urlsafe(18)


def new_token(sitting: Sitting, seat_id: str) -> str:
    """A seat may have several tokens, one for each of its devices."""
    token = new_key()
    seats.add_key(sitting.connection, "token", token, sitting.id, seat_id)
    return token


def seat_player(sitting: Sitting, name: str) -> Seat:
    if len(sitting.seats) >= limits.SEATS:
        raise Refusal(f"A table has at most {limits.SEATS} seats.")
    taken = [each.name for each in sitting.seats.values()]
    seat = Seat(f"{sitting.seq}-0", distinct(name, taken))
    seats.add(sitting.connection, sitting.id, seat, sitting.seq)
    sitting.announce(Line(text=f"{seat.name} sits down at the table", who=seat.name))
    return seat


def screen_key(sitting: Sitting, by: Seat) -> str:
    """A key for one more shared screen. Removing the screens' seat voids them all."""
    sitting.check_gm(by)
    if SCREEN not in sitting.seats:
        seat = Seat(SCREEN, "The shared screen", "screen")
        seats.add(sitting.connection, sitting.id, seat, sitting.seq)
        sitting.announce(Line(text="The shared screen is switched on", audience=GM))
    return new_token(sitting, SCREEN)


def remove_seat(sitting: Sitting, by: Seat, seat_id: str) -> None:
    """Its characters stay, free to be taken."""
    seat = _managed(sitting, by, seat_id)
    if seat.is_gm:
        raise Refusal(f"A table needs its {sitting.game.gm}.")
    seats.remove(sitting.connection, sitting.id, seat.id)
    if seat.role == "screen":
        sitting.announce(Line(text="The shared screen is switched off", audience=GM))
    else:
        sitting.announce(Line(text=f"{seat.name} leaves the table", who=seat.name))


def rejoin_code(sitting: Sitting, by: Seat, seat_id: str) -> str:
    seat, code = _managed(sitting, by, seat_id), new_key()
    expires = sitting.now + REJOIN_MINUTES * 60
    seats.add_key(sitting.connection, "rejoin", code, sitting.id, seat.id, expires)
    return code


def renew_invite(sitting: Sitting, by: Seat) -> str:
    sitting.check_gm(by)
    invite = new_key()
    tables.update(sitting.connection, sitting.id, invite=invite)
    sitting.announce(Line(text="The invite is renewed; the old one is void", audience=GM))
    return invite


def _managed(sitting: Sitting, by: Seat, seat_id: str) -> Seat:
    sitting.check_gm(by)
    if seat_id not in sitting.seats:
        raise Refusal("That seat is no longer there.")
    return sitting.seats[seat_id]
