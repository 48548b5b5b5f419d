"""What each entry is to a seat, which its page turns into dice, light and sound."""

import json

import pytest

from inglenook.dice.open_d10 import chain
from inglenook.dice.sources import Die
from inglenook.table import story
from inglenook.web.presenters.arrivals import arrival
from inglenook.web.presenters.dice import beats, laid
from inglenook.web.presenters.news import NewsReader
from tests.playing import Evening


def newest(person):
    (entry,) = story.read(person.table, person.seat, 1)
    return json.loads(arrival(entry, NewsReader(person.seat.id, (person.id,))))


def test_a_1_turns_the_count_round_until_the_next_1_or_the_end_of_its_chain():
    dice = [*chain([10, 1, 10, 1, 4]), *chain([1, 3]), Die(6, 2)]
    assert [each.die.face for each in laid(dice) if each.subtracted] == [10, 3]
    assert (beats(chain([10, 1, 4])), beats([Die(6, 2), Die(6, 5)])) == (3, 1)


@pytest.mark.parametrize(
    ("faces", "moment"),
    [([10, 4], ""), ([10, 10, 4], "triumph"), ([1, 1, 4], ""), ([1, 10, 4], "doom")],
)
def test_a_long_chain_is_an_event_unless_it_is_secret(faces, moment):
    gm = Evening("epos").gm
    gm.sends("roll", dice="open", faces=faces)
    assert (newest(gm)["sound"], newest(gm)["public_beats"]) == (moment, len(faces))

    gm.sends("roll", dice="open", faces=faces, audience="gm")
    secret = newest(gm)
    assert (secret["moment"], secret["sound"], secret["public_beats"]) == ("", "", 0)
    assert secret["beats"] == len(faces)


def test_a_blow_is_heard_by_all_and_a_turn_only_by_whoever_has_it():
    evening = Evening("buddies")
    gm, pip = evening.gm, evening.plays("Pip")
    evening.adds_foes("Brute", preset="Brute")
    gm.sends("start_encounter")
    assert (newest(pip)["sound"], newest(gm)["sound"]) == ("turn", "")

    gm.sends("damage", character=pip.id, amount=10)
    assert newest(pip)["sound"] == newest(gm)["sound"] == "blow"
    assert [newest(each)["lines"][0]["mine"] for each in (pip, gm)] == [True, False]

    gm.sends("skip", character=pip.id)
    assert newest(pip)["sound"] == ""
