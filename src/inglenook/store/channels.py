"""Each table's channel on Discord, and the lines that go there."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from inglenook.store.schema import channel_lines, channels, entries, lines, tables

Status = Literal["new", "working", "unreachable", "refused", "gone"]
OF_A_PAGE = ("handout", "recap")
"""The kinds of news that bring the words of a page."""


def _new_claim() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Channel:
    table_id: str
    webhook: str | None = field(repr=False)
    """A credential. It is erased once Discord no longer knows it."""
    language: str
    queued: int
    """The last entry whose lines have been queued."""
    settled: int = -1
    """The last revision at which nothing was left to do."""
    greeted: bool = False
    """Whether the channel has been given the table's present link."""
    awaited: list[str] = field(default_factory=list)
    """The ids of the prompts that the channel has been told of."""
    status: Status = "new"
    failures: int = 0
    """In a row."""
    not_before: float = 0
    """No server may send until then: one is sending, or Discord has asked for a rest."""
    claim: str = field(default_factory=_new_claim)
    """It changes whenever a server takes the channel, so that only one can."""


class Piece(NamedTuple):
    """A line of the story in Discord's Markdown, or as much of it as fits in one post."""

    text: str
    seq: int = 0
    spoken: bool = False
    """Whether these are words that can be taken back: someone's, or a page's."""
    n: int = 0
    """Its place in the queue."""


_CHANNEL = sa.select(*(channels.c[each.name] for each in fields(Channel)))
_PIECES = sa.select(*channel_lines.c[Piece._fields]).order_by(channel_lines.c.n)
_WAITING = channel_lines.c.post.is_(None)
_UNDONE = sa.exists().where(
    entries.c.table_id == channel_lines.c.table_id, entries.c.undoes == channel_lines.c.seq
)
_TAKEN_BACK = channel_lines.c.spoken & (_UNDONE | (channel_lines.c.text == ""))
_PAGE = (
    sa.select(lines.c.line["topic"].as_string())
    .where(lines.c.table_id == channel_lines.c.table_id, lines.c.seq == channel_lines.c.seq)
    .where(channel_lines.c.spoken, lines.c.line["news"].as_string().in_(OF_A_PAGE))
    .limit(1)
    .correlate(channel_lines)
    .scalar_subquery()
)
"""The id of the page whose words a piece holds, if it holds any."""
_DUE = (
    sa.select(channels.c.table_id)
    .join_from(channels, tables)
    .where(channels.c.webhook.is_not(None), channels.c.settled != tables.c.revision)
    .where(channels.c.not_before <= sa.bindparam("now"))
)


def load(connection: sa.Connection, table: str) -> Channel | None:
    row = connection.execute(_CHANNEL.where(channels.c.table_id == table)).first()
    return Channel(*row) if row else None


def statuses(connection: sa.Connection, ids: Collection[str]) -> dict[str, Status]:
    query = sa.select(*channels.c["table_id", "status"]).where(channels.c.table_id.in_(ids))
    return {row.table_id: row.status for row in connection.execute(query)}


def due(connection: sa.Connection, now: float) -> Sequence[str]:
    """The ids of the tables that may have something to send."""
    return connection.scalars(_DUE, {"now": now}).all()


def add(connection: sa.Connection, channel: Channel) -> None:
    connection.execute(channels.insert(), asdict(channel))


def remove(connection: sa.Connection, table: str) -> None:
    connection.execute(channels.delete().where(channels.c.table_id == table))
    Queue(connection, table).clear()


def set_language(connection: sa.Connection, table: str, language: str) -> None:
    that = channels.c.table_id == table
    connection.execute(channels.update().where(that).values(language=language))


def claim(connection: sa.Connection, channel: Channel, until: float) -> str | None:
    """The new claim, unless the channel has been claimed or replaced since it was read."""
    new = _new_claim()
    as_read = (channels.c.claim == channel.claim) & (channels.c.not_before == channel.not_before)
    query = channels.update().where(channels.c.table_id == channel.table_id, as_read)
    return new if connection.execute(query.values(claim=new, not_before=until)).rowcount else None


def update(connection: sa.Connection, claim: str, **values: Any) -> bool:
    """False if the claim is no longer good."""
    query = channels.update().where(channels.c.claim == claim).values(**values)
    return bool(connection.execute(query).rowcount)


def rest_all(connection: sa.Connection, until: float) -> None:
    sooner = channels.c.not_before < until
    connection.execute(channels.update().where(sooner).values(not_before=until))


def greet_all_again(connection: sa.Connection) -> None:
    connection.execute(channels.update().values(greeted=False, settled=-1))


class Queue:
    """One channel's pieces, from when they are told until they can no longer be taken back."""

    def __init__(self, connection: sa.Connection, table: str) -> None:
        self._connection, self._table = connection, table
        self._own = channel_lines.c.table_id == table

    def waiting(self, most: int) -> list[Piece]:
        return self._read(_PIECES.where(_WAITING, ~_TAKEN_BACK).limit(most))

    def extend(self, pieces: Sequence[Piece]) -> None:
        last = self._connection.scalar(sa.select(sa.func.max(channel_lines.c.n)).where(self._own))
        numbered = [each._replace(n=n) for n, each in enumerate(pieces, (last or 0) + 1)]
        if rows := [each._asdict() | {"table_id": self._table} for each in numbered]:
            self._connection.execute(channel_lines.insert(), rows)

    def posted(self, pieces: Sequence[Piece], post: str) -> None:
        query = channel_lines.update().where(self._own, _among(pieces))
        self._connection.execute(query.values(post=post))

    def pages(self) -> set[str]:
        """The ids of those whose words are here."""
        query = sa.select(_PAGE).select_from(channel_lines).where(self._own)
        return set(filter(None, self._connection.scalars(query)))

    def erase(self, page: str) -> None:
        """Its words count as taken back."""
        query = channel_lines.update().where(self._own, _PAGE.in_([page]))
        self._connection.execute(query.values(text=""))

    def post_to_mend(self) -> str | None:
        """The first that holds words which have been taken back."""
        query = sa.select(channel_lines.c.post).where(self._own, ~_WAITING, _TAKEN_BACK)
        return self._connection.scalars(query.order_by(channel_lines.c.n)).first()

    def taken_back(self, post: str) -> list[Piece]:
        return self._read(_PIECES.where(channel_lines.c.post == post, _TAKEN_BACK))

    def pieces_of(self, post: str) -> list[Piece]:
        return self._read(_PIECES.where(channel_lines.c.post == post))

    def drop(self, pieces: Sequence[Piece]) -> None:
        self._delete(_among(pieces))

    def forget(self, before: int) -> None:
        """What was taken back before it went out, and the posts that are older than this entry.

        One with a page's words stays, since a page can be taken back at any time.
        """
        post = channel_lines.c.post
        posts = sa.select(post).where(self._own, ~_WAITING).group_by(post).correlate(None)
        old = posts.having(sa.func.max(channel_lines.c.seq) < before, sa.func.count(_PAGE) == 0)
        self._delete(post.in_(old) | (_WAITING & _TAKEN_BACK))

    def clear(self) -> None:
        self._delete(sa.true())

    def _read(self, query: sa.Select[*tuple[Any, ...]]) -> list[Piece]:
        return [Piece(*row) for row in self._connection.execute(query.where(self._own))]

    def _delete(self, those: sa.ColumnElement[bool]) -> None:
        self._connection.execute(channel_lines.delete().where(self._own, those))


def _among(pieces: Sequence[Piece]) -> sa.ColumnElement[bool]:
    return channel_lines.c.n.in_([each.n for each in pieces])
