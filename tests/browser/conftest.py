import pytest

from tests.browser.browsers import chromium
from tests.browser.devices import LAPTOP
from tests.browser.rooms import Room
from tests.serving import Server


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), rigs=["fixed_dice"]) as server:
        yield server


@pytest.fixture
def room(browser, server):
    room = Room(browser, f"http://table.test:{server.port}")
    yield room
    if server.process.poll() is not None:  # A test that killed it has failed half way.
        server.start()
    room.close()


@pytest.fixture
def table(room):
    """The GM's seat, with no device, at a table of Epic Buddies."""
    return room.table("Epic Buddies")


@pytest.fixture
def gm(table):
    return table.opens(LAPTOP)


@pytest.fixture
def mara(room, table):
    return room.plays("Mara", "Ann")
