"""Lines say whom they concern, and lines and refusals are worded when they are read."""

import pytest

from inglenook.errors import InglenookError
from inglenook.messages import reading_in
from inglenook.table import chronicle
from tests.languages import language_that
from tests.playing import Evening

BRACKETED = language_that(lambda english: f"«{english}»")


@pytest.fixture
def evening():
    return Evening("epos")


def news(entry):
    return [(line["news"], line["about"]) for line in entry["lines"]]


def test_whispers_requests_and_arrivals_say_whom_they_concern(evening):
    gm, brand = evening.gm, evening.plays("Brand")
    (wolf,) = evening.adds_foes("Wolf", hidden=True)

    assert news(gm.sends("say", text="Psst", to=brand.seat.id)) == [("whisper", [brand.id])]
    assert news(brand.sends("chat", text="/gm Psst")) == [("whisper", [brand.id])]
    assert news(gm.sends("say", text="To myself", audience="gm")) == [("", [])]
    assert news(gm.sends("reveal", character=wolf)) == [("arrival", [wolf])]
    asked = gm.sends("ask", skill="Notice")
    assert news(asked)[0] == ("request", [brand.id])
    assert asked["lines"][0]["topic"] == brand.view["requests"][0]["id"]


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
