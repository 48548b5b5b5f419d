import pytest

from inglenook.cli import forecasts
from inglenook.games import GAMES
from tests.files import changed, example

DUEL = """
game = "epos"

[[party]]
name = "First"
attributes = {{ strength = 5, dexterity = 5, willpower = 5, intuition = 5, presence = 5 }}
skills = {{ sword = {0} }}
weapon = "sword"
armour = "leather"

[[foes]]
preset = "bandit"
weapon_skill = {1}
Dexterity = 5
endurance = 10
reflexes = 10
weapon = "sword"
armour = "leather"
"""


@pytest.fixture
def duel(tmp_path):
    def duel(*skills):
        (tmp_path / "duel.toml").write_text(DUEL.format(*skills))
        return str(tmp_path / "duel.toml")

    return duel


@pytest.mark.parametrize(("skill", "wins", "rounds"), [(5, 0.5, 3.511), (7, 0.7346, 3.303)])
def test_the_known_duels_come_out_within_the_stated_margin(result, duel, skill, wins, rounds):
    forecast = result("forecast", duel(skill, 5), "--fights", "20000", "--seed", "1", "--json")

    assert forecast["margin"] < 0.007
    assert forecast["party_wins"] == pytest.approx(wins, abs=forecast["margin"])
    assert forecast["mean_rounds"] == pytest.approx(rounds, abs=0.035)
    assert forecast["fighters"][0]["goes_down"] == pytest.approx(1 - wins, abs=0.01)


def test_it_ends_when_nobody_can_hurt_anybody(result, duel):
    assert "Neither side wins 100.0%" in result("forecast", duel(0, 0))


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_forecast_and_house_rules_change_it(result, game):
    command = ["forecast", str(example(game, "encounter")), "--fights", "300", "--seed", "5"]

    shown = result(*command)

    assert shown == result(*command)
    assert shown != result(*command, "--rules", str(example(game, "house-rules")))
    assert "of 300 fights (± " in shown
    assert "Everyone attacks" in shown


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (('"Bandit"', '"Bandti"'), "Foes › 1: There is no preset called “Bandti”. Did you mean"),
        (("count = 3", "count = 0"), "Foes › 1: Count: This must be greater than or equal to 1."),
        (("count = 3", "count = 999"), "Foes › 1: An encounter holds at most 1,000 fighters."),
        (('"axe"', '"ax"'), "Foes › 2: There is no weapon called “ax”."),
        (("[[foes]]", "[[party]]"), "Foes: This is needed."),
        (("[[foes]]", "[[foe]]"), "no key called “foe”. Did you mean “foes”?"),
    ],
)
def test_a_fault_is_named_with_its_entry(run, tmp_path, change, message):
    file = changed(tmp_path, "epos", "encounter", change)

    status, out, err = run("forecast", str(file))

    assert (status, out) == (1, "")
    assert err.startswith(f"{file}: ")
    assert message in err


@pytest.mark.parametrize("fights", ["0", "1000001"])
def test_too_many_fights_are_refused_with_the_limit(run, duel, fights):
    assert "plays 1 to 1,000,000 fights" in run("forecast", duel(5, 5), "--fights", fights)[2]


def test_only_a_terminal_gets_a_progress_bar(run, duel, monkeypatch):
    monkeypatch.setattr(forecasts, "_PATIENCE", 0)
    command = ["forecast", duel(5, 5), "--fights", "50", "--seed", "1", "--json"]
    piped = run(*command)

    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run(*command)

    assert piped == (0, out, "")
    assert "Fighting" in err
