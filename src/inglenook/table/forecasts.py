"""The GM's forecast, worked out from their view without holding up play."""

import hashlib
import threading
import time
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from pydantic_core import from_json, to_json

from inglenook.engine.forecast import Forecast, Matchup, QuickDice, tactics_of
from inglenook.engine.model import Values
from inglenook.engine.tactics import FightResult
from inglenook.games import GAMES
from inglenook.messages import language

FIGHTS = 3_000  # enough for a margin of 2 in 100
PATIENCE = 2.0  # seconds, after which the fights so far must do
REMEMBERED = 64  # forecasts
STINT = 0.0005  # seconds of work, and then as many of rest


class LineUp(NamedTuple):
    """Those in the GM's view who could fight, and those of them who are counted."""

    able: list[Values]
    counted: set[str]
    question: bytes | None
    """All that the forecast depends on, or None while a side is empty."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.question or b"").hexdigest()[:16]


def line_up(view: Values, flipped: str = "") -> LineUp:
    """Hidden characters count while no foe is in sight. The ids in `flipped` go the other way."""
    able = [it for it in view["characters"].values() if it.get("side") and not it["out"]]
    ambush = all(each["hidden"] for each in able if each["side"] == "foes")
    ids = set(flipped.split(","))
    counted = [each for each in able if (ambush or not each["hidden"]) != (each["id"] in ids)]
    return LineUp(able, {each["id"] for each in counted}, _question(view, counted))


def _question(view: Values, fighters: list[Values]) -> bytes | None:
    party = [each for each in fighters if each["side"] == "party"]
    foes = [each for each in fighters if each["side"] == "foes"]
    if not (party and foes):
        return None
    circumstances = tactics_of(GAMES[view["game"]]).circumstances(view, party + foes)
    sheets = [[each["sheet"] for each in side] for side in (party, foes)]
    return to_json([view["game"], view["rules"], circumstances, *sheets])


class Forecaster:
    """Works out a forecast, unless it is remembered."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], Forecast | None] = {}
        self._lock = threading.Lock()

    def answer(self, line_up: LineUp) -> Forecast | None:
        """The forecast, unless a side is empty or not one fight could be played in time."""
        asked = line_up.digest, language().code
        with suppress(KeyError):
            return self._known[asked]
        forecast = _worked_out(line_up.question) if line_up.question else None
        with self._lock:
            self._known[asked] = forecast
            if len(self._known) > REMEMBERED:
                del self._known[next(iter(self._known))]
        return forecast


def _worked_out(question: bytes) -> Forecast | None:
    key, rules, circumstances, *sides = from_json(question)
    game = GAMES[key]
    party, foes = ([game.sheet.read(each) for each in side] for side in sides)
    matchup = Matchup(game, game.rules.read(rules), party, foes, circumstances)
    fights: list[FightResult] = []
    with suppress(TimeoutError):
        for fight in islice(matchup.fights(_PacedDice()), FIGHTS):
            fights.append(fight)
    return matchup.forecast(fights) if fights else None


class _PacedDice:
    """Every round throws dice, so they can rest, and call time, however large the fight.

    A busy Python thread makes the others wait 5 ms at their every turn; a sleeping one does not.
    """

    def __init__(self) -> None:
        self._throw = QuickDice(seed=0).throw  # so that the same fight gives the same figures
        now = time.perf_counter()
        self._rest_at, self._stop_at = now + STINT, now + PATIENCE

    def throw(self, sides: int) -> int:
        if (now := time.perf_counter()) > self._rest_at:
            if now > self._stop_at:
                raise TimeoutError
            time.sleep(STINT)
            self._rest_at = time.perf_counter() + STINT
        return self._throw(sides)
