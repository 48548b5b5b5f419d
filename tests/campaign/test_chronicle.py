import html
import re
from urllib.parse import unquote

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from inglenook.table import chronicle
from tests.playing import Evening


def chronicle_of(person):
    return "".join(chronicle.markdown(person.table, person.seat))


def test_it_is_grouped_by_evening_and_scene_and_a_roll_has_its_reason(evening, gm, brand):
    gm.sends("load_adventure", begin=True)
    brand.sends("roll", dice="2d6+1 # jumping the ditch", faces=[3, 5])
    for hours in (5, 5, 160):
        evening.time_passes(hours=hours)
        gm.sends("say", text=f"{hours} hours pass.")
    text = chronicle_of(brand)

    assert re.findall(r"^#+ [^:\n]*|\d+ hours", text, re.MULTILINE) == [
        "# The Mill at the Weir",
        "## Evening 1",
        "### The Inn Yard",
        "5 hours",
        "5 hours",
        "## Evening 2",
        "160 hours",
    ]
    assert re.search(r"- Brand rolls 2d6.*1 for jumping the ditch: \*\*9\*\* \(threw 3, 5\)", text)


def test_it_holds_only_what_that_seat_may_see(evening, gm, brand):
    ysa = evening.plays("Ysa")
    ysa.sends("say", text="I pocket the ruby", audience="gm")
    ysa.undoes(ysa.sends("say", text="A slip of the tongue"))
    evening.adds_foes("Lurker", hidden=True)
    gm.sends("ask", skill="Notice", difficulty=17)
    secrets = ("ruby", "slip of the tongue *(undone)*", "Lurker", "difficulty 17 *(secret)*")

    assert [each for each in secrets if each in chronicle_of(gm)] == list(secrets)
    assert [each for each in secrets if each in chronicle_of(ysa)] == ["ruby"]
    assert not re.search("ruby|slip|Lurker|difficulty", chronicle_of(brand))


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*"\\`*_[]()<>&~|#!-+=:.1a \n\t", "    ", "amp;", "\n\n"])))
@example(["I <3 you & <b>\n# Title\n1. one\n---\n[a]: b\n\n    code\n![x](y)\na | b\n:- | -"])
def test_users_text_stays_text(pieces):
    said = "".join(pieces)
    assume(said.strip())
    evening = Evening("epos")
    for person in (evening.gm, evening.joins(said[:200])):
        person.sends("say", text=said)
    shown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = shown.render(chronicle_of(evening.gm))

    tags = re.findall(r"<(\w+)", page)
    assert [each for each in tags if each not in ("p", "br")] == [
        *("h1", "h2", "ul", "li", "blockquote", "ul", "li", "strong")
    ]
    words = " ".join(html.unescape(re.sub(r"<.*?>", "", page)).split())
    assert words.count(" ".join(said.split())) >= 2


@pytest.mark.usefixtures("on_each_database")
def test_it_is_read_in_pages_while_the_table_plays_on(monkeypatch):
    monkeypatch.setattr(chronicle, "PAGE", 4)
    gm = Evening("epos").gm
    for n in range(12):
        gm.sends("say", text=f"Line {n}")
    pages = []
    for page in chronicle.markdown(gm.table, gm.seat):
        pages.append(page)
        gm.sends("say", text="Line 99")  # which would wait for ever, were the database held

    assert len(pages) > 3
    assert re.findall(r"Line (\d+)", "".join(pages)) == [str(n) for n in range(12)]


def test_its_file_is_named_after_the_table_in_any_script(gm, brand, client):
    gm.sends("rename", name='Мельница/水車 "🐉"')
    answer = client.gets(brand, "chronicle")

    assert unquote(answer.headers["content-disposition"]).endswith("''Мельница 水車 🐉.md")
    assert answer.text == chronicle_of(brand)
