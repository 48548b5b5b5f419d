"""A way back in: someone with the invite claims a seat as theirs, and the GM says yes or no.

A claim opens nothing until the GM has admitted it. Each has a number, which both the claimant and
the GM are shown, so that two people who claim one seat can be told apart.
"""

import hashlib
import itertools
import re

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM, TableSeat
from inglenook.engine.story import Line
from inglenook.engine.words import fold
from inglenook.messages import Message, _
from inglenook.store import seats
from inglenook.store.seats import Claim
from inglenook.table.seating import REJOIN_MINUTES, deadline, new_key
from inglenook.table.transaction import Transaction


def namesakes(transaction: Transaction, name: str) -> list[Values]:
    """The players who gave this name when they joined, such as "Bob" and "Bob 2"."""
    given = re.compile(rf"{re.escape(fold(name))}( \d+)?")
    found = [each for each in _players(transaction).values() if given.fullmatch(fold(each.name))]
    party = [each for each in transaction.state.party if not each.hidden] if found else []
    return [
        {"seat": seat, "plays": [each.name for each in party if each.seat == seat.id]}
        for seat in found
    ]


def make(transaction: Transaction, seat_id: str, attempt: str | None = None) -> str:
    """The key of a new claim. Sent again with the same `attempt`, it is the same claim."""
    seat = _players(transaction).get(seat_id)
    if seat is None:
        raise Refusal(_("That seat is no longer there. You can join as someone new."))
    earlier = [each for each in _live(transaction) if each.seat == seat.id]
    key = _key(f"{transaction.record.invite} {seat.id} {attempt or new_key()}", earlier)
    if held(transaction, key):
        return key
    if len(earlier) >= limits.CLAIMS:
        raise Refusal(
            _(
                "A seat can be asked for {times} times in {minutes} minutes. "
                "Ask the {gm} for its rejoin code.",
                times=limits.CLAIMS,
                minutes=REJOIN_MINUTES,
                gm=transaction.game.gm,
            )
        )
    seats.drop_expired(transaction.connection, transaction.id, transaction.now)
    seats.add_key(
        transaction.connection, "claim", key, transaction.id, seat.id, deadline(transaction)
    )
    _tell_gm(transaction, _("Someone asks to come back as {name}", name=seat.name))
    return key


def held(transaction: Transaction, key: str) -> Claim | None:
    """The claim that has this key, unless it has run out."""
    return _with_id(transaction, seats.claim_id(key))


def waiting(transaction: Transaction, by: TableSeat) -> list[Claim]:
    """The claims that the GM has yet to answer, the oldest first."""
    transaction.check_gm(by)
    return _waiting(transaction)


def admit(transaction: Transaction, by: TableSeat, id: str) -> None:
    """Anyone else who is waiting for that seat is turned away."""
    transaction.check_gm(by)
    claim = _with_id(transaction, id)
    if claim is None or claim.state == "refused":
        raise Refusal(_("They are no longer waiting. They can scan the invite and ask again."))
    if claim.state == "admitted":
        return
    for rival in _waiting(transaction):
        if rival.seat == claim.seat:
            seats.update_claim(transaction.connection, rival._replace(state="refused"))
    admitted = claim._replace(state="admitted", expires=deadline(transaction))
    seats.update_claim(transaction.connection, admitted)
    _tell_gm(transaction, _("{name} is let back in", name=transaction.seats[claim.seat].name))


def refuse(transaction: Transaction, by: TableSeat, id: str) -> None:
    transaction.check_gm(by)
    _close(transaction, id, _("Someone who asked to come back as {name} is turned away"))


def withdraw(transaction: Transaction, key: str) -> None:
    _close(transaction, seats.claim_id(key), _("Someone stops asking to come back as {name}"))


def number(id: str) -> int:
    return 100 + int(id, 16) % 900


def _close(transaction: Transaction, id: str, text: Message) -> None:
    """A closed claim stays until it runs out, so that it still counts towards the limit."""
    claim = _with_id(transaction, id)
    if claim and claim.state == "claim":
        seats.update_claim(transaction.connection, claim._replace(state="refused"))
        _tell_gm(transaction, text.with_values(name=transaction.seats[claim.seat].name))


def _key(seed: str, earlier: list[Claim]) -> str:
    """The first key from this seed whose number is no other claim's."""
    taken = {number(each.id): each.id for each in earlier}
    for turn in itertools.count():
        key = hashlib.sha256(ascii((seed, turn)).encode()).hexdigest()
        id = seats.claim_id(key)
        if taken.get(number(id), id) == id:
            break
    return key


def _players(transaction: Transaction) -> dict[str, TableSeat]:
    return {id: each for id, each in transaction.seats.items() if each.role == "player"}


def _live(transaction: Transaction) -> list[Claim]:
    return seats.claims(transaction.connection, transaction.id, transaction.now)


def _waiting(transaction: Transaction) -> list[Claim]:
    return [each for each in _live(transaction) if each.state == "claim"]


def _with_id(transaction: Transaction, id: str) -> Claim | None:
    return next((each for each in _live(transaction) if each.id == id), None)


def _tell_gm(transaction: Transaction, text: Message) -> None:
    transaction.announce(Line(text=text, audience=GM))
