import pytest

from inglenook.dice.sources import DiceError
from inglenook.engine.refusals import Refusal
from tests.playing import Evening

ROLL = {"type": "roll", "dice": "10d100"}


@pytest.fixture
def evening():
    return Evening("buddies")


@pytest.fixture
def mara(evening):
    return evening.plays("Mara")


def test_a_repeated_key_gives_the_first_answer_and_does_nothing(evening, mara):
    first = mara.table.submit(mara.seat, ROLL, key="tap")
    evening.gm.undoes(first)
    story = mara.story

    assert mara.table.submit(mara.seat, ROLL, key="tap") == first
    assert mara.story == story


def test_a_key_belongs_to_one_seat(evening, mara):
    secret = evening.table.submit(evening.gm.seat, ROLL | {"audience": "gm"}, key="tap")

    assert mara.table.submit(mara.seat, ROLL, key="tap")["seq"] == secret["seq"] + 1


def test_a_key_cannot_be_used_for_another_command(mara):
    mara.table.submit(mara.seat, ROLL, key="tap")

    with pytest.raises(Refusal, match="used for a different command"):
        mara.table.submit(mara.seat, ROLL | {"dice": "d6"}, key="tap")


def test_a_key_may_be_as_long_as_a_name_in_any_script(mara):
    mara.table.submit(mara.seat, ROLL, key="🎲" * 200)

    with pytest.raises(Refusal, match="at most 200 characters"):
        mara.table.submit(mara.seat, ROLL, key="a" * 201)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ([], "A command is an object"),
        ({"type": "sai", "text": "Hello"}, "Did you mean “say”"),
        ({"type": "say", "txet": "Hello"}, "Did you mean “text”"),
        ({"type": "say"}, "Text: This is needed"),
        ({"type": "say", "text": "Hello", "audience": "blind"}, "Audience: "),
    ],
)
def test_a_command_that_cannot_be_read_names_its_fault_and_changes_nothing(mara, command, reason):
    before = mara.view
    with pytest.raises(Refusal, match=reason):
        mara.table.submit(mara.seat, command)

    assert mara.view == before


def test_faces_for_a_command_that_throws_no_dice_are_refused(mara):
    before = mara.view
    with pytest.raises(DiceError, match="already over"):
        mara.sends("say", text="Hello", faces=[3])

    assert mara.view == before


def test_the_story_pages_back_over_what_a_seat_may_see(evening, mara):
    for number in range(6):
        evening.gm.sends("say", text=f"Line {number}", audience="gm" if number % 2 else "all")
    newest = mara.table.story(mara.seat, limit=2)
    earlier = mara.table.story(mara.seat, limit=1, before=newest[0]["seq"])

    assert [each["lines"][0]["text"] for each in earlier + newest] == ["Line 0", "Line 2", "Line 4"]
