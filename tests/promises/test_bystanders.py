"""A tap costs the same however many foes wait out of sight, since it copies none of them."""

from random import Random

import pytest

from inglenook.engine.rows import Borrowed
from tests.all_games import EVERY_GAME
from tests.playing import Evening
from tests.tapping import STRETCH, TappingEvening

WITH_FOES = [key for key, game in EVERY_GAME.items() if game.presets()]


@pytest.mark.parametrize("game", WITH_FOES, indirect=True)
def test_no_ordinary_tap_of_a_random_evening_copies_a_hidden_foe(game, monkeypatch):
    evening = Evening(game)
    played = TappingEvening(evening, Random(1), leaves=["unseen"])
    lurkers = evening.adds_foes("Lurker", count=2, hidden=True)
    copied, take_out = set(), Borrowed.__getitem__

    def noting(rows, id):
        copied.add(id)
        return take_out(rows, id)

    monkeypatch.setattr(Borrowed, "__getitem__", noting)
    for _ in range(5 * STRETCH):
        played.step()
        assert copied.isdisjoint(lurkers), played.last_taps

    assert len(lurkers) == 2
    assert copied >= {each.id for each in played.players}
