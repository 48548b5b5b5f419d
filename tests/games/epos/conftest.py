import pytest

from tests.games.epos.playing import EposEvening


@pytest.fixture
def evening():
    return EposEvening()


@pytest.fixture
def chief(evening):
    """Weapon skill 5, Endurance 10, Reflexes 10, a sword and no armour."""
    return evening.meets("Chief")


@pytest.fixture
def duel(gm, brand, chief):
    gm.sends("start_fight")
