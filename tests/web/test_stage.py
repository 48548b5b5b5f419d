"""What the stage shows, on the shared screen and on a player's laptop."""

import re
from contextlib import ExitStack

import pytest

from inglenook.web.rendering import templates
from tests.playing import Evening
from tests.web.sockets import opens
from tests.web.visiting import visit, words_in


def stage_in(page):
    return re.search(r'(?s)<section id="stage".*?</section>', page)[0]


class Tv:
    def __init__(self, evening):
        self.client, self.screen = visit(evening), evening.switches_on_a_screen()

    @property
    def stage(self):
        return stage_in(self.client.page(self.screen))

    @property
    def middle(self):
        return words_in(
            re.search(r'(?s)<div id="moment-.*?(?=<div class="stage-foot|$)', self.stage)[0]
        )

    def side(self, name):
        return words_in(re.search(rf'(?s)<ul class="{name}".*?</ul>', self.stage)[0])


def topic_of(evening):
    return evening.table.story(evening.gm.seat, 1)[0]["lines"][0]["topic"]


def test_the_moment_takes_the_middle_and_housekeeping_never_does():
    evening = Evening("epos")
    gm, tv, brand = evening.gm, Tv(evening), evening.plays("Brand")
    assert tv.middle == "A game of EPOS"
    gm.sends("load_adventure", begin=True)
    evening.plays("Ysa")
    gm.sends("add_clock", name="The bell tolls")
    gm.sends("add_clock", name="The ogre wakes", secret=True)
    assert "porridge" in tv.middle
    assert ("The bell tolls" in tv.stage, "ogre" in tv.stage) == (True, False)

    odile = gm.adds("page", title="Odile", kind="person")
    gm.sends("enter", page=odile)
    assert tv.middle == "Odile enters"
    gm.sends("say", text="I <3 you & <b>", speaker=odile)
    gm.sends("say", text="Run.", to=brand.seat.id)
    assert (tv.middle, tv.side("their-side")) == ("Odile I <3 you & <b>", "Odile")

    blow = brand.does("damage", amount=2)
    assert tv.middle == "Brand takes 2 wounds"
    brand.undoes(blow)
    assert tv.middle.startswith("Odile")

    gm.sends("end_evening", text="You met Odile.")
    assert tv.middle == "Previously You met Odile."


def test_a_handout_is_shown_only_while_everyone_has_it():
    evening = Evening("epos")
    gm, tv, brand = evening.gm, Tv(evening), evening.plays("Brand")
    letter = gm.adds(
        "page", title="A letter", kind="handout", text="Come **soon**", secret="Forged"
    )

    gm.sends("share_page", page=letter, to=[brand.seat.id])
    assert "letter" not in tv.middle
    gm.sends("share_page", page=letter)
    assert tv.middle == "A letter Come soon"
    gm.sends("take_back_page", page=letter)
    assert tv.middle == "A game of EPOS"


def test_a_verdict_joins_its_roll_and_those_who_rolled_together_stay():
    evening = Evening("epos")
    tv, brand, ysa = Tv(evening), evening.plays("Brand"), evening.plays("Ysa")
    evening.table_will_throw(3, 7)
    ysa.does("test", skill="Notice")
    brand.does("test", skill="Climb")
    evening.gm.sends("judge", test=topic_of(evening), succeeds=True)

    assert re.match(r"7 ✓ Success Brand tests Climb: \d+ .* Ysa -?\d+$", tv.middle)


def test_a_rescue_shows_the_failed_die_beside_the_buddys():
    evening = Evening("buddies")
    tv, pip, grum = Tv(evening), evening.plays("Pip"), evening.plays("Grum")
    evening.table_will_throw(4, 1)
    pip.does("roll_talent", talent="Force")
    grum.does("buddy", attempt=topic_of(evening), talent="Force")

    assert re.findall(r'data-faces="(.*?)"', tv.stage) == ["4", "1"]
    assert "Pip’s Force is rescued" in tv.middle


@pytest.mark.parametrize(
    ("game", "hero", "start", "cue"),
    [
        ("epos", "Brand", "start_fight", "Yet to roll"),
        ("buddies", "Mara", "start_encounter", "Acting"),
    ],
)
def test_in_a_fight_the_sides_face_each_other_and_the_fallen_give_way(game, hero, start, cue):
    evening = Evening(game)
    tv, player = Tv(evening), evening.plays(hero)
    first, *_ = evening.adds_foes("Rat", count=14)
    evening.adds_foes("Lurker", hidden=True)
    evening.gm.sends(start)
    evening.gm.sends("damage", character=first, amount=500)
    if game == "buddies" and player.view["encounter"]["acting"] != player.id:
        evening.gm.sends("give_turn", character=player.id)

    assert tv.side("our-side") == f"{hero} {cue}"
    assert re.findall(r"Rat (\d+)", tv.side("their-side")) == [str(n) for n in range(2, 14)]
    assert tv.side("their-side").endswith("and 2 more")
    assert ("Round 1" in tv.stage, "Lurker" in tv.stage) == (True, False)


def test_one_drawing_serves_every_laptop_and_a_phone_is_sent_none(monkeypatch):
    evening, drawn, rendered = Evening("buddies"), [], templates.drawn
    pip, grum, mara = map(evening.plays, ("Pip", "Grum", "Mara"))
    evening.gm.sends("say", text="For Pip alone", to=pip.seat.id)
    with visit(evening) as client, ExitStack() as stack:
        laptops = [opens(stack, client, each, "stage=on") for each in (pip, grum)]
        phone = opens(stack, client, mara)
        monkeypatch.setattr(templates, "drawn", lambda *it: drawn.append(it[0]) or rendered(*it))
        said = evening.gm.sends("say", text="Night falls.")["seq"]
        one, other = (stage_in(each.at(said)) for each in laptops)

        assert 'id="stage"' not in phone.at(said)
        assert "css/stage/" not in phone.html
    assert one == other == Tv(evening).stage
    assert "Night falls." in one
    assert drawn.count("stage/moment.html") == 2  # and once more for the TV, just now


def test_a_roll_on_a_list_shows_its_words_large_on_the_stage_and_the_card():
    evening = Evening("buddies")
    gm, tv, ann = evening.gm, Tv(evening), evening.plays("Grum")

    def large(page):
        return set(re.findall(r'wordy"[^>]*>([^<]*)', page))

    gm.sends("roll_on_page", page=gm.adds("page", title="Omens", text="- Fog\n- Hail"), faces=[2])
    phone = visit(evening).page(ann)
    assert large(tv.stage) == large(phone) == {"Hail"}
    assert (tv.middle.count("Hail"), "rolls 1d2: 2" in tv.middle) == (1, True)

    gm.sends("roll", dice="d6", faces=[2])
    assert large(tv.stage) == set()


def test_a_person_who_is_made_known_is_shown_with_their_face():
    evening = Evening("buddies")
    made = evening.gm.sends("add_page", title="Odile", kind="person", text="She rows.")
    evening.gm.sends("share_page", page=f"{made['seq']}-1")

    assert re.search(r'(?s)<h3>.*?src="faces/.*?Odile</h3>', Tv(evening).stage)


@pytest.mark.parametrize(("first", "note"), [("Pip", "Next"), ("Grum", "Next of the party")])
def test_who_is_next_shows_across_the_end_of_a_round(first, note):
    evening = Evening("buddies")
    tv = Tv(evening)
    evening.plays(first)
    _, last = evening.adds_foes("Rat", count=2)
    evening.gm.sends("edit", character=last, field="order_of_play", value=8)
    evening.gm.sends("start_encounter")
    evening.gm.sends("give_turn", character=last)

    assert re.findall(r">\s*(Next[^<]*?)\s*<", tv.stage) == [note]
