"""Whatever has happened, and whatever is in the address bar, every page can be drawn."""

from random import Random

import pytest

from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import reading_in
from tests.games.epos.evenings import RandomEvening
from tests.games.epos.playing import EposEvening
from tests.languages import language_that
from tests.web.visiting import visit

PANELS = "character test spend make odds fighter skill verdict experience rest house-rules menu"
CHOICES = ["who", "rival", "skill", "modifier", "needs", "until", "picked", "way", "topic", "award"]
ODD = ["", "5", "-99", "1e999", "1,2,x", "Locks", "typed", *HouseRules.by_topic()]


@pytest.mark.parametrize("seed", range(2))
def test_every_page_of_a_random_evening_is_drawn(seed):
    evening, random = EposEvening(), Random(seed)
    playing = RandomEvening(evening, Random(seed))
    with visit(evening) as client:
        for panel in PANELS.split() * 6:
            playing.step()
            view = evening.gm.view
            ids = [*view["characters"], *(each["id"] for each in view["untold"])]
            choices = {name: random.choice([*ids, *ODD]) for name in random.sample(CHOICES, 4)}
            choices |= {"panel": panel, "of": random.choice(ids)}
            for person in (evening.gm, random.choice(playing.players)):
                assert view["name"] in client.page(person, **choices)


def test_each_award_opens_by_itself_and_one_that_is_stuck_does_not_come_first(client, gm, brand):
    gm.sends("award", linked=["Sword"])
    gm.sends("award", linked=["Climb"])
    stuck, usable = (each["id"] for each in brand.view["awards"])

    assert f"spending-{usable}" in client.page(brand, panel="spend", of=brand.id)
    page = client.page(brand, panel="spend", of=brand.id, award=stuck)
    assert f"spending-{stuck}" in page
    assert "Sword cannot grow past Dexterity 6." in page


def test_the_house_rules_offer_skills_as_chips(client, gm):
    pages = {
        topic: client.page(gm, panel="house-rules", topic=topic) for topic in HouseRules.by_topic()
    }

    assert [topic for topic, page in pages.items() if "<select" in page] == []
    for topic in ("Arms", "Combat", "Wounds"):
        assert 'value="Read People"' in pages[topic]


SHOUTING = language_that(lambda english: english if "{" in english else english.upper())


def test_default_names_are_translated_and_those_that_a_table_made_up_are_not(evening, gm):
    evening.house_rule("skills", "Intuition", key="Mail")
    with reading_in(SHOUTING):
        labels = HouseRules.read(gm.view["rules"]).labels.plain()

    assert (labels["skills"]["Climb"], labels["skills"]["Mail"]) == ("CLIMB", "Mail")
    assert (labels["armour"]["Mail"], labels["races"]["Human"]) == ("MAIL", "HUMAN")
    assert (labels["weapons"]["Fist"], labels["difficulties"]["Easy"]) == ("FIST", "EASY")


def test_every_default_name_has_a_label():
    with reading_in(SHOUTING):
        tables = HouseRules().labels.plain().values()

    assert [name for table in tables for name in table if table[name] != name.upper()] == []


def test_the_rounds_card_names_everyone_on_whom_power_is_placed(evening, client, gm, brand, chief):
    evening.meets("Other")
    gm.sends("start_fight")

    assert "attacks Chief and Other</p>" in client.page(brand)


def test_a_player_sees_who_aims_at_them_whatever_they_do(client, gm, brand, chief):
    gm.sends("start_fight")
    brand.declares("move")
    chief.declares("move")
    assert "aims at you" not in client.page(brand)

    chief.sets("weapon", "Bow")
    chief.declares("shoot")
    assert "Chief aims at you." in client.page(brand)


def test_after_a_hit_the_intents_are_one_plain_tap_away(client, evening, gm, brand, chief):
    gm.sends("start_fight")
    evening.round({brand: 2, chief: 5})

    page = client.page(brand)
    assert "Chief hits you" in page
    assert "Change <span" in page
    assert "1 more" not in page
    assert "Wounds 2 of 12" in client.page(gm).partition('class="fighters"')[2]
