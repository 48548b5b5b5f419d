import pytest

from inglenook.dice import open_odds
from inglenook.engine.refusals import NotYours, Objection, Refusal


@pytest.mark.parametrize(("face", "climb"), [(6, 5), (5, 4)])
def test_a_skill_rises_on_its_value_plus_two_and_the_die_is_gone(gm, brand, face, climb):
    gm.sends("award")
    brand.spends("climb", face)

    assert (brand.sheet["skills"]["Climb"], brand.award) == (climb, None)


def test_a_good_teacher_adds_a_bonus_and_the_player_sees_the_chance_first(gm, brand):
    gm.sends("award", bonus=1)
    assert brand.option("Climb")["target"] == 6
    assert brand.option("Climb")["chance"] == open_odds.at_least(5)
    brand.spends("Climb", 5)

    assert brand.story[-1] == "Brand trains Climb: Up to 5 (threw 5; needed 6, with a bonus of 1)"


def test_a_chain_says_what_it_came_to_since_a_high_face_may_have_counted_against(gm, brand):
    gm.sends("award")
    brand.spends("Climb", 1, 9)

    assert brand.story[-1] == "Brand trains Climb: Still 4 (threw 1, 9; came to −9, needed 6)"


def test_a_skill_at_its_attribute_is_closed_and_says_why(gm, brand):
    gm.sends("award")

    assert brand.option("Sword")["closed"] == "Sword cannot grow past Dexterity 6."
    with pytest.raises(Objection, match="cannot grow past"):
        brand.spends("Sword", 9)


def test_several_dice_go_one_by_one_against_the_new_value_and_stop_at_the_cap(gm, brand):
    gm.sends("award", dice=5)
    brand.spends("Intimidate", 4, 5, until=9)

    assert (brand.sheet["skills"]["Intimidate"], brand.award["dice"]) == (4, 3)
    brand.spends("Brawl", 4, 4, 5, until=4)
    assert brand.story[-1] == "Brand trains Brawl: Up to 4 (threw 4, 4, 5; 3 dice, starting at 2)"


def test_a_new_skill_is_learned_at_0_without_a_throw_where_there_is_a_source(gm, brand):
    gm.sends("award")
    with pytest.raises(Objection, match="a book or a teacher"):
        brand.spends("Lore")
    gm.sends("allow_source", award=brand.award["id"])
    brand.spends("Lore")

    assert (brand.sheet["skills"]["Lore"], brand.award) == (0, None)


def test_linked_dice_serve_only_their_group_new_skills_included(gm, brand):
    gm.sends("potential", character=brand.id, attribute="Strength")
    gm.sends("award", dice=2, linked=["track", "climb"])

    assert [each["name"] for each in brand.award["options"]] == ["Climb", "Track"]
    for other in ("Notice", "Strength"):
        with pytest.raises(Objection, match="are only for Track and Climb"):
            brand.spends(other, 9)
    brand.spends("Track")
    assert brand.sheet["skills"]["Track"] == 0


def test_an_attribute_rises_on_its_value_plus_three_and_uses_up_the_potential(gm, brand):
    gm.sends("award", dice=3)
    with pytest.raises(Objection, match="needs potential"):
        brand.spends("Dexterity", 9)
    gm.sends("potential", character=brand.id, attribute="dexterity")
    brand.spends("Dexterity", 8)
    brand.spends("Dexterity", 9)

    assert (brand.sheet["attributes"]["dexterity"], brand.sees("Brand")["reflexes"]) == (7, 12)
    assert brand.option("Dexterity")["closed"]
    assert not brand.option("Sword")["closed"]


def test_a_player_cannot_grant_themselves_potential(brand):
    with pytest.raises(NotYours):
        brand.does("potential", attribute="Strength")
    with pytest.raises(Refusal, match="There is no field"):
        brand.sets("potential", ["Strength"])


def test_dice_cannot_be_saved_up_unless_the_gm_insists(gm, brand):
    gm.sends("award")
    with pytest.raises(Objection, match="Brand must still spend"):
        gm.sends("award")
    gm.sends("award", insist=True)

    assert len(brand.view["awards"]) == 2


def test_the_gm_spends_or_voids_dice_for_an_absent_player(gm, brand, ysa):
    gm.sends("award")
    gm.playing(brand.id).spends("Climb", 9)
    gm.sends("void_award", award=ysa.award["id"])

    assert (brand.sheet["skills"]["Climb"], ysa.award) == (5, None)
    assert ysa.story[-1] == "Ysa goes without 1 free experience die"


def test_awards_are_noted_unseen_during_a_fight_and_handed_out_at_the_break(gm, brand, duel):
    with pytest.raises(Objection, match="a fight is on"):
        gm.sends("award")
    gm.sends("award", later=True, reason="Held the bridge")
    gm.sends("award", later=True, linked=["Climb"], bonus=1, dice=2)
    assert "bridge" not in str([brand.view, brand.story])
    gm.sends("end_fight")
    gm.sends("hand_out")

    assert brand.story[-2:] == [
        "Brand earns 1 free experience die (Held the bridge)",
        "Brand earns 2 experience dice at +1 for Climb",
    ]


def test_the_skills_used_most_since_the_last_award_suggest_linked_dice(gm, brand, duel):
    gm.sends("end_fight")
    for skill in ("Climb", "Climb", "Strength", "Swim"):
        brand.tests(skill)
    assert gm.view["most_used"][brand.id] == {"Climb": 2, "Swim": 1}  # his Sword is at its cap
    gm.sends("award")

    assert gm.view["most_used"][brand.id] == {}


def test_the_dead_earn_nothing_and_hold_nobody_up(gm, brand, ysa):
    gm.sends("award", who=[brand.id])
    gm.sends("death", character=brand.id)
    gm.sends("award", dice=2)

    assert (brand.award["dice"], ysa.award["dice"]) == (1, 2)


def test_a_player_spends_only_their_own_dice_and_only_once_handed_out(gm, brand, ysa):
    gm.sends("award", who=[brand.id], later=True)
    noted = gm.view["noted"][0]["id"]
    with pytest.raises(Refusal, match="no longer there"):
        brand.sends("spend", award=noted, on="Climb")
    gm.sends("hand_out")

    with pytest.raises(NotYours):
        ysa.sends("spend", award=noted, on="Climb")


def test_a_die_that_cannot_be_spent_hides_no_later_award(gm, brand):
    gm.sends("award", linked=["Sword"])
    gm.sends("award", reason="Held the bridge")
    free, stuck = brand.prompts("award")

    assert (free["text"], free["note"]) == ("1 free experience die", "Held the bridge")
    assert stuck["note"] == "Nothing can be raised with this now."
    assert [each["barred"] for each in stuck["offers"]] == ["Sword cannot grow past Dexterity 6."]


def test_awards_are_spent_in_any_order_and_the_others_go_on_waiting(gm, brand):
    gm.sends("award", linked=["Climb"], later=True)
    gm.sends("award", linked=["Notice"], later=True)
    gm.sends("hand_out")
    first, second = brand.prompts("award")
    brand.sends(**second["offers"][0]["command"], faces=[9])

    assert brand.sheet["skills"]["Notice"] == 5
    assert brand.prompts("award") == [first]


def test_one_tap_voids_all_unspent_dice_and_leaves_those_that_are_noted(gm, brand, ysa):
    gm.sends("award")
    gm.sends("award", who=[ysa.id], later=True)
    offers = next(each for each in gm.view["prompts"] if each["id"] == "experience")["offers"]
    assert offers[-1]["command"] == {"type": "void_award", "award": None}
    gm.sends("void_award", award=None)

    assert (brand.prompts("award"), ysa.prompts("award"), len(gm.view["noted"])) == ([], [], 1)
    with pytest.raises(Refusal, match="No experience waits"):
        gm.sends("void_award", award=None)
