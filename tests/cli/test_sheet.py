import json
import os
import subprocess
import sys

import pytest

from inglenook.games import GAMES
from tests.files import changed, example, pages, words


def test_a_sheet_shows_what_follows_from_it(result):
    ione = result("sheet", str(example("epos")), "--json")
    tobias = result("sheet", str(example("buddies")), "--json")

    assert (ione["name"], ione["endurance"], ione["reflexes"]) == ("Ione Marsh", 11, 13)
    assert (tobias["name"], tobias["order_of_play"]) == ("Tobias Quill", 3)
    assert ione["objections"] == tobias["objections"] == []


def test_the_terminal_shows_the_grid_of_the_house_rules(result):
    file, rules = str(example("buddies")), str(example("buddies", "house-rules"))

    assert "Dangerous        ✓ ✓ – – ✕ ✕" in result("sheet", file)
    assert "Dangerous        ✓ ✓ – – – ✕" in result("sheet", file, "--rules", rules)


def test_a_terminal_without_unicode_still_gets_its_grid():
    command = [sys.executable, "-m", "inglenook", "sheet", example("buddies")]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})

    assert b"Dangerous        + + - - x x" in shown


def test_a_name_is_never_taken_for_markup(result, tmp_path):
    file = changed(tmp_path, "epos", "character", ("Ione Marsh", "[red]I <3 you[/] :smile:"))

    assert "[red]I <3 you[/] :smile:" in result("sheet", str(file))


@pytest.mark.parametrize("game", GAMES)
def test_a_file_as_windows_saves_it_and_people_type_it_reads_the_same(result, tmp_path, game):
    file = changed(tmp_path, game, "character", ("game =", "Game ="), ("\nname =", "\nNAME ="))
    text = file.read_text("utf-8").replace('"spear"', '" SPEAR "').replace('"Range"', '"range "')
    text = text.replace('"buddies"', '"Epic Buddies"').replace("\n", "\r\n")
    file.write_bytes(text.encode("utf-8-sig"))

    assert result("sheet", str(file), "--json") == result("sheet", str(example(game)), "--json")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"spear"', '"speer"', "no weapon called “speer”. Did you mean “Spear”?"),
        ("armour =", "armor =", "no key called “armor”. Did you mean “armour”?"),
        ("strength = 6", 'strength = "much"', "Attributes › strength: This must be a whole number"),
        ('"spear"', "“spear”", "line 12, column 10). Use straight quotes"),
        ('"spear"', "spear", "line 12, column 10). Text goes in quotes"),
        ("age = 34", "age =\u00a034", "line 8, column 6). That is a no-break"),
        ("\n", "\r", "Unix or Windows line ends"),
        ('"read people"', "read people", "A key with a space goes in quotes"),
        ('game = "epos"', "", "must name its game"),
        ('"epos"', '"chess"', "no game called “chess”"),
        ("age = 34", 'portrait = "me.jpg"', "Portrait: This must be a picture in base64"),
        ("age = 34", 'portrait = "abcd"', "Portrait: This file is not a picture"),
    ],
)
def test_a_fault_is_named_with_its_file_and_place(run, tmp_path, old, new, message):
    file = changed(tmp_path, "epos", "character", (old, new))

    status, out, err = run("sheet", str(file))

    assert (status, out) == (1, "")
    assert err.startswith(f"{file}: ")
    assert message in err


def test_rules_of_the_other_game_are_refused_by_name(run):
    rules = example("buddies", "house-rules")

    status, _, err = run("sheet", str(example("epos")), "--rules", str(rules))

    assert (status, err) == (1, f"{rules}: This file is for the game “buddies”, not “epos”.\n")


def test_a_row_that_the_game_needs_cannot_be_taken_out(run, tmp_path):
    rules = changed(tmp_path, "buddies", "house-rules", ("[grid]", "[grid]\npoor = false"))

    _, _, err = run("sheet", str(example("buddies")), "--rules", str(rules))

    assert err == f"{rules}: No row can be taken out of “grid”.\n"


def test_a_sheet_that_breaks_a_rule_is_shown_and_the_command_fails(run, tmp_path):
    file = changed(tmp_path, "epos", "character", ("swim = 5", "swim = 9"))

    status, out, err = run("sheet", str(file), "--json")

    [objection] = json.loads(out)["objections"]
    assert status == 1
    assert objection.startswith("Swim 9 is past its cap")
    assert "only if the GM allows it" in err
    assert objection in err


def test_a_foe_is_held_to_a_foes_rules(run, tmp_path):
    boss = changed(tmp_path, "buddies", more="turns = 2")
    rat = tmp_path / "rat.toml"
    rat.write_text('game = "buddies"\nname = "Rat"\naptitude = "poor"')

    assert run("sheet", str(boss))[0] == 1
    assert run("sheet", str(boss), "--foe")[0] == 0
    assert "Every roll   Poor" in run("sheet", str(rat))[1]


def test_a_skill_from_home_is_fine_alone_and_objected_to_under_other_rules(run, tmp_path):
    home = 'house_rules.skills.Sailing = "intuition"'
    file = str(changed(tmp_path, "epos", "character", ("craft", "sailing"), more=home))

    assert run("sheet", file)[0] == 0
    status, _, err = run("sheet", file, "--rules", str(example("epos", "house-rules")))
    assert status == 1
    assert "The house rules lack Sailing (Skills)." in err


def test_a_pdf_is_written_filled_in_or_blank(run, tmp_path):
    out = tmp_path / "sheet.pdf"

    assert run("sheet", str(example("epos")), "--pdf", str(out)) == (0, "", f"Wrote {out}.\n")
    assert "Ione Marsh" in words(out.read_bytes())
    assert run("sheet", "--blank", "Epic Buddies", "--pdf", str(out), "--paper", "Letter")[0] == 0
    assert "TRAINED EXPERT" in words(out.read_bytes())
    assert pages(out.read_bytes())[0].mediabox[2:] == [612, 792]


def test_a_pdf_never_overwrites_the_character(run, tmp_path):
    file = changed(tmp_path, "epos")
    before = file.read_bytes()

    status, _, err = run("sheet", str(file), "--pdf", str(file))

    assert (status, file.read_bytes()) == (1, before)
    assert "is no PDF" in err


def test_letters_that_a_pdf_cannot_print_are_reported(run, tmp_path):
    file = changed(tmp_path, "epos", "character", ("Ione Marsh", "张伟"))

    assert "print view" in run("sheet", str(file), "--pdf", str(tmp_path / "sheet.pdf"))[2]


@pytest.mark.parametrize("arguments", ["", "--blank epos", "a.toml --blank epos --pdf a.pdf"])
def test_it_needs_a_file_or_a_blank(run, arguments):
    assert run("sheet", *arguments.split())[2].startswith("Give a character’s FILE")
