import pytest

from tests.games.buddies.playing import BuddiesEvening


@pytest.fixture
def evening():
    return BuddiesEvening()


@pytest.fixture
def mara(evening):
    """Order of Play 4. Expert in Mindcraft, Dangerous in Force; skills cost 1 and 2."""
    return evening.plays("Mara")


@pytest.fixture
def pip(evening):
    """Order of Play 2. Expert in Fingercraft, Dangerous in Nature; skills cost 1, 2 and 0."""
    return evening.plays("Pip")


@pytest.fixture
def grum(evening):
    """Order of Play 7. Expert in Force, Dangerous in Finesse; skills cost 1, 1 and 3."""
    return evening.plays("Grum")


@pytest.fixture
def crab(evening):
    """A regular Foe: Order of Play 4, Neutral, Out at 40."""
    return evening.meets("Crab")


@pytest.fixture
def encounter(evening, pip, mara, crab, grum):
    """Pip, Mara, Crab and Grum, in that order. It is Pip's turn."""
    evening.gm.sends("start_encounter")
    return evening
