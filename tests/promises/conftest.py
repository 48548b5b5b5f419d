import pytest

from tests.all_games import EVERY_GAME, installed


@pytest.fixture(params=EVERY_GAME)
def game(request):
    with installed():
        yield request.param
