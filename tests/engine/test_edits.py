import pytest

from inglenook.engine.refusals import NotYours, Objection, Refusal


def test_two_people_edit_different_fields_and_both_edits_stay(evening, brand):
    evening.gm.sends("edit", character=brand.id, field="wounds", value=3, was="0")
    brand.sets("tagline", "Retired.", was=brand.sheet["tagline"])

    assert (brand.sheet["wounds"], brand.sheet["tagline"]) == (3, "Retired.")


def test_the_later_of_two_edits_of_one_field_is_told_and_may_insist(evening, brand):
    was = brand.sheet["tagline"]
    evening.gm.sends("edit", character=brand.id, field="tagline", value="A guard.", was=was)

    with pytest.raises(Objection, match="changed this to “A guard"):
        brand.sets("tagline", "A poet.", was=was)
    brand.sets("tagline", "A poet.", was=was, insist=True)
    assert brand.sheet["tagline"] == "A poet."


def test_an_edit_does_not_clash_with_its_own_earlier_one_over_a_trailing_space(brand):
    brand.sets("tagline", "A  poet. ")
    brand.sets("tagline", "A poet, once.", was="A  poet. ")

    assert brand.sheet["tagline"] == "A poet, once."


def test_a_rule_objects_to_a_player_and_lets_the_gm_do_it_anyway(evening, brand):
    too_good = {"character": brand.id, "field": "skills.Sword", "value": 9}

    with pytest.raises(Objection, match="Sword") as to_player:
        brand.sends("edit", **too_good, insist=True)
    with pytest.raises(Objection) as to_gm:
        evening.gm.sends("edit", **too_good)
    evening.gm.sends("edit", **too_good, insist=True)

    assert (to_player.value.remedy, to_gm.value.remedy) == ("", "Do it anyway")
    assert brand.story[-2].startswith("The GM overrules a rule")
    brand.sets("wounds", 1)
    assert brand.sheet["skills"]["Sword"] == 9


@pytest.mark.parametrize("field", ["seat", "npc", "hidden", "id"])
def test_an_edit_reaches_the_sheet_and_not_its_place_at_the_table(brand, field):
    with pytest.raises(Refusal, match="There is no field"):
        brand.does("edit", field=field, value=True)


def test_editing_a_foes_numbers_tells_players_nothing(evening, brand):
    (thug,) = evening.adds_foes("Thug")
    before = brand.story
    evening.gm.sends("edit", character=thug, field="wounds", value=1)

    assert brand.story == before


def test_a_house_rule_counts_from_the_next_roll_and_can_go_back_to_its_default(evening, brand):
    before = brand.does("test", skill="Magic", faces=[5])
    evening.gm.sends("set_rule", field="unlearned", value=-4)
    after = brand.does("test", skill="Magic", faces=[5])
    evening.gm.sends("set_rule", field="unlearned", value=None)

    assert [each["lines"][0]["result"] for each in (before, after)] == ["3", "1"]
    assert brand.view["rules"]["unlearned"] == -2
    with pytest.raises(NotYours):
        brand.sends("set_rule", field="unlearned", value=5)
