"""A TV joins by showing a short code, which a GM confirms.

The TV holds a long token that opens nothing yet. Confirming the code makes that token a shared
screen's, so the code itself is no key: whoever reads it off the TV gains nothing.
"""

import re
import secrets
import unicodedata

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import SCREEN, TableSeat
from inglenook.messages import _
from inglenook.store import seats, tv_codes
from inglenook.table import seating
from inglenook.table.campaigns import Campaigns
from inglenook.table.transaction import Transaction

DIGITS = 6


def new_code(campaigns: Campaigns, token: str) -> str:
    now = campaigns.clock()
    expires = now + seating.REJOIN_MINUTES * 60
    with campaigns.database.writing() as connection:
        tv_codes.drop_expired(connection, now)
        if tv_codes.count(connection) >= limits.TV_CODES:
            raise Refusal(_("Too many TVs are waiting. Try again in a few minutes."))
        while True:
            code = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            if tv_codes.add(connection, code, seats.token_hash(token), expires):
                return code


def code_of(campaigns: Campaigns, token: str) -> str | None:
    """Until it is confirmed or runs out."""
    with campaigns.database.reading() as connection:
        return tv_codes.shown_by(connection, seats.token_hash(token), campaigns.clock())


def confirm(transaction: Transaction, by: TableSeat, typed: str) -> None:
    transaction.check_gm(by)
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed))
    if not re.fullmatch(rf"[0-9]{{{DIGITS}}}", code):
        raise Refusal(_("A TV’s code has {n} digits.", n=DIGITS))
    if (hash := tv_codes.take(transaction.connection, code, transaction.now)) is None:
        raise Refusal(_("No TV is waiting with that code. Type the one that it shows now."))
    seating.switch_on_screen(transaction, by)
    seats.add_hashed_key(transaction.connection, "token", hash, transaction.id, SCREEN)
