import pytest

from inglenook import markdown
from inglenook.markdown import Checkbox, Link


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("[[Odile]]", Link("Odile", "Odile")),
        ("[[People/Odile#Past|the ferrywoman]]", Link("People/Odile", "the ferrywoman", "Past")),
        ("| [[Odile\\|her]] |", Link("Odile", "her")),
        ("[the lake](../Lake%20Orrow.md#Shore)", Link("../Lake Orrow", "the lake", "Shore")),
        ("[it](<Lake (old).md>)", Link("Lake (old)", "it")),
        ("![[map.png|300]]", Link("map.png", "map.png", embed=True, width="300")),
        ("![A map](art/map.png)", Link("art/map.png", "A map", embed=True)),
    ],
)
def test_a_link_is_read_in_each_form(text, link):
    assert markdown.links(f"See {text}.") == [link]


def test_code_comments_and_other_sites_hold_no_links():
    text = "`[[A]]` %% [[B]] %% [c](https://example.org) \\[[D]]\n```\n[[E]]\n```\n[[F]]"
    assert markdown.links(text) == [Link("F", "F")]


def test_a_renamed_link_keeps_its_words():
    text = "[[Vey]], [[Vey#Past|him]], [he](Vey.md), [[Odile]], `[[Vey]]`\n| [[Vey]] | 2 |"
    renamed = markdown.relinked(text, lambda link: "Traitor" if link.name == "Vey" else None)
    assert renamed == (
        "[[Traitor|Vey]], [[Traitor#Past|him]], [[Traitor|he]], [[Odile]], `[[Vey]]`\n"
        "| [[Traitor\\|Vey]] | 2 |"
    )


def test_a_link_can_follow_a_page_to_any_title():
    renamed = markdown.relinked("[[Cell]]", lambda link: "Cell #4 | [old]")
    assert markdown.links(renamed) == [Link("Cell #4 | [old]", "Cell")]


def test_a_player_is_told_only_the_names_that_they_know():
    text = "[[Traitors/Vey#Guilt|A man]] pays [[Witch|her]]%% in teeth %%. [[Spies/Tom]] nods."
    told = markdown.told(text, lambda link: "A tall stranger" if link.name == "Vey" else None)
    assert told == "[[A tall stranger|A man]] pays her. Tom nods."


@pytest.mark.parametrize(
    "text",
    [
        "Fog %% secret %% lifts",
        "Fog\n%%\n\n# secret\n\n%%\nlifts",
        "Fog lifts %% secret",
        "Fog `d%%` %% secret %% lifts",
        "Fog\n```mermaid\n%% a\n```\n%% secret %% lifts",
        "> ```\n> Fog\n\n%% secret %% lifts",
        "Fog <!-- secret --> lifts",
    ],
)
def test_a_comment_is_never_told(text):
    for read in (markdown.words, markdown.plain, markdown.opening, markdown.render):
        assert "secret" not in read(text)
        assert "lifts" in read(text)
    assert "secret" not in "".join(markdown.paragraphs(text))


def test_ticking_changes_one_box_and_nothing_else():
    text = "%%\n- [ ] no\n%%\n```\n- [ ] no\n```\n- [x] Row\r\n> 1. [ ] Find [[Bell|it]]\n"
    assert markdown.boxes(text) == [Checkbox("Row", True), Checkbox("Find it", False)]
    assert markdown.unticked(text) == ["Find it"]
    assert markdown.ticked(text, 1) == text.replace("[ ] Find", "[x] Find")
    assert markdown.ticked(text, 0, done=False) == text.replace("[x]", "[ ]")
    for number in (-1, 2):
        with pytest.raises(IndexError):
            markdown.ticked(text, number)


def test_a_table_tells_the_row_that_was_rolled():
    text = "| d100 | Omen |\n|-|-|\n| 01 | Fog |\n| 2–5 | [[Bell\\|A bell]] |\n| 96-00 | Eels |"
    [omens] = markdown.rollables(text)
    assert (omens.dice, omens.title) == ("d100", "Omen")
    rows = [omens.row(total) for total in (1, 2, 5, 6, 96, 100)]
    assert rows == ["Fog", "A bell", "A bell", None, "Eels", "Eels"]


def test_a_range_may_be_written_in_english_or_german_words():
    [omens] = markdown.rollables("| W6 | Omen |\n|-|-|\n| 1 bis 3 | Nebel |\n| 4 to 6 | Aale |")
    assert [omens.row(total) for total in (1, 3, 4, 6)] == ["Nebel", "Nebel", "Aale", "Aale"]


def test_a_plain_list_rolls_but_a_checklist_or_another_table_does_not():
    text = "# Fish\n- Eel\n  - big\n  - old\n- Pike\n\nx\n- [ ] a\n- [ ] b\n\n|Age|b|\n|-|-|\n|1|2|"
    [fish] = markdown.rollables(text)
    assert (fish.dice, fish.title, fish.row(2)) == ("d2", "Fish", "Pike")


def test_only_code_that_is_a_roll_is_dice():
    rolls = []
    text = "`2d6+1` `dice: d20` `open` `12` `d6 eels` 3d6"
    markdown.render(text, markdown.Hooks(dice=rolls.append))
    assert rolls == ["2d6+1", "d20"]


def test_paragraphs_are_the_outermost_blocks():
    text = "# Vey\nHe lies.\nOften.\n\n---\n- a\n- b\n\n> c"
    assert markdown.paragraphs(text) == ["# Vey", "He lies.\nOften.", "- a\n- b", "> c"]


def test_plain_text_has_words_without_marks():
    text = "# The *lake*\nAsk [[Odile|her]].\nNow.\n\n- [ ] Row\n- Swim\n\n|a|b|\n|-|-|\n|1|2|"
    assert markdown.plain(text) == "The lake\n\nAsk her.\nNow.\n\n☐ Row\n- Swim\n\na · b\n1 · 2"
    assert markdown.opening(text, 15) == "The lake Ask…"


def test_on_one_line_a_callouts_title_stays_apart_from_its_text():
    text = "> [!tip] The key\n> It is under the mat."
    assert markdown.plain(text) == "The key\nIt is under the mat."
    assert markdown.opening(text) == "The key · It is under the mat."
    assert markdown.opening("> [!tip] The key") == "The key"


def test_a_picture_has_no_words_but_its_caption():
    text = "![[maps/2dab.webp|300]]\n\nPay up. ![The seal](seal.png) `![[kept.png]]`"
    assert markdown.opening(text) == markdown.plain(text) == "Pay up. The seal ![[kept.png]]"
    assert "2dab" not in markdown.words(text)
