import re
import threading
from dataclasses import replace

import pytest

from inglenook.engine.forecast import margin
from inglenook.games import GAMES
from inglenook.table import forecasts
from tests.playing import Evening
from tests.web.visiting import bearing, visit


class Ambush(Evening):
    def __init__(self, game="epos"):
        super().__init__(game)
        self.client = visit(self)
        self.hero = self.plays(next(iter(GAMES[game].ready_made)))

    def get(self, path, who=None):
        return self.client.get(path.format(self.table.id), headers=bearing((who or self.gm).token))

    def forecast(self, flipped=""):
        return self.get(f"/api/tables/{{}}/forecast?flipped={flipped}").json()["forecast"]

    def fighters(self, flipped=""):
        return [(each["name"], each["side"]) for each in self.forecast(flipped)["fighters"]][1:]


@pytest.fixture(autouse=True)
def _fewer_fights(monkeypatch):
    monkeypatch.setattr(forecasts, "FIGHTS", 400)
    monkeypatch.setattr(forecasts, "PATIENCE", 60)


@pytest.fixture
def watch(monkeypatch):
    """Calls a function whenever a forecast of EPOS begins."""

    def watch(function):
        epos = GAMES["epos"]

        def prepare(*sides):
            function()
            return epos.tactics.prepare(*sides)

        tactics = replace(epos.tactics, prepare=prepare)
        monkeypatch.setitem(GAMES, "epos", replace(epos, tactics=tactics))

    return watch


@pytest.mark.parametrize(("game", "blow"), [("epos", 10), ("buddies", 70)])
def test_the_forecast_starts_from_the_present_wounds(game, blow):
    evening = Ambush(game)
    assert evening.forecast() is None
    evening.adds_foes("Rough")
    before = evening.forecast()

    evening.gm.sends("damage", character=evening.hero.id, amount=blow)

    assert evening.forecast()["party_wins"] < before["party_wins"] - before["margin"]


def test_players_get_nothing_of_it():
    evening = Ambush()
    evening.adds_foes("Rough")

    for path in ("/api/tables/{}/forecast", "/t/{}/forecast/brief", "/t/{}/forecast/details"):
        assert evening.get(path, evening.hero).status_code == 403
    assert "forecast" not in evening.get("/t/{}?panel=forecast", evening.hero).text.lower()


def test_hidden_foes_count_until_one_is_in_sight_or_as_the_gm_chooses():
    evening = Ambush()
    [archer] = evening.adds_foes("Archer", hidden=True)
    assert evening.fighters() == [("Archer", "foes")]

    [rough] = evening.adds_foes("Rough")

    assert evening.fighters() == [("Rough", "foes")]
    assert evening.fighters(f"{archer},{rough}") == [("Archer", "foes")]


def test_a_friendly_npc_fights_for_the_party_and_the_fallen_do_not_fight():
    evening = Ambush("buddies")
    evening.adds_foes("Friend", preset="Ally")
    fallen, _ = evening.adds_foes("Rough", count=2)
    evening.gm.sends("damage", character=fallen, amount=100)

    assert evening.fighters() == [("Friend", "party"), ("Rough 2", "foes")]


def test_neither_the_page_nor_talk_plays_any_fight(watch):
    begun = []
    watch(lambda: begun.append(1))
    evening = Ambush()
    evening.adds_foes("Rough")

    def slot():
        return re.search(r'data-load="(.*?)"', evening.get("/t/{}").text)[1]

    address = slot()
    assert begun == []
    first = evening.forecast()
    evening.hero.sends("say", text="Hm.")

    assert (slot(), evening.forecast(), begun) == (address, first, [1])


def test_play_goes_on_while_a_forecast_runs(watch):
    begun, played = threading.Event(), threading.Event()
    watch(lambda: (begun.set(), played.wait(20)))
    evening = Ambush()
    evening.adds_foes("Rough")
    asking = threading.Thread(target=evening.forecast)
    asking.start()
    assert begun.wait(20)

    evening.hero.sends("say", text="Charge!")

    assert asking.is_alive()
    played.set()
    asking.join()


def test_time_is_called_even_in_the_middle_of_a_fight(monkeypatch):
    monkeypatch.setattr(forecasts, "PATIENCE", 0)
    evening = Ambush()
    evening.adds_foes("Rough", count=200)

    assert "too large" in evening.get("/t/{}/forecast/brief").text


@pytest.mark.parametrize(
    ("wins", "fights", "ends"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))]
)
def test_the_margin_reaches_the_far_end_of_wilsons_interval(wins, fights, ends):
    furthest = max(abs(end - wins / fights) for end in ends)

    assert margin(wins / fights, fights) == pytest.approx(furthest, abs=1e-4)
