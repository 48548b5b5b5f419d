"""What the shared pages work out for themselves."""

import re

import pytest

from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from inglenook.web.presenters.entries import marked
from inglenook.web.presenters.formats import chance_range, percent


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.001, "<1%"), (0.005, "<1%"), (1 / 6, "17%"), (0.999, ">99%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_chances_are_written_as_the_readers_language_does():
    assert (chance_range(1 / 6, 0.5), chance_range(0.5, 0.501)) == ("17–50%", "50%")
    with reading_in(GERMAN):
        assert percent(0.5) == "50\N{NO-BREAK SPACE}%"


def test_a_verdict_shows_on_the_roll_that_it_is_about_and_on_no_other(evening, brand, client):
    first, second = (
        brand.does("test", skill="Notice", faces=faces)["lines"][0]["topic"]
        for faces in ([10, 9], [3])
    )

    def verdict():
        page = client.page(brand)
        return "".join(re.findall(r'<div id="roll-.*?<p data-verdict>(.*?)</p>', page, re.S))

    evening.gm.sends("judge", test=first, succeeds=True)
    assert verdict() == ""
    evening.gm.sends("judge", test=second, succeeds=False)
    assert "not enough" in verdict().lower()


def test_a_long_text_has_few_marks_but_each_word_has_some():
    shown = marked("e t a o " * 2_000 + "mill", "e t a o mill")

    assert shown.count("<mark>") <= 100
    assert shown.endswith("<mark>mill</mark>")
