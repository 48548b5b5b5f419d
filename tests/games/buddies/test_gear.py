import pytest

from inglenook.engine.refusals import Objection, Refusal
from tests.games.buddies.playing import ranked


@pytest.fixture
def laden(evening):
    """A sword in hand, a mule, and all twelve slots full."""
    things = ["Bow", *(f"Thing {n}" for n in range(11))]
    return evening.makes(
        "Ann", talents=ranked(), weapon="Sword", inventory=things, companion="Mule"
    )


def test_a_thirteenth_item_needs_the_storyteller(gm, laden):
    with pytest.raises(Objection, match="slots are full"):
        laden.does("add_item", item="Anvil")
    gm.acting_for(laden).does("add_item", item="Anvil", insist=True)

    assert len(laden.pack) == 13
    assert "The Storyteller overrules a rule (All 12 of Ann’s slots are full.)" in laden.story


def test_discarding_frees_a_slot(laden):
    laden.does("drop_item", item="bow")

    assert laden.me["free_slots"] == 1


def test_a_bundle_takes_one_slot(laden):
    laden.does("add_item", item="thing 1", quantity=5)
    laden.does("drop_item", item="Thing 1", quantity=2)

    assert (laden.pack["Thing 1"], len(laden.pack)) == (4, 12)


def test_swapping_weapons_uses_the_freed_slot_and_putting_one_away_needs_its_own(laden):
    laden.does("equip", item="Bow")

    assert laden.story[-1] == "Ann puts away Sword and takes up Bow"
    assert (laden.sheet["weapon"], "Sword" in laden.pack, "Bow" in laden.pack) == (
        "Bow",
        True,
        False,
    )
    with pytest.raises(Objection, match="slots are full"):
        laden.does("equip")


def test_a_key_item_stays_key_in_the_hand_and_dropping_it_asks_first(laden):
    laden.does("mark_key", item="Bow")
    laden.does("equip", item="Bow")
    laden.does("equip", item="Sword")

    with pytest.raises(Objection, match="Bow is a Key item"):
        laden.does("drop_item", item="Bow")
    laden.does("drop_item", item="Bow", insist=True)
    assert "Bow" not in laden.pack


def test_some_of_a_bundle_is_given_to_a_friend_with_room(pip, mara, laden):
    pip.does("give_item", item="Spoons", quantity=3, to=mara.id)
    with pytest.raises(Objection, match="Ann’s slots are full"):
        pip.does("give_item", item="Spoons", to=laden.id)

    assert (pip.pack["Spoons"], mara.pack["Spoons"]) == (20, 3)


def test_a_companion_takes_no_slot_and_carries_one_item(laden):
    laden.does("load", item="Bow")
    assert laden.me["free_slots"] == 1

    laden.does("load", item="Thing 1")
    assert laden.sheet["companion"]["carries"]["name"] == "Thing 1"
    assert "Bow" in laden.pack


def test_without_a_companion_nothing_is_carried(evening):
    bo = evening.makes("Bo", talents=ranked(), inventory=["Rope"])

    with pytest.raises(Refusal, match="has no Companion"):
        bo.does("load", item="Rope")


def test_the_storytellers_damage_and_the_players_rope_both_stay(gm, mara):
    hurt = gm.sends("damage", character=mara.id, amount=20)
    mara.does("add_item", item="Rope")
    assert (mara.sheet["damage"], "Rope" in mara.pack) == (20, True)

    gm.undoes(hurt)
    assert (mara.sheet["damage"], "Rope" in mara.pack) == (0, True)


def test_weapons_can_be_swapped_in_a_pack_that_the_storyteller_overfilled(gm, mara):
    mara.sets("weapon", "Staff")
    pack = [f"Club {n}" for n in range(13)]
    gm.acting_for(mara).sets("inventory", pack, insist=True)
    mara.does("equip", item="Club 0")

    assert (mara.sheet["weapon"], len(mara.pack)) == ("Club 0", 13)
    with pytest.raises(Objection, match="slots are full"):
        mara.does("equip")


def test_a_player_cannot_feel_for_room_in_an_npcs_pack(mara, crab):
    mara.does("add_item", item="Turnip")

    with pytest.raises(Refusal, match="Storyteller takes things for Crab"):
        mara.does("give_item", item="Turnip", to=crab.id)


def test_a_weapon_that_is_typed_over_goes_to_the_inventory_and_stays_key(evening):
    ann = evening.makes("Ann", talents=ranked(), weapon="Sunblade", key_weapon=True)
    typed = ann.sets("weapon", "Stick")

    assert (ann.sheet["weapon"], ann.sheet["key_weapon"]) == ("Stick", False)
    assert ann.sheet["inventory"] == [{"name": "Sunblade", "quantity": 1, "key": True}]
    ann.undoes(typed)
    assert (ann.sheet["weapon"], ann.sheet["key_weapon"], ann.pack) == ("Sunblade", True, {})


def test_a_weapon_that_is_rubbed_out_is_put_away_but_a_new_capital_is_no_new_weapon(evening):
    ann = evening.makes("Ann", talents=ranked(), weapon="sword")
    ann.sets("weapon", "Sword")
    assert (ann.sheet["weapon"], ann.pack) == ("Sword", {})

    ann.sets("weapon", "")
    assert (ann.sheet["weapon"], ann.pack) == ("", {"Sword": 1})


def test_typing_a_packed_weapon_draws_it_and_any_other_needs_a_slot_for_the_old(laden):
    laden.does("mark_key", item="Bow")
    laden.sets("weapon", "bow")

    assert (laden.sheet["weapon"], laden.sheet["key_weapon"]) == ("Bow", True)
    assert ("Sword" in laden.pack, "Bow" in laden.pack) == (True, False)
    with pytest.raises(Objection, match="only 12 inventory slots"):
        laden.sets("weapon", "Axe")


def test_typing_over_a_weapon_adds_nothing_to_an_overfilled_pack(gm, laden):
    gm.acting_for(laden).does("add_item", item="Anvil", insist=True)

    with pytest.raises(Objection, match="slots are full"):
        laden.sets("weapon", "Axe")


def test_a_gift_is_news_to_both(pip, mara):
    (line,) = pip.does("give_item", item="Spoons", quantity=3, to=mara.id)["lines"]

    assert line["text"] == "Pip gives Spoons × 3 to Mara"
    assert (line["news"], line["about"]) == ("gift", [pip.id, mara.id])
