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
    return evening.plays("Brand")


@pytest.fixture
def client(evening):
    with visit(evening) as client:
        yield client


@pytest.fixture
def api(evening):
    return f"/api/tables/{evening.table.id}"
