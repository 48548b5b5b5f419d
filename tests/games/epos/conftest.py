import pytest

from tests.games.epos.table import EposEvening


@pytest.fixture
def evening():
    return EposEvening()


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
def chief(evening):
    """Weapon skill 5, Endurance 10, Reflexes 10, a sword and no armour."""
    return evening.meets("Chief")


@pytest.fixture
def duel(gm, brand, chief):
    gm.sends("start_fight")
