import pytest

from inglenook.engine.refusals import NotYours, Objection


@pytest.fixture
def hild(evening):
    return evening.plays("Hild")


@pytest.mark.parametrize(
    ("wounds", "status"),
    [(4, ""), (5, "Wounded"), (8, "Wounded"), (9, "Down"), (18, "Dying"), (999, "Dying")],
)
def test_wounds_count_towards_an_endurance_of_nine(ysa, wounds, status):
    ysa.does("damage", amount=wounds)

    assert ysa.status == status


def test_only_the_gm_declares_a_death(gm, brand):
    with pytest.raises(NotYours):
        brand.does("death")
    gm.sends("death", character=brand.id)

    assert (brand.status, brand.story[-1]) == ("Dead", "Brand dies")


def test_players_learn_when_a_foe_is_down_and_nothing_before(brand, chief):
    chief.does("damage", amount=5)
    assert (chief.status, brand.sees("Chief")["status"]) == ("Wounded", "")
    chief.does("damage", amount=15)

    assert (chief.status, brand.story[-1]) == ("Down", "Chief is Down")


@pytest.mark.parametrize(("faces", "left"), [([2], 4), ([1, 2], 7)])
def test_first_aid_is_a_heal_test_against_8_that_removes_3(brand, hild, faces, left):
    brand.does("damage", amount=7)
    hild.does("first_aid", patient=brand.id, faces=faces)

    assert brand.wounds == left


def test_first_aid_is_tried_once_for_each_patient_after_a_fight(gm, brand, hild):
    brand.does("damage", amount=7)
    hild.does("first_aid", patient=brand.id, faces=[5])
    with pytest.raises(Objection, match="has had first aid"):
        hild.does("first_aid", patient=brand.id)
    gm.sends("start_fight")
    with pytest.raises(Objection, match="until the fight is over"):
        hild.does("first_aid", patient=brand.id)
    gm.sends("end_fight")
    hild.does("first_aid", patient=brand.id, faces=[5])

    assert brand.wounds == 1


def test_a_night_heals_a_quarter_of_endurance_rounded_up(gm, brand, ysa):
    brand.does("damage", amount=2)
    ysa.does("damage", amount=7)
    gm.sends("rest")

    assert (brand.wounds, ysa.wounds) == (0, 4)
    assert ysa.story[-2:] == ["Ysa heals 3 wounds", "Ysa is no longer Wounded"]


def test_a_hidden_foes_rest_in_a_fight_tells_players_nothing(duel, evening, gm, brand):
    lurker, before = evening.meets("Lurker", hidden=True), brand.story
    gm.sends("rest", who=[lurker.id], insist=True)

    assert brand.story == before


def test_someone_who_is_down_gives_no_first_aid(brand):
    brand.does("damage", amount=12)

    with pytest.raises(Objection, match="too badly hurt to help"):
        brand.does("first_aid", patient=brand.id)


def test_first_aid_is_offered_with_the_wound_penalty_and_a_word_on_who_is_better(brand, hild):
    brand.does("damage", amount=6)
    (prompt,) = brand.prompts("first_aid")
    assert prompt["text"] == "First aid (−3)"
    assert prompt["note"] == "There is only one try, and Hild would do it better."
    hild.taps("Tend Brand")

    assert brand.prompts("first_aid") == []


def test_the_dying_wait_for_the_gms_word(gm, brand):
    brand.does("damage", amount=24)
    assert [each["text"] for each in gm.prompts("dying")] == ["Brand is Dying"]
    gm.taps("Brand dies")

    assert (brand.status, gm.prompts("dying")) == ("Dead", [])


def test_first_aid_is_not_offered_from_elsewhere(gm, brand, hild):
    brand.does("damage", amount=6)
    gm.sends("set_elsewhere", character=hild.id)

    assert hild.prompts("first_aid") == []
    assert [each["label"] for each in gm.prompts("first_aid")[0]["offers"]] == ["Brand"]


def test_failed_first_aid_puts_no_dash_before_its_total(brand):
    brand.does("damage", amount=1)
    (line,) = brand.sends("first_aid", character=brand.id, patient=brand.id, faces=[6])["lines"]

    assert (line["result"], line.get("tone", "")) == ("4", "")
