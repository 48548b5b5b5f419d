import pytest

from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.games.epos import state


def verdicts(gm):
    return [each["verdict"] for each in gm.view["untold"]]


def tells(gm, **fields):
    gm.sends("judge", test=gm.view["untold"][-1]["id"], **fields)


@pytest.mark.parametrize(
    ("skill", "faces", "line"),
    [
        ("sword", (10, 6), "Brand tests Sword: 22 (threw 10, 6; 16 + 6)"),
        ("Climb", (1, 7), "Brand tests Climb: −3 (threw 1, 7; −7 + 4)"),
        ("Sneak", (1, 1, 7), "Brand tests Sneak: 7 (threw 1, 1, 7; 7 + 0)"),
        ("Locks", (8,), "Brand tests Locks: 6 (threw 8; 8 − 2)"),
        ("Strength", (8,), "Brand tests Strength: 11 (threw 8; 8 + 3)"),
        ("Reflexes", (0, 2), "Brand tests Reflexes: 17 (threw 10, 2; 12 + 5)"),
    ],
)
def test_a_test_is_an_open_throw_plus_a_skill_or_half_an_attribute(brand, skill, faces, line):
    brand.tests(skill, *faces)

    assert brand.story[-1] == line


@pytest.mark.parametrize(("face", "verdict"), [(7, "Success"), (6, "Not enough")])
def test_meeting_the_secret_difficulty_succeeds_once_the_gm_tells(gm, brand, face, verdict):
    gm.sends("ask", skill="Climb", difficulty=11)
    assert "difficulty" not in brand.view["requests"][0]
    brand.answers(face)
    assert brand.story[-1].startswith("Brand tests Climb")

    tells(gm)
    assert brand.story[-1] == f"The GM judges Brand’s Climb: {verdict}"


def test_the_gm_sees_the_chance_of_a_requested_test(gm, brand):
    gm.sends("ask", skill="Notice", difficulty=11)

    assert gm.view["requests"][0]["chance"] == pytest.approx(0.40, abs=0.005)


def test_with_no_difficulty_the_gm_says_how_it_went_or_never_does(gm, brand):
    brand.tests("Climb", 2)
    brand.tests("Notice", 2)
    with pytest.raises(Refusal, match="no difficulty"):
        tells(gm)
    tells(gm, succeeds=True)
    gm.sends("keep_quiet")

    assert brand.story[-1] == "The GM judges Brand’s Notice: Success"
    assert verdicts(gm) == []


def test_a_group_shares_one_difficulty_even_if_it_is_set_afterwards(gm, brand, ysa):
    gm.sends("ask", skill="Sneak")
    brand.answers(6)
    gm.sends("set_difficulty", test=gm.view["untold"][0]["id"], difficulty=9)
    ysa.answers(6)

    assert verdicts(gm) == ["failure", "success"]


def test_a_table_may_have_verdicts_shown_at_once(evening, gm, brand):
    evening.house_rule("verdicts_at_once", True)
    gm.sends("ask", skill="Climb", difficulty=6)
    brand.answers(5)

    assert brand.story[-1] == "The GM judges Brand’s Climb: Success"


def test_the_modifier_is_the_gms_and_wounds_count_too(gm, brand):
    brand.does("damage", amount=6)
    gm.sends("ask", skill="Climb", modifier=2)
    assert brand.view["requests"][0]["value"] == 5
    brand.answers(5)

    assert brand.story[-1].endswith("10 (threw 5; 5 + 4 + 2 from the GM − 1 for wounds)")
    with pytest.raises(NotYours):
        brand.tests("Climb", modifier=2)


def test_only_the_gm_sees_a_blind_test(evening, gm, brand):
    evening.house_rule("verdicts_at_once", True)
    gm.sends("ask", skill="Notice", blind=True, difficulty=9)
    evening.table_will_throw(7)
    brand.answers()

    assert brand.story[-1] == "Brand tests Notice (Only the GM sees the dice.)"
    assert gm.view["untold"][0]["total"] == 11


def test_the_gm_throws_for_everyone_in_secret(gm, brand, ysa):
    before = brand.story
    gm.sends("ask", skill="Notice", at_once="secretly", difficulty=9, faces=[5, 5])

    assert verdicts(gm) == ["success", "failure"]
    assert (brand.story, brand.view["requests"]) == (before, [])


@pytest.mark.parametrize(("face", "verdict"), [(4, "success"), (3, "tie"), (2, "failure")])
def test_the_higher_total_wins_against_a_hidden_foe(evening, gm, ysa, face, verdict):
    lurker = evening.meets("Lurker", hidden=True)
    gm.sends("ask", skill="Sneak", rival=lurker.id, rival_skill="Notice", faces=[5])
    ysa.answers(face)

    assert verdicts(gm) == [verdict]
    assert "Lurker" not in str([ysa.view, ysa.story])


def test_two_players_oppose_each_other_in_either_order(gm, brand, ysa):
    gm.sends("ask", who=[ysa.id], skill="Sneak", rival=brand.id, rival_skill="Notice")
    ysa.answers(6)
    assert verdicts(gm) == [None]
    brand.answers(5)

    assert verdicts(gm) == ["success"]


def test_a_foes_test_stays_with_the_gm(gm, brand, chief):
    before = brand.story
    chief.tests("Sword", 5)

    assert brand.story == before
    assert gm.story[-1] == "Chief tests Sword: 10 (threw 5; 5 + 5)"


def test_the_gm_corrects_the_skill_and_keeps_the_faces(gm, brand):
    entry = brand.tests("Climb", 10, 3)
    gm.sends("correct", entry=entry["seq"], fields={"skill": "Sword"})

    assert brand.story[-1] == "Brand tests Sword: 19 (threw 10, 3; 13 + 6)"


def test_a_player_cannot_shed_the_gms_modifier(gm, brand):
    gm.sends("ask", skill="Climb", modifier=-3)
    entry = brand.tests("Climb", 5, request=brand.view["requests"][0]["id"], modifier=0)

    assert entry["lines"][0]["result"] == "6"


def test_a_player_cannot_answer_with_a_better_skill(gm, brand):
    gm.sends("ask", skill="Swim", difficulty=9)

    with pytest.raises(Objection, match="asks for a test of Swim"):
        brand.tests("Sword", 5, request=brand.view["requests"][0]["id"])


def test_asking_everyone_does_not_wait_for_the_dead(gm, brand, ysa):
    gm.sends("death", character=brand.id)
    gm.sends("ask", skill="Notice")

    assert [each["character"] for each in gm.view["requests"]] == [ysa.id]


def test_each_term_of_a_sum_is_named(gm, brand):
    brand.does("damage", amount=6)
    gm.sends("ask", skill="Locks", modifier=2)
    (request,) = brand.prompts("request")
    (line,) = brand.answers(3)["lines"]

    assert request["terms"] == "unlearned −2, from the GM +2, wounds −1"
    assert line["working"] == "threw 3, unlearned −2, from the GM +2, wounds −1"


def test_testing_the_skill_that_is_asked_for_is_the_answer(gm, brand):
    gm.sends("ask", skill="Notice", difficulty=9, modifier=-1)
    brand.tests("Climb", 5)
    assert len(brand.view["requests"]) == 1
    brand.tests("notice", 6)

    assert brand.view["requests"] == []
    assert [(it["total"], it["verdict"]) for it in gm.view["untold"]] == [(9, None), (9, "success")]


def test_a_blind_request_stays_blind_when_it_is_answered_from_the_skills(gm, brand):
    gm.sends("ask", skill="Notice", blind=True)
    brand.taps("Notice")

    assert brand.story[-1] == "Brand tests Notice (Only the GM sees the dice.)"


@pytest.mark.parametrize("audience", ["gm", "blind"])
def test_the_gms_secret_test_answers_no_request(gm, brand, audience):
    gm.sends("ask", skill="Notice")
    before = brand.view
    gm.sends("test", character=brand.id, skill="Notice", audience=audience)

    assert brand.view | {"revision": 0} == before | {"revision": 0}


def test_a_secret_test_stands_in_the_way_of_no_players_undo(evening, gm):
    ann = evening.joins("Ann")
    taken = ann.sends("take", name="Brand")
    ann.id = ann.sees("Brand")["id"]
    edit = ann.sets("skills.Notice", 3)
    gm.sends("ask", skill="Notice", at_once="secretly")
    ann.undoes(edit)
    ann.undoes(taken)

    assert (gm.view["characters"], gm.view["untold"]) == ({}, [])


def test_a_verdict_names_the_test_that_it_is_for(gm, brand):
    high, low = (brand.tests("Notice", *faces)["lines"][0] for faces in ([10, 10, 4], [1, 7]))
    (verdict,) = gm.sends("judge", test=gm.view["untold"][0]["id"], succeeds=True)["lines"]

    assert (high["result"], low["result"]) == ("28", "−3")
    assert verdict["topic"] == high["topic"] != low["topic"]
    assert (verdict["news"], verdict["about"]) == ("verdict", [brand.id])


def test_asked_verdicts_outlast_ordinary_ones_and_one_tap_clears_all(monkeypatch, gm, brand):
    monkeypatch.setattr(state, "ORDINARY", 2)
    for _ in range(3):
        gm.sends("ask", skill="Notice", difficulty=9, at_once="openly", faces=[5])
    for face in (2, 3, 4):
        brand.tests("Climb", face)

    waiting = [each["text"] for each in gm.prompts("verdict")]
    assert waiting == [f"Brand has {total}" for total in (9, 9, 9, 8, 7)]
    gm.taps("Keep these results secret")
    assert [each for each in gm.view["prompts"] if each["waits"]] == []


def test_an_answer_keeps_its_terms_when_its_skill_is_corrected(gm, brand):
    gm.sends("ask", skill="Climb", difficulty=9, modifier=-2, blind=True)
    entry = brand.tests("Climb")
    gm.sends("correct", entry=entry["seq"], fields={"skill": "Sword"})

    assert brand.view["requests"] == []
    assert [(each["skill"], each["difficulty"]) for each in gm.view["untold"]] == [("Sword", 9)]
    assert not any("threw" in line for line in brand.story)


def test_the_difficulties_on_offer(gm):
    offered = {"Easy": 6, "Normal": 9, "Tricky": 11, "Hard": 13, "Heroic": 15}

    assert gm.view["rules"]["difficulties"] == offered
