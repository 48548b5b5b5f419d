"""Connecting to PostgreSQL. Only this module needs the `postgres` extra."""

from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import RV, PQGen

from inglenook.store.faults import read_json

GRACE = 5  # seconds for an answer, beyond the longest wait for a lock
PING = 1  # seconds for the ping before a connection is used again, which waits for no lock
CONNECTING = 3  # seconds for a new connection


class _ImpatientConnection(psycopg.Connection):
    """Gives up on silence. TCP cannot, where a proxy acknowledges what it never passes on."""

    answer_within: float | None = None

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, timeout or self.answer_within)
        except psycopg.OperationalError as error:
            if self.info.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
                raise
            self.close()
            raise psycopg.OperationalError("it has stopped answering") from error


def engine_for(url: sa.URL, patience: float) -> sa.Engine:
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_pre_ping=True,
        pool_timeout=patience,
        hide_parameters=True,
        json_deserializer=read_json,
        connect_args={
            "connect_timeout": CONNECTING,
            "tcp_user_timeout": 2000 * GRACE,
            "client_encoding": "utf8",
            "prepare_threshold": None,  # behind a pooler, the next transaction would not find it
        },
    )

    @sa.event.listens_for(engine, "do_connect")
    def connect(dialect: object, record: object, given: Any, named: Any) -> _ImpatientConnection:
        connection = _ImpatientConnection.connect(*given, **named)
        connection.answer_within = patience + GRACE
        return connection

    @sa.event.listens_for(engine, "checkin")
    def expect_a_ping(connection: _ImpatientConnection | None, record: object) -> None:
        if connection:
            connection.answer_within = PING

    @sa.event.listens_for(engine, "checkout")
    def expect_work(connection: _ImpatientConnection, record: object, proxy: object) -> None:
        connection.answer_within = patience + GRACE

    return engine
