import pytest

from inglenook.store.database import Database
from tests import playing


@pytest.fixture(scope="session")
def shared_database():
    database = Database()
    yield database
    database.close()


@pytest.fixture(autouse=True)
def in_one_database(shared_database, monkeypatch):
    """A rule never looks past its own table, and a new database costs more than most tests."""
    monkeypatch.setattr(playing, "new_database", lambda: shared_database)
