from html import unescape

import pytest

from inglenook.markdown import Hooks, render

HOOKS = Hooks(
    link=lambda link: {"href": "/odile"} if link.name == "Odile" else None,
    picture=lambda link: "/map" if link.name == "map.png" else None,
    box=lambda number, box: {"data-box": str(number)},
    rollable=lambda number, rollable: {"data-rollable": str(number)},
    dice=lambda formula: {"data-dice": formula},
)


@pytest.mark.parametrize(
    "line",
    [
        "I <3 you & <b>",
        "2d6*10 or 3d6*10 gold, 5 * 3",
        "Sign here: ____ in_the_book",
        "[Guard]: Halt!",
        "#1 is a == b",
        '"Wait..." -- (c)',
    ],
)
def test_a_plain_scene_reads_as_it_was_typed(line):
    assert unescape(str(render(line))) == f"<p>{line}</p>\n"


def test_lines_and_numbers_stay_and_an_indented_line_is_no_code():
    assert render("    Fog.\n\tA bell.") == "<p>Fog.<br>A bell.</p>\n"
    assert '<li value="7">Cellar' in render("3. Hall\n7. Cellar")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) [a](JaVa&#115;cript:x) <javascript:x> [a](data:text/html,x)",
        "![a](data:image/png;base64,AAAA) ![a](//example.org/a.png) [a](/api/tables)",
        "[[<img src=x>]] ![<img>](nothing.png) `<img>`\n```<img>\n<img>\n```",
    ],
)
def test_nothing_in_a_text_is_live(text):
    html = render(text, HOOKS)
    assert not any(tag in html for tag in ("<script", "<img", "<a "))


def test_a_picture_on_another_site_is_a_link_to_follow():
    html = render("![Map](https://example.org/map.png)", HOOKS)
    assert '<a href="https://example.org/map.png"' in html
    assert "<img" not in html


def test_a_link_to_nothing_is_its_words_alone():
    assert render("[[Vey|a man]] and [a boy](Tom.md)", HOOKS) == render("a man and a boy")


def test_links_and_pictures_lead_where_the_caller_says():
    html = render("[[Odile|her]] [she](People/Odile.md) ![[map.png|300]]", HOOKS)
    assert '<a href="/odile">her</a> <a href="/odile">she</a>' in html
    assert '<img src="/map" alt="map.png" loading="lazy" width="300">' in html


def test_callouts_nest_and_fold_and_highlights_show():
    html = render("> [!warning] Deep *water*\n> ==Cold==\n> > [!tip]-\n> > Row").replace("\n", "")
    assert str(html) == (
        '<blockquote class="callout" data-callout="warning">'
        '<p class="callout-title">Deep <em>water</em></p><p><mark>Cold</mark></p>'
        '<details class="callout" data-callout="tip">'
        '<summary class="callout-title">Tip</summary><p>Row</p></details></blockquote>'
    )


def test_boxes_tables_and_dice_can_be_tapped_only_if_the_caller_says_how():
    text = "- [x] Row\n\n| d6 | Omen |\n|:-:|-|\n| 1-6 | `dice: 2d6` eels<br>bite |"
    html = render(text, HOOKS)
    assert '<input type="checkbox" aria-label="Row" checked="" data-box="0">' in html
    assert 'data-rollable="0">Roll d6</button>' in html
    assert 'data-dice="2d6">2d6</button> eels<br>bite' in html
    assert "style=" not in html
    assert "<button" not in render(text)
    assert "disabled" in render(text)


def test_each_paragraph_can_have_a_button_that_tells_it():
    html = render("One\n\n---\n```\nTwo\n```", Hooks(paragraph=lambda n: {"value": str(n)}))
    assert html.count('<div class="tellable">') == html.count("</button></div>") == 2
    assert '</pre>\n<button type="button" class="tell" value="1">' in html


def test_short_rows_cannot_blow_a_small_text_up():
    table = "|a" * 200 + "|\n" + "|-" * 200 + "|\n" + "x\n" * 30 + "\n"
    assert render(table * 10).count("<table>") < 3
