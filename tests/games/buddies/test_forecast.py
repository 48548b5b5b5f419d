import math
from contextlib import suppress

import pytest

from inglenook.dice.sources import GivenDice, RandomDice
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies import GAME as BUDDIES
from inglenook.games.buddies.character import Sheet
from inglenook.games.buddies.forecast import TACTICS, circumstances
from inglenook.games.buddies.house_rules import STEPS, HouseRules
from inglenook.table import forecasts
from inglenook.table.forecasts import Forecaster, line_up
from tests.games.buddies.playing import ranked


def hero(**fields):
    return Sheet.read({"name": "Hero", "talents": ranked("Range", "Finesse"), **fields})


def foe(**fields):
    return Sheet.read({"name": "Foe", "aptitude": "Neutral", "out_at": 40, **fields})


def fought(party, foes, faces, **rules):
    dice = GivenDice(faces)
    fight = TACTICS.prepare(HouseRules.read(rules), party, foes)(dice)
    dice.finish()
    return fight


def test_a_buddy_rescues_a_fail_and_misses_their_turn():
    # A Fail, rescued for 20; the Buddy is skipped; the Foe misses; a Win for 20 more.
    assert fought([hero(), hero()], [foe()], [5, 3, 4, 3]) == ("party", 2, [False, False, True])


def test_a_fight_starts_from_present_damage_and_ends_when_the_party_is_downed():
    assert fought([hero(damage=70)], [foe()], [5, 1, 1]) == ("foes", 1, [True, False])


def test_sp_go_on_the_hardest_hitting_skill_unless_skills_are_barred():
    wren = BUDDIES.ready_made["Wren"]

    assert fought([wren], [foe()], []) == ("party", 1, [False, True])
    assert fought([wren], [foe()], [3, 6, 3], skills_allowed=0).rounds == 2


def test_a_solo_hero_is_their_own_buddy():
    assert fought([hero()], [foe(out_at=20)], [5, 3], solo=True).winner == "party"


def test_poison_can_decide_a_fight():
    poisoned = foe(conditions=[{"name": "Poisoned", "damage": 40}])

    assert fought([hero()], [poisoned], [5, 5]).winner == "party"


def test_a_fight_in_which_nobody_can_be_hurt_ends_at_once():
    harmless = {step: {"win": 0, "epic_win": 0} for step in STEPS}

    assert fought([hero()], [foe()], [], damage_table=harmless) == ("nobody", 0, [False, False])


def test_one_blow_each_is_won_as_often_as_the_sums_say():
    fight = TACTICS.prepare(HouseRules(), [hero(damage=80)], [foe(out_at=20)])
    dice = RandomDice(seed=1)
    wins = sum(fight(dice).winner == "party" for _ in range(5000))

    assert wins / 5000 == pytest.approx((2 / 3) / (1 - 1 / 3 * 1 / 2), abs=0.02)


@pytest.mark.parametrize("ally", [foe(name="Guide"), hero(name="Guide", friend=True)])
def test_an_npc_ally_neither_buddies_nor_is_buddied(ally):
    # The hero fails, the ally fails, the Foe misses; then the hero wins.
    assert fought([hero(), ally], [foe(out_at=20)], [5, 5, 5, 3]).rounds == 2


@pytest.mark.parametrize(("seat", "wins"), [("gm", (8 / 9) / (1 - 1 / 36)), (None, 0.8)])
def test_the_storytellers_only_character_is_forecast_as_their_own_buddy(
    evening, gm, monkeypatch, seat, wins
):
    monkeypatch.setattr(forecasts, "PATIENCE", math.inf)  # or a busy machine plays fewer fights
    ann = evening.makes("Ann", talents=ranked("Range", "Finesse"), damage=80)
    gm.sends("hand_over", character=ann.id, seat=seat)
    evening.meets("Rat").sets("out_at", 20)

    assert Forecaster().answer(line_up(gm.view)).party_wins == pytest.approx(wins, abs=0.02)


class RecordedDice(RandomDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def throw(self, sides):
        self.faces.append(super().throw(sides))
        return self.faces[-1]


class LiveFight:
    """The stated tactics, by commands. The table decides the turns, the help and the Damage."""

    def __init__(self, gm, faces):
        self.gm, self.faces = gm, faces
        cast = gm.view["characters"].values()
        self.party = [each["id"] for each in cast if each["side"] == "party"]
        foes = [each for each in cast if each["side"] == "foes"]
        self.foes = [each["id"] for each in sorted(foes, key=lambda each: each["harm"]["most"])]

    def play(self):
        self.gm.sends("start_encounter")
        while True:
            view = self.gm.view
            acting = view["characters"][view["encounter"]["acting"]]
            if not acting["status"]:
                self.attacks(acting, view["characters"])
                self.accepts("suffer", acting["id"])
            if not (self.standing(self.party) and self.standing(self.foes)):
                return view["encounter"]["round"]
            self.gm.sends("end_turn")

    def standing(self, side):
        cast = self.gm.view["characters"]
        return [id for id in side if not cast[id]["status"]]

    def attacks(self, who, cast):
        skills = [it for it in who["epic_skills"] if it["kind"] == "attack" and not it["bar"]]
        if skill := max(skills, key=lambda each: each["cost"], default=None):
            self.gm.sends("use_skill", character=who["id"], skill=skill["name"])
        else:
            self.rolls("roll_talent", who)
            self.is_helped(cast)
        if self.offered("damage"):
            self.accepts("damage", self.target_of(who))

    def rolls(self, type, who=None, **fields):
        if who:
            fields |= {"character": who["id"], "talent": next(iter(who["talents"]), None)}
        self.gm.sends(type, faces=self.faces[:1] or [1], **fields)
        del self.faces[0]

    def is_helped(self, cast):
        attempt = self.gm.view["moment"][0]["id"]
        for type, who in [("own_buddy", None), *(("buddy", cast[id]) for id in self.party)]:
            with suppress(Refusal):
                return self.rolls(type, who, attempt=attempt)

    def target_of(self, who):
        if who["id"] in self.foes:
            return self.standing(self.party)[self.faces.pop(0) - 1]
        return self.standing(self.foes)[0]

    def offered(self, type):
        offers = [offer for prompt in self.gm.view["prompts"] for offer in prompt["offers"]]
        return [each["command"] for each in offers if each["command"]["type"] == type]

    def accepts(self, type, character):
        if command := next((it for it in self.offered(type) if it["character"] == character), None):
            self.gm.sends(**command)


def three_friends_and_a_poisoned_boss(evening):
    for name in ("Pip", "Mara", "Grum"):
        evening.plays(name).sets("damage", 40)
    evening.meets("Ogre", preset="Boss").does("add_condition", name="Poisoned", damage=5)


def an_ally_and_a_foe_moved_first(evening):
    evening.plays("Mara").sets("skill_points", 0)
    evening.meets("Guide", preset="Ally")
    evening.meets("Nipper")
    crab = evening.meets("Crab")
    for _ in range(3):
        crab.does("move")


def two_sheets_in_one_hand(evening):
    grum = evening.plays("Grum")
    grum.sends("take", name="Mara")
    evening.house_rule("skills_allowed", 0)
    evening.adds_foes("Crab", preset="Regular", count=2)


def solo(evening):
    evening.gm.sends("take", name="Grum")
    evening.house_rule("grid.Trained Expert", ["Win", "Win", "Fail", "Fail", "Fail", "Epic Fail"])
    evening.adds_foes("Crab", preset="Regular", count=2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "gather",
    [
        three_friends_and_a_poisoned_boss,
        an_ally_and_a_foe_moved_first,
        two_sheets_in_one_hand,
        solo,
    ],
)
def test_the_forecast_plays_the_very_fight_that_the_table_would(evening, gm, gather, seed):
    gather(evening)
    view, dice = gm.view, RecordedDice(seed)
    live = LiveFight(gm, dice.faces)
    sides = [[view["characters"][id] for id in side] for side in (live.party, live.foes)]
    party, foes = ([Sheet.read(each["sheet"]) for each in side] for side in sides)
    known = circumstances(view, sides[0] + sides[1])
    forecast = TACTICS.prepare(HouseRules.read(view["rules"]), party, foes, **known)(dice)

    assert (live.play(), dice.faces) == (forecast.rounds, [])
    everyone = live.party + live.foes
    assert [id not in live.standing(everyone) for id in everyone] == forecast.down
