import os
import subprocess
import sys

import pytest


def chart_rows(chart):
    """Each row's label and chance."""
    rows = [line.split("%")[0].rsplit(maxsplit=1) for line in chart.splitlines() if "% " in line]
    return {label.strip(): float(chance.lstrip("<")) for label, chance in rows}


def test_a_roll_shows_how_it_was_read_its_dice_and_its_total(result):
    shown = result("roll", "2W6!kh2 + 1 # axe", "--faces", "6, 2, 4")
    assert shown == "2d6!kh2 + 1  [6!, (2), 4]  = 11  # axe\n"


def test_a_roll_as_json(result):
    assert result("roll", "open+5", "--faces", "0,1,8", "--json") == {
        "total": 7,
        "faces": [10, 1, 8],
        "read_as": "open + 5",
        "comment": "",
    }


@pytest.mark.parametrize(
    ("words", "faces", "total"),
    [
        (["-d4+3"], "1", 2),
        (["-2d6kh1"], "2,5", -5),
        (["d6", "-", "1"], "4", 3),
        (["d6", "-1"], "4", 3),
        (["4dF"], "-1,+,0,+1", 1),
        (["2dF"], "-,−", -2),
    ],
)
def test_dice_are_taken_as_people_type_them(result, words, faces, total):
    assert result("roll", *words, "--faces", faces, "--json")["total"] == total


def test_a_seed_repeats_a_roll(result):
    first, again, other = (result("roll", "20d20", "--seed", seed) for seed in "001")
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roll open --faces 10,1", "needs another d10"),
        ("roll d6+d8 --faces 3", "needs another d8"),
        ("roll open --faces 8,3", "already over before 3"),
        ("roll open --faces 11", "A d10 has no 11"),
        ("roll d6 --faces six", "“six” is not a face"),
        ("roll d6 --faces 3 --seed 1", "not both"),
        ("roll d6 --seed x", "--seed"),
        ("roll d6 --jsno", "No such option: --jsno"),
        ("roll 2d6 3 --json", "At character 5"),
        ("roll", "Missing argument"),
        ("rol d6", "No such command"),
        ("odds 100d100", "too much work"),
    ],
)
def test_bad_input_gets_one_message_and_no_result(run, arguments, cause):
    status, out, err = run(*arguments.split())
    assert status != 0
    assert out == ""
    assert cause in err
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_comment_stays_text_in_the_terminal(result, command):
    assert r"[bold]:smile:\x1b[2J" in result(command, "d6 # [bold]:smile:\x1b[2J")


def test_odds_as_json(result):
    odds = result("odds", "-d4", "--at-least", "-2", "--json")
    assert odds["chances"] == {"-4": 0.25, "-3": 0.25, "-2": 0.25, "-1": 0.25}
    assert (odds["mean"], odds["at_least"]) == (-2.5, 0.5)


def test_the_chart_has_a_row_for_each_total_and_answers_the_question(result):
    chart = result("odds", "2d6", "--at-least", "10")
    assert list(chart_rows(chart)) == [str(total) for total in range(2, 13)]
    assert chart_rows(chart)["7"] == 16.67
    assert "Mean 7\n" in chart
    assert chart.endswith("At least 10: 16.67%\n")


@pytest.mark.parametrize("dice", ["open", "open*open", "d100*d100", "8d6!", "-60d6", "d20!*d2"])
def test_a_wide_chart_fits_the_screen_and_leaves_nothing_out(result, dice):
    rows = chart_rows(result("odds", dice))
    assert 10 < len(rows) <= 40
    assert sum(rows.values()) == pytest.approx(100, abs=0.2)


def test_bands_hold_equally_many_totals_and_one_begins_at_the_target(result):
    assert set(chart_rows(result("odds", "3*d100")).values()) == {5}
    assert "43 to 47" in chart_rows(result("odds", "d100", "--at-least", "43"))


def test_the_version_is_told(result):
    assert result("--version").startswith("Inglenook 0.")


def test_a_terminal_without_unicode_still_gets_its_chart():
    command = [sys.executable, "-m", "inglenook", "odds", "d2 # Bär"]
    chart = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert rb"B\xe4r" in chart
    assert b"####" in chart


def test_a_roll_loads_no_library_that_it_does_not_need():
    command = [sys.executable, "-X", "importtime", "-m", "inglenook", "roll", "open"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"sqlalchemy", "icepool", "rich", "fastapi", "reportlab", "PIL"}
