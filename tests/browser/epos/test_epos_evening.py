"""EPOS in Chromium: a laptop for the GM, and phones for the players."""

import re

from playwright.sync_api import expect

from tests.browser.devices import NOW, starting


def starts_a_fight(gm, foes, count):
    gm.taps_on("Add foes")
    gm.taps_on(f"× {count}")
    gm.taps_on(starting(foes))
    gm.taps_on("Start the fight")


def throws_by_hand(device, *faces):
    for face in faces:
        device.taps_on(str(face), within="#keypad")


def lives_the_years(player):
    player.taps_on("Make your own")
    player.types("Name", "Tam")
    player.taps_on("Presence: more")
    player.sees("28 of 27 placed")
    player.taps_on("Strength: less")
    player.taps_through("Sword", "Climb", "Lore", "Notice", "Trade")
    player.is_accessible()
    player.taps_on("Begin the years")
    player.sees("Tam, year 1 of 3")

    player.taps_on("My own die")
    player.taps_on("5")
    player.taps_on(starting("Sword"))
    throws_by_hand(player, 3, 2, 4, 10, 2, 6)
    player.sees("Up to 5", within=".panel")
    player.sees("1 die left")
    player.is_accessible()
    player.taps_on("My own die")
    player.taps_on("Learn a new skill at 0")
    player.taps_on("Ride")
    player.taps_on("Sword 3")
    player.types("A new item", "Lantern")
    player.types("Where it is kept", "on a pole", enter=True)
    player.taps_on("To the table")


def test_a_life_is_lived_a_fight_is_fought_to_its_end_and_experience_is_spent(room, gm):
    brand, ysa, tam = room.plays("Brand"), room.plays("Ysa"), room.joins("Ann")
    gm.taps_through("Table ▾", starting("House rules"), "Creation")
    gm.front.get_by_role("spinbutton", name="Years").fill("3")
    gm.taps_on("Done")
    lives_the_years(tam)
    tam.sees("Sword 5", within="#skills")

    with gm.within_taps(5):
        starts_a_fight(gm, "Thug", 3)
    for number in range(1, 100):
        gm.sees(f"Round {number}: ")
        for name, player in {"Brand": brand, "Ysa": ysa, "Tam": tam}.items():
            if name in gm.page.locator(".fighters b").all_inner_texts():
                player.sees(f"Round {number}", within="#pane-play .now")
                with player.within_taps(1):
                    player.taps_on("Roll the die")
        gm.sees("the party has thrown")
        with gm.within_taps(2):
            gm.taps_on("Roll for the foes")
            decided = gm.control("Apply and end the fight").count()
            gm.taps_on(starting("Apply and"))
        if decided:
            break
    ysa.sees("The fight is over")

    gm.taps_on("Experience")
    gm.types("What for", "Holding the mill door")
    gm.is_accessible()
    gm.taps_on("Hand out now")
    brand.sees("Holding the mill door")
    brand.taps_on("Spend it")
    brand.sees("Sword cannot grow past Dexterity 6.")
    brand.taps_on("My own die")
    brand.taps_on(re.compile(r"Climb 4 needs 6 · 50%"))
    throws_by_hand(brand, 6)
    brand.taps_on(starting("All spent"))
    brand.sees("Climb 5", within="#skills")


def test_a_split_is_moved_point_by_point_and_the_gm_edits_the_result(room, gm):
    brand = room.plays("Brand")
    skills = brand.control("Sword 6").bounding_box()
    starts_a_fight(gm, "Bandit", 2)
    brand.sees("Round 1: what do you do?")
    assert brand.control("Sword 6").bounding_box() == skills
    expect(brand.control("12 Defend")).to_have_accessible_description("to block")
    brand.sees("Try to hit someone. Your power is your weapon skill.")
    brand.taps_on("Bandit 1: more")
    expect(brand.page.get_by_label("Bandit 2", exact=True)).to_have_value("2")
    brand.sees("6 of 6 placed")
    for device in (gm, brand):
        device.is_accessible()
    brand.taps_on("My own die")
    brand.taps_on("Roll the die")
    throws_by_hand(brand, 7)

    gm.taps_on("My own die")
    gm.taps_on("Roll for the foes")
    gm.sees("For Bandit 1.")
    throws_by_hand(gm, 3, 9)
    gm.sees("11 (threw 7, power +4) against 7 (threw 3, power +4)")
    gm.sees("Damage: Sword 3, +2 for winning by 4, Leather −1")
    gm.taps_on("Brand’s damage to Bandit 1: more")
    gm.sees("Brand hits Bandit 1 now Wounded")
    gm.is_accessible()
    brand.holds_nothing_of("against 7")
    gm.taps_on("Apply and start round 2")

    brand.sees("You hit Bandit 1 for 5 damage.")
    brand.sees("Bandit 2 hit you for 3 damage.")
    expect(brand.page.get_by_label("Bandit 1", exact=True)).to_have_value("4")


def test_the_gm_rules_on_a_foe_and_closes_a_round_without_an_absent_player(room, gm):
    brand = room.plays("Brand")
    starts_a_fight(gm, "Wolf", 2)
    gm.taps_on(starting("Wolf 2"), within=".fighters")
    gm.taps_on("7 Move")
    gm.taps_on("Flee")
    gm.is_accessible()
    gm.taps_on("Done")
    brand.sees("tries to flee")
    gm.taps_on("Roll for the foes and Brand")

    gm.sees("Wolf 2 gets away")


def test_the_gm_sees_the_chance_and_the_player_only_the_verdict(room, gm):
    brand, _ = room.plays("Brand"), room.seat("Bo", "Ysa")
    with gm.within_taps(4):
        gm.taps_on("Brand", within="#ask")
        gm.taps_on("Climb 4")
        gm.taps_on("Tricky 11 40%")
        gm.taps_on("Ask Brand")
    brand.sees("Test Climb (4)")
    brand.holds_nothing_of("needs 11")
    brand.taps_on("My own die")
    brand.taps_on("Roll the die")
    throws_by_hand(brand, 7)
    gm.sees("needed 11", within="#pending")
    gm.is_accessible()
    gm.taps_on("Tell: success")

    brand.sees("The GM judges Brand’s Climb", within=NOW)

    brand.taps_on("My own die")
    brand.taps_through("Notice 4", "Sword 6", "Notice 4")
    expect(gm.control("Tell: success")).to_have_count(3)
    gm.control("Tell: success").last.click()
    for where in ("#just-now", NOW):
        brand.sees("The GM judges Brand’s Notice", within=where)
    brand.taps_on("Play on")
    expect(brand.page.locator(NOW)).not_to_contain_text("judges")
