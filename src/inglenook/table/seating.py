"""Who may sit at a table: invites, tokens and rejoin codes."""

import secrets

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, SCREEN, Seat
from inglenook.engine.story import Line
from inglenook.engine.words import distinct
from inglenook.store import seats, tables
from inglenook.store.journal import Entry
from inglenook.table.sitting import Sitting

REJOIN_MINUTES = 10


def new_key() -> str:
    return secrets.token_urlsafe(18)


def deadline(sitting: Sitting) -> float:
    """For a way in that is opened now."""
    return sitting.now + REJOIN_MINUTES * 60


def new_token(sitting: Sitting, seat_id: str) -> str:
    """A seat may have several tokens, one for each of its devices."""
    token = new_key()
    seats.add_key(sitting.connection, "token", token, sitting.id, seat_id)
    return token


def has_joined(sitting: Sitting, name: str, key: str | None) -> Seat | None:
    """The seat that was lately taken under this name and this idempotency key."""
    found = seats.opened_by(sitting.connection, "join", _attempt(sitting, name, key), sitting.now)
    return found[1] if found else None


def _attempt(sitting: Sitting, name: str, key: str | None) -> str:
    return f"{sitting.record.invite} {key or new_key()} {name}"


def seat_player(sitting: Sitting, name: str, key: str | None) -> Seat:
    if len(sitting.seats) >= limits.SEATS:
        raise Refusal(f"A table has at most {limits.SEATS} seats.")
    taken = [each.name for each in sitting.seats.values()]
    seat = Seat(f"{sitting.seq}-0", distinct(name, taken))
    seats.add(sitting.connection, sitting.id, seat, sitting.seq)
    attempt, expires = _attempt(sitting, name, key), deadline(sitting)
    seats.add_key(sitting.connection, "join", attempt, sitting.id, seat.id, expires)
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
        _announce_without_invite(sitting, "The shared screen is switched off")
    else:
        sitting.announce(Line(text=f"{seat.name} leaves the table", who=seat.name))


def rejoin_code(sitting: Sitting, by: Seat, seat_id: str) -> str:
    seat, code = _managed(sitting, by, seat_id), new_key()
    seats.add_key(sitting.connection, "rejoin", code, sitting.id, seat.id, deadline(sitting))
    return code


def shut_out_others(sitting: Sitting, by: Seat, seat_id: str, own_token: str) -> None:
    """The device that came last stays; at the GM's own seat, the one that asks."""
    seat = _managed(sitting, by, seat_id)
    if seat.is_gm:
        seats.drop_keys(sitting.connection, sitting.id, seat.id, but=own_token)
    else:
        seats.drop_earlier_keys(sitting.connection, sitting.id, seat.id)
    sitting.announce(Line(text=f"The other devices of {seat.name} are shut out", audience=GM))


def shut_out_all(sitting: Sitting, by: Seat, seat_id: str) -> None:
    """The seat stays, with its characters and secrets, for its player to come back to."""
    seat = _managed(sitting, by, seat_id)
    if seat.is_gm:
        raise Refusal(f"A table needs its {sitting.game.gm}.")
    seats.drop_keys(sitting.connection, sitting.id, seat.id)
    sitting.announce(Line(text=f"All the devices of {seat.name} are shut out", audience=GM))


def devices(sitting: Sitting, by: Seat) -> dict[str, seats.Devices]:
    sitting.check_gm(by)
    counted = seats.devices(sitting.connection, sitting.id)
    return {id: counted.get(id, seats.Devices(0, 0)) for id in sitting.seats}


def renew_invite(sitting: Sitting, by: Seat) -> str:
    sitting.check_gm(by)
    invite = new_key()
    tables.update(sitting.connection, sitting.id, invite=invite)
    seats.drop_claims(sitting.connection, sitting.id)
    _announce_without_invite(sitting, "The invite is renewed; the old one is void")
    return invite


def _announce_without_invite(sitting: Sitting, text: str) -> None:
    """The shared screen shows a new invite, or a new screen the invite, only when asked."""
    values = sitting.values()
    values["stage"]["invite_at"] = ""
    sitting.write(Entry(sitting.seq, sitting.now), [Line(text=text, audience=GM)], values)


def _managed(sitting: Sitting, by: Seat, seat_id: str) -> Seat:
    sitting.check_gm(by)
    if seat_id not in sitting.seats:
        raise Refusal("That seat is no longer there.")
    return sitting.seats[seat_id]
