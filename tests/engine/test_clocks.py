import pytest

from inglenook.engine.refusals import Refusal


@pytest.fixture
def ann(evening):
    return evening.joins("Ann")


def readings(person):
    return {each["name"]: each["filled"] for each in person.view["clocks"]}


def test_a_clock_ticks_until_it_is_full_and_back(gm, ann):
    bell = gm.adds("clock", name="The bell", segments=2)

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


def test_a_secret_clock_is_the_gms_until_it_is_shown(gm, ann):
    before = ann.story
    doubt = gm.adds("clock", name="Vey suspects", segments=4, secret=True)

    gm.undoes(gm.sends("tick_clock", clock=doubt))
    gm.sends("tick_clock", clock=doubt)
    assert (readings(ann), ann.story) == ({}, before)
    gm.sends("edit_clock", clock=doubt, field="secret", value=False)
    assert readings(ann) == {"Vey suspects": 1}


@pytest.mark.parametrize("fields", [{"segments": 1}, {"segments": 13}, {"filled": 7}])
def test_a_clock_has_two_to_twelve_segments(gm, fields):
    with pytest.raises(Refusal, match=r"[Ss]egments"):
        gm.adds("clock", name="Doom", **fields)
