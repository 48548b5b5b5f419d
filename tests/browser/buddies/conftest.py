import pytest


@pytest.fixture
def gm(room):
    return room.hosts("Epic Buddies")
