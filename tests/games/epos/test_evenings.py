"""What must hold on any evening whatever."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from inglenook.games.epos import GAME as EPOS
from tests.games.epos.evenings import RandomEvening, play_at_random
from tests.games.epos.playing import EposEvening


class AnyEvening(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10_000))
    def friends_sit_down(self, seed):
        self.evening = EposEvening()
        self.gm, self.playing = self.evening.gm, RandomEvening(self.evening, Random(seed))

    def stored(self):
        with self.evening.table.reading() as transaction:
            return transaction.stored_state()

    @rule()
    def play_goes_on(self):
        for _ in range(4):
            self.playing.step()

    @rule()
    def undo_restores_exactly(self):
        before, done = self.stored(), len(self.playing.entries)
        self.playing.step()
        entries = [each["seq"] for each in self.playing.entries[done:]]
        if self.playing.entries[done:] and self.gm.view["revision"] == entries[-1]:
            undoable = {
                it["seq"] for it in self.evening.table.story(self.gm.seat) if it["can_undo"]
            }
            if undoable >= set(entries):
                for entry in reversed(entries):
                    self.gm.sends("undo", entry=entry)
                assert self.stored() == before

    @precondition(lambda self: (fight := self.stored()["fight"]) and not fight["closed"])
    @rule(random=st.randoms(use_true_random=True))
    def the_order_of_throwing_never_changes_the_result(self, random):
        fighters = self.gm.view["fight"]["fighters"]
        faces = {id: [random.randrange(2, 10)] for id, it in fighters.items() if not it["ready"]}
        results = []
        for _ in range(2):
            order = random.sample(list(faces), len(faces))
            entries = [self.gm.sends("throw", character=id, faces=faces[id]) for id in order]
            results.append(self.gm.view["fight"].get("result"))
            self.only_an_attacker_with_a_point_placed_wounds_in_close_combat()
            for entry in reversed(entries):
                self.gm.undoes(entry)
        assert results[0] == results[1]

    @invariant()
    def no_skill_grows_past_its_attribute(self):
        state = self.stored()
        for each in state["characters"].values():
            for skill, value in each["skills"].items() if each["attributes"] else ():
                assert value <= each["attributes"][state["rules"]["skills"][skill].lower()]

    @invariant()
    def only_an_attacker_with_a_point_placed_wounds_in_close_combat(self):
        fight = self.gm.view["fight"] or {}
        for hit in fight.get("result", {}).get("hits", []):
            attacker = fight["fighters"][hit["attacker"]]
            assert not attacker["immobile"]
            if not hit["missile"]:
                assert attacker["intent"] == "attack"
                assert attacker["split"][hit["target"]] >= 1


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(max_examples=5, stateful_step_count=25)


def test_random_evenings_use_every_command_of_the_game():
    unsent = {each.model_fields["type"].default for each in EPOS.commands}
    for seed in range(20):  # short evenings, since a long one's crowd makes every step slow
        unsent -= play_at_random(EposEvening(), Random(seed), 70).sent if unsent else set()

    assert not unsent


@pytest.mark.parametrize("seed", range(3))
def test_evenings_that_differ_only_in_secrets_look_the_same_to_a_player(seed):
    one, other = (RandomEvening(EposEvening(), Random(seed), Random(n)) for n in (1, 2))

    def seen(playing):
        return playing.players[seed % 3].view | {"id": None}, playing.refusals

    for _ in range(80):
        one.step()
        other.step()
        assert seen(one) == seen(other)
    for mine, theirs in zip(one.players, other.players, strict=True):
        assert mine.table.story(mine.seat, 1000) == theirs.table.story(theirs.seat, 1000)
    assert one.gm.story != other.gm.story
