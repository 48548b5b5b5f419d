import subprocess
import sys

import pytest

import inglenook
from inglenook.games import GAMES
from tests.files import example


def test_rolling_loads_nothing_heavy():
    program = "import inglenook, sys; inglenook.roll('open'); print(*sys.modules)"

    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert "inglenook.dice.notation" in loaded
    assert not {"pydantic", "sqlalchemy", "icepool", "reportlab", "typer"} & set(loaded)


def test_a_name_that_is_not_there_is_an_attribute_error():
    assert not hasattr(inglenook, "rol")


@pytest.mark.parametrize("game", GAMES)
def test_the_examples_meet_at_a_table_in_memory(game):
    table = inglenook.Table(game, rules=example(game, "house-rules"))
    name = inglenook.load_character(example(game)).name

    assert table.join("Ann").bring(example(game)) == [f"{name} joins the party (played by Ann)"]
    assert table.gm.view()["rules"] != inglenook.Table(game).gm.view()["rules"]


def test_given_faces_come_first_and_a_seed_repeats_the_rest():
    tables = [inglenook.Table("buddies", faces=[6, 6], seed=seed) for seed in (1, 1, 2)]

    first, same, other = (table.gm.send("roll", dice="20d6") for table in tables)

    assert first == same != other
    assert "threw 6, 6, " in other[0]


def test_a_face_that_the_die_has_not_is_refused():
    with pytest.raises(inglenook.InglenookError, match="A d6 has no 7"):
        inglenook.Table("buddies", faces=[7]).gm.send("roll", dice="d6")


def test_a_forecast_reports_its_progress():
    told = []

    result = inglenook.forecast(
        example("buddies", "encounter"), fights=3, progress=lambda *done: told.append(done)
    )

    assert told == [(1, 3), (2, 3), (3, 3)]
    assert result.party_wins + result.foes_win + result.undecided == pytest.approx(1)


def test_changing_a_view_changes_nothing_at_the_table():
    gm = inglenook.Table("epos").gm
    gm.view()["rules"]["skills"].clear()

    assert "Sword" in gm.view()["rules"]["skills"]


def test_the_story_can_be_read_on_from_a_revision():
    table = inglenook.Table("epos")
    ann = table.join("Ann")
    read_up_to = ann.view()["revision"]
    table.gm.send("say", text="A secret", audience="gm")
    for text in ("Night falls", "Dawn breaks"):
        table.gm.send("say", text=text)

    assert ann.story(after=read_up_to) == ["Night falls", "Dawn breaks"]
    assert ann.story(1, after=read_up_to) == ["Night falls"]
