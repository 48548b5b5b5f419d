"""Opening a database, and its transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa
from sqlalchemy import exc

from inglenook.store import engines
from inglenook.store.faults import CAUSES, StoreError
from inglenook.store.upgrades import upgrade


class Database:
    def __init__(self, url: str | sa.URL = "sqlite://", patience: float = engines.PATIENCE) -> None:
        """Open a database and bring it up to date. The default one lives in memory."""
        self._engine, self._patience = engines.engine_for(url, patience), patience
        self.url = self._engine.url
        with self.writing() as connection:
            upgrade(connection)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(engines.BEGIN_READING[self._engine.name])

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self._transaction(engines.BEGIN_WRITING[self._engine.name])

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin.format(patience=round(1000 * self._patience)))
                yield connection
        except exc.TimeoutError as error:
            raise StoreError("The database is locked, or too busy to answer.") from error
        except exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"The database cannot be used: {CAUSES.get(cause, cause)}.") from error
