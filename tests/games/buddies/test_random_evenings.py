from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.talents import APTITUDES
from tests.games.buddies.evenings import RandomEvening, commands_of_the_game
from tests.games.buddies.playing import BuddiesEvening


class Evenings(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10_000))
    def sit_down(self, seed):
        self.played = RandomEvening(BuddiesEvening(), Random(seed))

    def state(self):
        with self.played.evening.table.reading() as transaction:
            return transaction.stored_state()

    def skips(self):
        return {id for id, each in self.state()["characters"].items() if each["skip"]}

    @rule()
    def someone_tries_something(self):
        owed = self.skips()
        _, command, entry = self.played.step()
        if command["type"] == "end_turn" and not isinstance(entry, Refusal):
            cast = self.state()["characters"]
            skipped = [each["who"] for each in entry["lines"] if "is skipped" in each["text"]]
            assert sorted(skipped) == sorted(cast[id]["name"] for id in owed - self.skips())
            assert self.played.gm.view["encounter"]["acting"] not in self.skips()

    @rule()
    def someone_thinks_better_of_it(self):
        before = self.state()
        _, command, entry = self.played.step()
        if not isinstance(entry, Refusal):
            if command["type"] == "undo" or not entry["lines"]:
                return
            self.played.gm.undoes(entry)
        assert self.state() == before

    @invariant()
    def numbers_stay_in_range_and_the_turn_is_someones(self):
        view = self.played.gm.view
        for each in view["characters"].values():
            assert 0 <= each["sheet"]["skill_points"] <= 3
            assert 0 <= each["sheet"]["damage"] <= 100
        if view["encounter"] and view["encounter"]["acting"]:
            assert view["characters"][view["encounter"]["acting"]]["takes_part"]


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=4, stateful_step_count=50, phases=[Phase.generate])


def test_a_long_evening_uses_every_command():
    played, every = RandomEvening(BuddiesEvening(), Random(1)), commands_of_the_game()
    for _ in range(1000):
        if every - set(played.accepted):
            played.step()

    assert every <= set(played.accepted)


@pytest.mark.parametrize("seed", range(2))
def test_evenings_that_differ_only_in_secrets_look_the_same_to_players(seed):
    def seen(secrets):
        played, log = RandomEvening(BuddiesEvening(), Random(seed), Random(secrets)), []
        for _ in range(100):
            person, _, answer = played.step()
            log.append(None if person is played.gm else str(answer))
            log.append(played.players[0].view | {"id": None})
        return log, [each.table.story(each.seat, limit=1000) for each in played.players]

    assert seen(secrets=1) == seen(secrets=2)


def test_foes_with_other_numbers_look_the_same_while_their_results_do():
    def seen(aptitude, face, out_at, hits):
        evening = BuddiesEvening()
        mara, crab = evening.plays("Mara"), evening.meets("Crab")
        for field, value in (("aptitude", aptitude), ("out_at", out_at), ("hits", hits)):
            crab.sets(field, value)
        crab.sends("start_encounter")
        crab.rolls(face=face)
        first = mara.view
        mara.rolls("Range", face=3)
        crab.answers("oppose", character=crab.id, faces=[face])
        crab.does("damage", amount=20)
        return first | {"id": None}, mara.view | {"id": None}, mara.story

    assert seen(APTITUDES[0], 4, 90, "Heavy") == seen(APTITUDES[-1], 1, 30, "Light")
