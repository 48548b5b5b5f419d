import pytest

from inglenook.engine.refusals import Refusal
from tests.playing import Evening


@pytest.fixture
def table():
    evening = Evening("buddies")
    return evening.gm, evening.joins("Ann")


def starts(gm, name, **fields):
    return f"{gm.sends('add_clock', name=name, **fields)['seq']}-1"


def readings(person):
    return {each["name"]: each["filled"] for each in person.view["clocks"]}


def test_a_clock_ticks_until_it_is_full_and_back(table):
    gm, ann = table
    bell = starts(gm, "The bell", segments=2)

    with pytest.raises(Refusal, match="is empty"):
        gm.sends("tick_clock", clock=bell, back=True)
    gm.sends("tick_clock", clock=bell)
    gm.sends("tick_clock", clock=bell)
    assert ann.story[-1] == "The clock “The bell” is full (2 of 2)"
    with pytest.raises(Refusal, match="is full"):
        gm.sends("tick_clock", clock=bell)
    gm.sends("tick_clock", clock=bell, back=True)
    gm.undoes(gm.sends("remove_clock", clock=bell))
    assert readings(ann) == {"The bell": 1}


def test_a_secret_clock_is_the_gms_until_it_is_shown(table):
    gm, ann = table
    before = ann.story
    doubt = starts(gm, "Vey suspects", segments=4, secret=True)

    gm.undoes(gm.sends("tick_clock", clock=doubt))
    gm.sends("tick_clock", clock=doubt)
    assert (readings(ann), ann.story) == ({}, before)
    gm.sends("edit_clock", clock=doubt, field="secret", value=False)
    assert readings(ann) == {"Vey suspects": 1}


@pytest.mark.parametrize("fields", [{"segments": 1}, {"segments": 13}, {"filled": 7}])
def test_a_clock_has_two_to_twelve_segments(table, fields):
    with pytest.raises(Refusal, match=r"[Ss]egments"):
        starts(table[0], "Doom", **fields)
