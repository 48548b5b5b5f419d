import pytest

from inglenook import limits
from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.games.buddies.rolls.attempts import KEPT


@pytest.mark.parametrize(
    ("talent", "face", "outcome"),
    [
        ("Mindcraft", 2, "Epic Win"),
        ("Force", 2, "Win"),
        ("Mindcraft", 6, "Fail"),
        ("Force", 5, "Epic Fail"),
    ],
)
def test_a_face_is_read_against_the_aptitude(mara, talent, face, outcome):
    assert mara.rolls(talent, face=face)["lines"][0]["result"] == outcome


def test_one_and_two_always_win_and_five_and_six_always_fail(mara):
    for row in mara.view["rows"].values():
        assert all("Win" in each for each in row["action"][:2])
        assert all("Fail" in each for each in row["action"][4:])


def test_a_reaction_is_never_epic_and_costs_no_turn(encounter, mara):
    mara.rolls("Mindcraft", face=1, reaction=True)
    mara.rolls("Force", face=6, reaction=True)

    assert [each["outcome"] for each in mara.view["moment"]] == ["Fail", "Win"]
    assert encounter.acting == "Pip"
    assert encounter.next_turns(1) == ["Mara"]


def test_a_requested_roll_is_made_as_asked_and_only_once(gm, mara):
    gm.sends("ask", talent="range", reaction=True, note="A twig snaps")
    request = mara.view["requests"][0]["id"]
    mara.rolls(face=3, request=request)

    assert mara.story[-1] == "Mara reacts with Range: Win (threw 3; Neutral · A twig snaps)"
    with pytest.raises(Refusal, match="no longer asked for"):
        mara.rolls(face=3, request=request)


def test_requests_cannot_pile_up_without_end(gm, mara, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", 1)
    gm.sends("ask", talent="Force")

    with pytest.raises(Refusal, match="rolls to make"):
        gm.sends("ask", talent="Range")


def test_an_easy_action_wins_without_a_roll(gm, mara):
    gm.sends("ask", talent="Force")
    gm.sends("grant_win", character=mara.id, request=mara.view["requests"][0]["id"])

    assert mara.story[-1] == "Mara needs no roll: Win"
    assert mara.view["requests"] == []


@pytest.mark.parametrize(
    ("own", "foes", "verdict"),
    [
        (3, 4, "Mara prevails"),
        (3, 3, "Crab holds Mara off"),
        (1, 1, "Mara prevails"),
        (5, 6, "Mara does not get through"),
    ],
)
def test_only_an_epic_win_beats_a_foes_win(evening, gm, mara, crab, own, foes, verdict):
    gm.sends("ask", talent="Mindcraft", against=crab.id)
    evening.table_will_throw(foes)
    mara.rolls(face=own, request=mara.view["requests"][0]["id"])

    assert mara.story[-1] == verdict


def test_being_held_off_brings_no_buddy_and_no_damage(encounter, gm, mara, pip, crab):
    pip.rolls("Finesse", face=3)
    crab.answers("oppose", character=crab.id, faces=[2])

    assert mara.offers == []
    assert "proposal" not in gm.card


def test_a_rescued_action_still_has_the_foe_to_beat(evening, mara, pip, crab):
    evening.table_will_throw(1)
    evening.gm.sends("ask", who=[pip.id], talent="Finesse", against=crab.id)
    pip.rolls(face=5, request=pip.view["requests"][0]["id"])
    mara.buddies(with_talent="Mindcraft", face=3)

    assert mara.story[-1] == "Pip’s Finesse is rescued: Win (Crab holds Pip off)"


def test_a_foes_reaction_is_never_epic(encounter, pip):
    rat = encounter.meets("Rat", "Minion")
    pip.rolls("Finesse", face=3)
    rat.answers("oppose", character=rat.id, reaction=True, faces=[6])

    assert pip.story[-2:] == ["Rat reacts to Pip: Fail", "Pip prevails"]
    assert rat.me["skip"] == ""


def test_an_action_is_opposed_only_once(pip, crab):
    pip.rolls("Finesse", face=3)
    crab.answers("oppose", character=crab.id)

    with pytest.raises(Refusal, match="opposed already"):
        crab.answers("oppose", character=crab.id)


def test_a_winning_reaction_is_shown_beside_the_foes_target(encounter, gm, pip, crab):
    crab.rolls(face=2)
    pip.rolls("Finesse", face=3, reaction=True)

    targets = gm.view["moment"][1]["proposal"]["hurt"]
    assert {each["character"]: each["reacted"] for each in targets}[pip.id] == "Win"


@pytest.mark.parametrize("how", ["with its Foe", "among newer rolls"])
def test_a_reaction_passes_to_no_earlier_blow_when_its_own_is_gone(evening, gm, pip, crab, how):
    rat = evening.meets("Rat")
    gm.sends("start_encounter")
    crab.rolls(face=2)
    rat.rolls(face=6)
    pip.rolls("Finesse", face=3, reaction=True)

    if how == "with its Foe":
        rat.does("remove")
    else:
        for _ in range(KEPT):
            rat.rolls(face=6)
        pip.does("damage", amount=1)

    rolls = gm.view["moment"] + gm.view["earlier"]
    [blow] = [each["proposal"] for each in rolls if each["character"] == crab.id]
    assert [each["reacted"] for each in blow["hurt"]] == [None]


@pytest.mark.parametrize(
    ("face", "verdict"),
    [
        (1, "Mara holds Pip off"),
        (3, "It is a tie, for the Storyteller to settle"),
        (5, "Pip prevails"),
    ],
)
def test_between_friends_the_better_result_wins(mara, pip, face, verdict):
    pip.rolls("Finesse", face=3)
    mara.answers("oppose", character=mara.id, talent="Mindcraft", faces=[face])

    assert pip.story[-1] == verdict


def test_an_npc_rolls_its_one_aptitude_and_players_see_only_the_result(gm, mara, crab):
    crab.rolls(face=3)

    assert mara.story[-1] == "Crab acts: Win"
    assert mara.card["face"] is None
    assert gm.story[-1] == "Crab rolls as Neutral (threw 3)"


def test_an_npc_with_a_full_sheet_rolls_its_talents(gm, mara):
    gm.sends("make_npc", sheet={"name": "Rival", "talents": mara.sheet["talents"]})
    gm.sends("roll_talent", character=gm.sees("Rival")["id"], talent="Force", faces=[5])

    assert mara.story[-1] == "Rival rolls Force: Epic Fail"


def test_the_epic_roll_is_asked_for_once_and_binds(encounter, mara, pip):
    pip.rolls("Nature", face=6)
    with pytest.raises(NotYours):
        mara.answers("epic_roll")
    pip.answers("epic_roll", faces=[5])

    assert pip.card["epic_effect"] == "You hurt yourself"
    assert (pip.sheet["damage"], pip.me["skip"]) == (10, "an Epic Fail")
    with pytest.raises(Objection, match="must be accepted"):
        pip.answers("epic_roll")


def test_an_epic_win_has_its_own_table_and_a_plain_win_has_none(mara):
    mara.rolls("Mindcraft", face=1)
    mara.answers("epic_roll", faces=[2])
    assert mara.sp == 3

    mara.rolls("Mindcraft", face=3)
    with pytest.raises(Objection, match="Only an Epic result"):
        mara.answers("epic_roll")


def test_a_secret_epic_fail_shows_in_no_skip_and_no_offer(encounter, gm, mara, pip):
    before = mara.view | {"revision": 0}
    gm.acting_for(pip).rolls("Nature", face=6, audience="gm")

    assert mara.view | {"revision": 0} == before
    assert gm.card["secret"]


def test_a_new_grid_holds_from_the_next_roll_and_the_past_stays(evening, mara):
    mara.rolls("Force", face=3)
    evening.house_rule("grid.Dangerous.2", "win")
    mara.rolls("Force", face=3)

    rolls = [line for line in mara.story if line.startswith("Mara rolls")]
    assert [": Fail" in line for line in rolls] == [True, False]


def test_a_grid_that_contradicts_the_rules_needs_the_storytellers_word(evening, mara):
    with pytest.raises(Objection, match="a 6 always fails"):
        evening.house_rule("grid.Dangerous.5", "Win")
    evening.house_rule("grid.Dangerous.5", "Win", insist=True)

    assert mara.rolls("Force", face=6)["lines"][0]["result"] == "Win"


def test_the_odds_count_what_a_buddy_adds_and_what_a_foe_takes(mara):
    poor = mara.view["rows"]["Poor"]

    assert poor["wins"] == 3 / 6
    assert poor["with_buddy"]["Trained Expert"] == pytest.approx(3 / 6 + 2 / 6 * 4 / 6)
    assert poor["against"]["Neutral"] == 1 / 4


@pytest.mark.parametrize("change", [{"talent": "Mindcraft"}, {"reaction": False}])
def test_a_player_cannot_answer_with_a_roll_that_suits_them_better(gm, mara, change):
    gm.sends("ask", talent="Force", reaction=True)

    with pytest.raises(Objection, match="asks for a Force Reaction"):
        mara.rolls(face=1, request=mara.view["requests"][0]["id"], **change)


def test_a_player_cannot_make_a_foe_roll(mara, crab):
    with pytest.raises(Objection, match="Storyteller says when a Foe opposes"):
        mara.rolls("Mindcraft", face=3, against=crab.id)


def test_a_foe_who_is_out_by_then_opposes_nothing(gm, mara, crab):
    gm.sends("ask", talent="Mindcraft", against=crab.id)
    crab.does("damage", amount=40)
    (request,) = mara.view["requests"]
    mara.rolls(face=3, request=request["id"])

    assert not request["against"]
    assert (mara.card["opposition"], mara.card["verdict"]) == (None, "prevails")


def test_asking_everyone_does_not_wait_for_those_who_are_out(gm, mara, pip):
    pip.does("damage", amount=100)
    gm.sends("ask", talent="Range")

    assert [each["character"] for each in gm.view["requests"]] == [mara.id]


def test_a_player_cannot_use_up_a_friends_request(gm, mara, pip):
    gm.sends("ask", who=[mara.id], talent="Force")

    with pytest.raises(Refusal, match="no longer asked for"):
        pip.rolls(face=1, request=mara.view["requests"][0]["id"])


def test_what_a_foe_rolled_in_hiding_stays_secret_once_it_is_revealed(evening, mara):
    lurker = evening.meets("Lurker", hidden=True)
    lurker.rolls(face=1)
    lurker.does("reveal")

    assert mara.view["moment"] == []


@pytest.mark.parametrize("reaction", [False, True])
def test_rolling_the_talent_that_was_asked_for_is_the_answer(gm, mara, reaction):
    gm.sends("ask", talent="Range", reaction=reaction, note="A twig snaps")
    mara.rolls("Force", face=2)
    mara.rolls("Range", face=2, reaction=not reaction)
    gm.acting_for(mara).rolls("Range", face=2, audience="gm")
    assert len(mara.view["requests"]) == 1

    mara.rolls("Range", face=3)
    assert mara.view["requests"] == []
    assert mara.card["reaction"] == reaction
    assert mara.story[-1].endswith("Range: Win (threw 3; Neutral · A twig snaps)")


def test_an_opposed_reaction_is_corrected_to_an_action_and_back(evening, gm, mara, crab):
    gm.sends("ask", talent="Mindcraft", reaction=True, against=crab.id)
    roll = mara.rolls("Mindcraft", face=3)

    evening.table_will_throw(2)
    roll = gm.sends("correct", entry=roll["seq"], fields={"reaction": False})
    assert (mara.card["face"], mara.story[-1]) == (3, "Crab holds Mara off")

    gm.sends("correct", entry=roll["seq"], fields={"reaction": True})
    assert (mara.card["face"], mara.card["opposition"]) == (3, None)
    assert mara.story[-1] == "Mara reacts with Mindcraft: Win (threw 3; Trained Expert)"


def test_a_line_says_whom_and_what_it_concerns(encounter, gm, pip, crab):
    (roll,) = pip.rolls("Finesse", face=3)["lines"]
    (blow,) = gm.taps("Hurt Crab")["lines"]

    assert (roll["about"], roll["topic"]) == ([pip.id], pip.card["id"])
    assert (blow["about"], blow["news"]) == ([crab.id, pip.id], "damage")
    assert blow["topic"] == roll["topic"]


def test_an_answer_stays_the_answer_when_its_talent_is_corrected(gm, mara):
    gm.sends("ask", talent="Force", reaction=True)
    roll = mara.rolls("Force", face=1)

    for talent in ("Range", "Mindcraft"):
        roll = gm.sends("correct", entry=roll["seq"], fields={"talent": talent})
        assert (mara.card["talent"], mara.card["reaction"]) == (talent, True)
        assert mara.view["requests"] == []

    roll = gm.sends("correct", entry=roll["seq"], fields={"reaction": "false"})
    assert (mara.card["outcome"], mara.view["requests"]) == ("Epic Win", [])

    gm.undoes(roll)
    assert len(mara.view["requests"]) == 1
