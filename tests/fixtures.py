"""Most tests begin at a table of EPOS. A folder or a file may bring an `evening` of its own."""

import pytest

from tests.playing import Evening
from tests.web.visiting import visit


@pytest.fixture
def evening():
    return Evening("epos")


@pytest.fixture
def gm(evening):
    return evening.gm


@pytest.fixture
def brand(evening):
    """Sword 6, Dexterity 6, Endurance 12, Reflexes 11, a sword and mail."""
    return evening.plays("Brand")


@pytest.fixture
def ysa(evening):
    """Bow 6, Dagger 3, Endurance 9, Reflexes 13, a bow, a dagger and leather."""
    return evening.plays("Ysa")


@pytest.fixture
def client(evening):
    with visit(evening) as client:
        yield client


@pytest.fixture
def api(evening):
    return f"/api/tables/{evening.table.id}"
