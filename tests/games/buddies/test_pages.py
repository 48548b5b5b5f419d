from html import unescape
from random import Random

import pytest

from tests.games.buddies.evenings import RandomEvening
from tests.games.buddies.playing import BuddiesEvening, ranked
from tests.web.visiting import visit

PANELS = ["character", "skills", "act", "rank", "roll", "order", "rest", "make", "build", "oracle"]


@pytest.mark.parametrize("solo", [False, True])
def test_every_page_can_be_drawn_whatever_has_happened_and_shows_no_hidden_foe(solo):
    evening, random = BuddiesEvening(), Random(solo)
    played, client = RandomEvening(evening, random), visit(evening)
    if solo:
        evening.gm.sends("hand_over", character=played.players[0].id, seat="gm")
        evening.house_rule("solo", True)

    for _ in range(30):
        played.step()
        view, panel = evening.gm.view, random.choice(PANELS)
        rolls = [each["id"] for each in view["moment"]]
        of = random.choice(rolls if panel == "roll" and rolls else list(view["characters"]))
        for person in (evening.gm, random.choice(played.players)):
            assert ("Lurker" in client.page(person, panel=panel, of=of)) == (person is evening.gm)


@pytest.fixture
def page(client):
    return lambda person, **choices: " ".join(unescape(client.page(person, **choices)).split())


def test_the_builder_says_what_a_ranking_comes_to(evening, page, mara):
    ann = evening.joins("Ann")
    begun = page(ann, panel="make", rank="Range,Nonsense")
    done = page(ann, panel="make", rank=",".join(ranked("Fingercraft", "Force", "Range")[:6]))

    assert "What are you next best at?" in begun
    assert "Tap one to make it Trained Adept." in begun
    assert "Lift, push, hold" in begun
    assert "A tie with Mara, settled by a Fast Trained Expert Talent." in done
    assert "Mara</b><small>Play After" in done


def test_the_builder_leads_from_gear_to_skills_that_can_be_corrected(page, mara):
    mara.does("set_skill", skill={"name": "Hunch", "talent": "Mindcraft", "cost": 1})
    last_step = page(mara, panel="build", step="skills")

    assert "Next: Epic Skills" in page(mara, panel="build", step="nonsense")
    assert "Ready to play" in last_step
    assert "It is new, so any change is free" in last_step


def test_the_odds_and_the_grid_follow_the_house_rules(evening, gm, page):
    evening.house_rule("grid.Poor.2", "Epic Win")

    assert "Epic Win 17%. Win 33%. Fail 33%. Epic Fail 17%." in page(gm, panel="odds")
    assert "Poor, 3: Epic Win" in page(gm, panel="house-rules")


def test_correcting_an_answer_leaves_its_kind_alone_unless_one_is_picked(gm, page, mara):
    gm.sends("ask", talent="Force", reaction=True)
    roll = mara.rolls("Force", face=1)

    form = page(gm, panel="entry", of=roll["seq"])
    assert 'type="radio" name="fields.reaction"' in form
    assert 'type="checkbox" name="fields.reaction"' not in form


def test_the_storytellers_cast_lists_an_ally_apart_from_the_foes(evening, gm, page, mara):
    evening.meets("Tam", preset="Ally")
    evening.meets("Bandit")

    allies, foes = page(gm).split('id="allies"')[1].split('id="foes"')
    assert ("Tam" in allies, "Bandit" in allies, "Bandit" in foes) == (True, False, True)
    assert 'id="allies"' not in page(mara, shelf="party")
