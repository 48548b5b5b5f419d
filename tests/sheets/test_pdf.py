import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader, PdfWriter

import inglenook
from inglenook.games import GAMES
from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from inglenook.sheets import lettering
from tests.files import changed, example, pages, words

CAST = [path for game in GAMES.values() for path in sorted(game.content.glob("[rp]*/*.toml"))]


def pdf_of(tmp_path, game, *changes, size="a4", more=""):
    file = changed(tmp_path, game, "character", *changes, more=more)
    return inglenook.load_character(file).pdf(size)


def places(page):
    """Where each piece of text starts and ends, and its height on the page."""
    found = []

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            face = font["/BaseFont"].strip("/")
            face = face if "Helvetica" in face else "Serif-Italic" if "Italic" in face else "Serif"
            x, y = text_matrix[4:]
            found.append((x, x + lettering.Style(face, size).width(text.strip()), y))

    page.extract_text(visitor_text=note)
    return found


def test_an_epos_sheet_holds_the_whole_character(tmp_path):
    text = words(pdf_of(tmp_path, "epos", more="wounds = 4"))

    for part in ("Ione Marsh", "ENDURANCE 11", "Spear Dexterity 6", "Spear, at 6", "4 of 11"):
        assert part in text
    assert "Purse of other people’s fares round her neck" in text
    assert "working through their destinations in order." in text


def test_an_epic_buddies_sheet_holds_the_whole_character(tmp_path):
    text = words(pdf_of(tmp_path, "buddies"))

    for part in ("TRAINED EXPERT Range", "ORDER OF PLAY 3", "Full Beam Range 2 SP", "Flares × 3"):
        assert part in text
    assert "The great lens (Key)" in text
    assert "Winkle, a hermit crab" in text


@pytest.mark.parametrize("path", CAST, ids=lambda path: path.stem)
def test_every_ready_made_character_and_preset_prints(path):
    character = inglenook.load_character(path, foe=path.parent.name == "presets")

    assert character.objections == []
    assert character.name in words(character.pdf())
    assert not lettering.is_short_of_letters(character.paper)


@pytest.mark.parametrize("name", ["Łucja Ğüneş Þórsdóttir", "Ἀλέξης", "Їжак Ёлкин", "I <3 & <b>"])
def test_latin_greek_cyrillic_and_markup_print_as_written(tmp_path, name):
    text = words(pdf_of(tmp_path, "epos", ("Ione Marsh", name)))

    assert name in text
    assert "Unicode number" not in text


def test_other_scripts_leave_their_numbers_and_a_notice(tmp_path):
    text = words(pdf_of(tmp_path, "buddies", ("Tide tables", "潮 🐟")))

    assert "‹6F6E› ‹1F41F›" in text
    assert "print view" in text


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_long_text_flows_on_and_stays_inside_the_margins(tmp_path, size):
    story, spell = (" ".join(f"{mark}{n}" for n in range(2500)) for mark in "sp")
    changes = [("The sea went out", story), ("Forty miles", spell), ("Tobias Quill", "W" * 200)]
    pdf = pdf_of(tmp_path, "buddies", *changes, ("herring", "M" * 200), size=size)

    assert re.findall(r"\bs\d+", words(pdf)) == story.split()
    assert re.findall(r"\bp\d+", words(pdf)) == spell.split()
    for page in pages(pdf):
        width, height = page.mediabox[2:]
        assert all(
            x > 39 and end < width - 39 and 20 < y < height - 39 for x, end, y in places(page)
        )


@given(st.text("aW 张\n", max_size=80), st.integers(50, 200))
def test_wrapping_loses_nothing_and_fits(text, width):
    lines = lettering.wrapped(text, lettering.TEXT, width)

    assert "".join("".join(lines).split()) == "".join(text.replace("张", "‹5F20›").split())
    assert all(lettering.TEXT.width(line) <= width + 1e-6 for line in lines)


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_sheet_can_be_typed_into(game):
    form = PdfWriter(clone_from=io.BytesIO(inglenook.blank_sheet(game)))
    form.update_page_form_field_values(form.pages[0], {"Name 1": "Renée"})
    form.write(saved := io.BytesIO())

    fields = PdfReader(saved).get_fields()
    assert fields["Name 1"].value == "Renée"
    assert len(fields) == sum(len(page.annotations) for page in form.pages) > 60


def test_a_blank_sheet_lists_the_skills_of_the_house_rules(tmp_path):
    rules = changed(
        tmp_path, "epos", "house-rules", ("Magic =", '"Алхимия" = "willpower"\nMagic =')
    )
    pdf = inglenook.blank_sheet("epos", rules=rules)

    assert "Алхимия Willpower" in words(pdf)
    assert "Magic" not in words(pdf)
    assert any(name.startswith("Алхимия") for name in PdfReader(io.BytesIO(pdf)).get_fields())


def test_the_grid_is_this_tables():
    file, rules = example("buddies"), example("buddies", "house-rules")
    papers = [inglenook.load_character(file, rules=each).pdf() for each in (None, rules)]

    epic_fails = [
        pages(pdf)[0].get_contents().get_data().count(b".611765 .164706 .180392 rg")
        for pdf in papers
    ]
    assert epic_fails == [4, 3]


@pytest.mark.parametrize("size", ["a4", "letter"])
@pytest.mark.parametrize(("game", "sides"), [("epos", 1), ("buddies", 2)])
def test_a_blank_sheet_takes_one_leaf_of_paper(game, sides, size):
    assert len(pages(inglenook.blank_sheet(game, size))) == sides


def test_long_german_words_stay_whole_and_on_the_page(tmp_path):
    with reading_in(GERMAN):
        epos, buddies = pdf_of(tmp_path, "epos"), pdf_of(tmp_path, "buddies")

    assert "Menschenkenntnis Intuition" in words(epos)
    page = pages(buddies)[0]
    assert max(end for _x, end, _y in places(page)) < page.mediabox[2] - 20
