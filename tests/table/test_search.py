import html

import pytest

from inglenook.web.presenters.entries import marked


def finds(person, search):
    return [each["lines"][0]["text"] for each in person.table.story(person.seat, search=search)]


FOUND = [
    ("Zoe", "[Zoë] waves"),
    ("zoë", "[ZOE] waves"),
    ("Zoe\u0308", "[Zoë] waves"),
    ("lodz", "In [Łódź]"),
    ("nguyen dang", "[Nguyễn] [Đăng]"),
    ("aesir istanbul", "The [Æsir] of [İstanbul]"),
    ("ζωη", "[Ζωή]"),
    ("елка", "[Ёлка]"),
    ("שלום", "[שָׁלוֹם]"),
    ("كتب", "[كَتَبَ]"),
    ("ｶﾞﾗｽ", "[ガラス]"),
    ("stras", "Mill [Straß]e"),
    ("o'hara", "&lt;b&gt; [O’Hara] &amp;"),
    ("mill ill", "The [mill]er is [ill]"),
    ("ﷺ" * 200, f"[{'ﷺ' * 200}]"),
]


def test_a_search_ignores_accents_and_marks_what_it_found(gm):
    for search, shown in FOUND:
        text = html.unescape(shown).replace("[", "").replace("]", "")
        gm.sends("say", text=text)

        assert finds(gm, search)[-1:] == [text]
        assert marked(text, search) == shown.replace("[", "<mark>").replace("]", "</mark>")


def test_marks_that_make_another_letter_still_count(gm):
    for plain, other in [
        ("мои", "мой"),
        ("カラス", "ガラス"),
        ("कल", "कुल"),
        ("하", "한"),
        ("ปา", "ป่า"),
    ]:
        gm.sends("say", text=plain)
        gm.sends("say", text=other)

        assert (finds(gm, plain), finds(gm, other)) == ([plain], [other])


def test_zoe_and_zoë_are_two_names(evening):
    zoe, zoë = evening.joins("Zoe"), evening.joins("Zoë")
    evening.gm.sends("chat", text="/w Zoë Run")

    assert zoë.seat.name == "Zoë"
    assert (finds(zoe, "run"), finds(zoë, "run")) == ([], ["Run"])


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("ОДО", ["Одо’s 🐴"]),
        ("одо's", ["Одо’s 🐴"]),
        ("🐴", ["Одо’s 🐴"]),
        ("STRASSE mill", ["Mill Straße"]),
        ("%", ["100% <b>_sure"]),
        ("l_s", []),
    ],
)
def test_search_ignores_case_and_curly_quotes_and_has_no_wildcards(gm, search, found):
    for text in ("Одо’s 🐴", "Mill Straße", "100% <b>_sure"):
        gm.sends("say", text=text)

    assert finds(gm, search) == found
