import pytest


@pytest.fixture(autouse=True)
def _twice(on_each_database):
    """Every test of the table runs on SQLite and on PostgreSQL."""
