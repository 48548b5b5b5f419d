"""Offers alone play a whole evening of any game, and none of them is ever refused."""

from itertools import groupby
from random import Random

import pytest

from inglenook.games import GAMES
from tests.all_games import promises_of
from tests.playing import Evening
from tests.promises.evenings import SEEDS
from tests.tapping import NAMES, TappingEvening

LEAST_TAPS, MOST_TAPS = 150, 800


class Chronicler:
    """Notes what has happened, from what the players see."""

    def __init__(self, game, played):
        self.played, self.reader = played, played.players[0]
        self.fight = promises_of(game)["fight"] if GAMES[game].tactics else None
        self.rounds, self.scenes, self.beaten = [], set(), False

    def looks(self):
        view = self.played.seen
        self.beaten |= any(each["npc"] and each.get("out") for each in view["characters"].values())
        self.rounds.append((view.get(self.fight) or {}).get("round", 0))
        self.scenes |= {view["scene"]["title"]} if view["scene"] else set()

    @property
    def still_to_come(self):
        entries = self.reader.table.story(self.reader.seat, limit=1000)
        rolls = [line for each in entries for line in each["lines"] if line["kind"] == "roll"]
        rolled = {id for line in rolls for id in line["about"][:1]}
        tapped = {name for name, _ in self.played.tapped[len(NAMES) :]}
        wanted = {
            "twenty rolls": len(rolls) >= 20,
            "a roll by each player": rolled >= {each.id for each in self.played.players},
            "a tap by everyone": len(tapped) == len(NAMES) + 1,
            "three scenes": len(self.scenes) >= 3,
            "two whole fights": not self.fight or len(self.finished_fights) >= 2,
            "a beaten foe": not self.fight or self.beaten,
            "a third round": not self.fight or max(self.finished_fights, default=0) >= 3,
        }
        return [what for what, seen in wanted.items() if not seen]

    @property
    def finished_fights(self):
        """How many rounds each took."""
        stretches = [max(rounds) for _, rounds in groupby(self.rounds, key=bool)]
        return [each for each in stretches[:-1] if each]


@pytest.mark.parametrize("seed", SEEDS)
def test_offers_alone_play_a_whole_evening(game, seed):
    played = TappingEvening(Evening(game), Random(seed))
    chronicler = Chronicler(game, played)

    for taps in range(1, MOST_TAPS + 1):
        played.step()
        chronicler.looks()
        if taps >= LEAST_TAPS and taps % 30 == 0 and not chronicler.still_to_come:
            break

    assert chronicler.still_to_come == [], played.last_taps
