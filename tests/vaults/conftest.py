import pytest

from tests.vaults.bringing import Desk


@pytest.fixture
def desk():
    return Desk()
