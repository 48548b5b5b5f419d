"""Lines and refusals are worded when they are read."""

import pytest

from inglenook.errors import InglenookError
from inglenook.messages import reading_in
from inglenook.table import chronicle
from tests.languages import language_that

BRACKETED = language_that(lambda english: f"«{english}»")


@pytest.mark.parametrize(
    ("command", "read"),
    [
        ({"type": "say"}, "«Text: «This is needed.»»"),
        ({"type": "say", "text": " "}, "«Text: «This cannot be empty.»»"),
        (
            {"type": "say", "text": "Hi", "audience": "us"},
            "«Audience: «This must be 'all' or 'gm'.»»",
        ),
        (
            {"type": "add_foes", "preset": "0-1", "count": 0},
            "«Count: «This must be greater than or equal to 1.»»",
        ),
        (
            {"type": "roll", "dice": "d6/2"},
            "«At character 3 of “d6/2”: «there is no division, only +, - and *.»»",
        ),
    ],
)
def test_a_refusal_is_worded_for_whoever_reads_it(evening, command, read):
    with pytest.raises(InglenookError) as refused:
        evening.gm.sends(**command)

    with reading_in(BRACKETED):
        assert str(refused.value) == read


def test_the_chronicle_is_worded_for_its_reader_and_speech_stays_as_typed(evening):
    ann = evening.joins("Ann")
    ann.sends("say", text="Play goes on")

    with reading_in(BRACKETED):
        written = "".join(chronicle.markdown(ann.table, ann.seat))

    assert "«A game of EPOS, as Ann saw it.»" in written
    assert written.endswith("- «Ann sits down at the table»\n- **Ann:** Play goes on\n")
