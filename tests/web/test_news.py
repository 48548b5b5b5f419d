"""What a seat's "now" card tells it, and when that passes."""

import json
import re

from inglenook.table import story
from inglenook.table.transaction import LATEST
from inglenook.web.presenters.arrivals import arrival
from inglenook.web.presenters.news import NewsReader
from tests.playing import Evening
from tests.web.visiting import visit, words_in


def page_of(evening, person, **choices):
    return visit(evening).page(person, **choices)


def news_of(evening, person, **choices):
    """The words on the card, if it shows news."""
    card = re.search(
        r'(?s)<div id="tiding-[^>]*>(.*?</button>)', page_of(evening, person, **choices)
    )
    return words_in(card[1]) if card else ""


def buzzes(person):
    (entry,) = story.read(person.table, person.seat, 1)
    return json.loads(arrival(entry, NewsReader(person.seat.id, (person.id,))))["buzz"]


def test_a_gift_is_news_to_whoever_gets_it_until_it_is_undone():
    evening = Evening("buddies")
    gm, mara, pip = evening.gm, evening.plays("Mara"), evening.plays("Pip")
    item = mara.sheet["inventory"][0]["name"]
    gift = gm.sends("give_item", character=mara.id, item=item, to=pip.id, insist=True)

    assert news_of(evening, pip).startswith("Mara gives you")
    assert news_of(evening, mara) == news_of(evening, gm) == ""
    assert [buzzes(each) for each in (pip, mara, gm)] == [True, False, False]
    gm.undoes(gift)
    assert news_of(evening, pip) == ""


def test_a_handout_that_is_taken_back_is_no_longer_offered():
    evening = Evening("buddies")
    gm, mara, pip = evening.gm, evening.plays("Mara"), evening.plays("Pip")
    chart = gm.adds("page", title="The tide chart", kind="handout")
    gm.sends("share_page", page=chart)
    taking = gm.sends("take_back_page", page=chart, to=[pip.seat.id])

    assert news_of(evening, mara).startswith("The tide chart")
    assert "Read it" in page_of(evening, mara, q="tide")
    assert "Read it" not in page_of(evening, pip) + page_of(evening, pip, q="tide")
    assert "(1) The tide chart" not in page_of(evening, pip)
    gm.undoes(taking)
    assert "(1) The tide chart" in page_of(evening, pip)


def test_a_page_that_is_shared_again_is_offered_once():
    evening = Evening("buddies")
    gm, mara = evening.gm, evening.plays("Mara")
    chart = gm.adds("page", title="The tide chart", kind="handout")
    for step in ("share_page", "take_back_page", "share_page"):
        last = gm.sends(step, page=chart)

    assert "(1) The tide chart" in page_of(evening, mara)
    assert news_of(evening, mara, noted=last["seq"]) == ""


def test_older_news_gives_way_to_a_fight_and_an_archer_learns_of_a_spoiled_shot():
    evening = Evening("epos")
    gm, ysa = evening.gm, evening.plays("Ysa")
    gm.sends("damage", character=ysa.id, amount=1)
    gm.sends("add_foes", preset=gm.view["presets"][0]["id"])
    [foe] = gm.view["characters"].keys() - {ysa.id}
    assert news_of(evening, ysa).startswith("You take 1")

    gm.sends("start_fight")
    assert news_of(evening, ysa) == ""

    ysa.sends("declare", character=ysa.id, intent="shoot")
    gm.sends("close_round", faces=[5, 9])
    gm.sends("amend", damage={foe: {ysa.id: 2}, ysa.id: {foe: 0}})
    gm.sends("apply_round")
    assert "A hit spoils Ysa’s shot" in news_of(evening, ysa)


def test_playing_on_ends_a_wounds_news_and_leaves_a_whisper_to_be_read():
    evening = Evening("buddies")
    gm, mara = evening.gm, evening.plays("Mara")
    whisper = gm.sends("say", text="Look up.", to=mara.seat.id)
    gm.sends("damage", character=mara.id, amount=95)
    assert news_of(evening, mara).startswith("You take 95 Damage You are Downed")

    rolled = mara.sends("roll", dice="d6")
    assert news_of(evening, mara) == ""
    assert "1 more" in page_of(evening, mara)
    assert "Look up." in news_of(evening, mara, news=rolled["seq"])
    assert "1 more" not in page_of(evening, mara, noted=whisper["seq"])
    mara.sends("say", text="I do.", to="gm")
    assert "1 more" not in page_of(evening, mara)


def test_an_unanswered_whisper_outlasts_the_storys_page():
    evening = Evening("buddies")
    gm, mara, pip = evening.gm, evening.plays("Mara"), evening.plays("Pip")

    def plays_on():
        return [gm.sends("roll", dice="d6") for _ in range(LATEST)][-1]

    pip.sends("say", text="Is it poison?", to="gm")
    plays_on()
    assert "Is it poison?" in page_of(evening, gm)
    mara.sends("say", text="Is she lying?", to="gm")
    gm.sends("say", text="It is.", to=pip.seat.id)
    last = plays_on()

    def waits():
        page, phones = page_of(evening, gm), (page_of(evening, each) for each in (pip, mara))
        return [
            "Is she lying?" in page,
            "Is it poison?" in page,
            *("1 more" in it for it in phones),
        ]

    assert waits() == [True, False, True, False]
    gm.undoes(last)  # after which they are read afresh
    assert waits() == [True, False, True, False]


def test_a_whisper_to_several_reaches_each_and_no_tabs_title():
    evening = Evening("buddies")
    ann, bo, cy = (evening.plays(each["name"]) for each in evening.gm.view["ready_made"][:3])
    evening.gm.sends("say", text="Look up.", to=[ann.seat.id, bo.seat.id])

    assert ["Look up." in news_of(evening, each) for each in (ann, bo, cy)] == [True, True, False]
    assert "<title>(1) Something for you · " in page_of(evening, ann)


def test_a_whisper_joins_the_gms_list_while_something_else_waits():
    evening = Evening("buddies")
    gm, mara = evening.gm, evening.plays("Mara")
    gm.sends("start_encounter", insist=True)
    mara.sends("say", text="I pocket the key.", to="gm")

    listed = page_of(evening, gm).partition('id="pending"')[2].partition("</ul>")[0]
    assert "I pocket the key." in listed
    assert (buzzes(gm), buzzes(mara)) == (True, False)
    gm.sends("say", text="Nobody sees.", to=mara.seat.id)
    assert "Mara whispers to you" not in page_of(evening, gm)


def test_a_pause_buzzes_for_nobody():
    evening = Evening("buddies")
    mara, pip = evening.plays("Mara"), evening.plays("Pip")
    mara.sends("pause")

    assert not any(map(buzzes, (mara, pip, evening.gm)))


def test_the_gm_reads_a_long_whisper_whole():
    evening, words = Evening("epos"), "I creep along the wall. " * 10 + "Am I seen?"
    evening.plays("Brand").sends("say", text=words, to="gm")

    assert words in news_of(evening, evening.gm)
