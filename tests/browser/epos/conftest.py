import pytest


@pytest.fixture
def table(room):
    return room.table("EPOS")
