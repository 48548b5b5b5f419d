"""The codes that TVs show while they wait. They are stored, so that every server knows them."""

import sqlalchemy as sa

from inglenook.store.schema import tv_codes

# One statement, which both databases know, since several servers may write at once.
_ADD = sa.text("INSERT INTO tv_codes VALUES (:code, :hash, :expires) ON CONFLICT (code) DO NOTHING")


def add(connection: sa.Connection, code: str, hash: str, expires: float) -> bool:
    """False if another TV shows that code."""
    return bool(connection.execute(_ADD, {"code": code, "hash": hash, "expires": expires}).rowcount)


def shown_by(connection: sa.Connection, hash: str, now: float) -> str | None:
    query = sa.select(tv_codes.c.code).where(tv_codes.c.hash == hash, tv_codes.c.expires > now)
    code: str | None = connection.scalar(query)
    return code


def take(connection: sa.Connection, code: str, now: float) -> str | None:
    """The hash of the TV's token. Of two who take one code at once, only one is given it."""
    that = (tv_codes.c.code == code) & (tv_codes.c.expires > now)
    hash: str | None = connection.scalar(sa.select(tv_codes.c.hash).where(that))
    return hash if connection.execute(tv_codes.delete().where(that)).rowcount else None


def drop_expired(connection: sa.Connection, now: float) -> None:
    connection.execute(tv_codes.delete().where(tv_codes.c.expires <= now))


def count(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(tv_codes)) or 0
