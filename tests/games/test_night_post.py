"""A game with nothing but its rules gets a whole table, a library and a command line."""

import pytest

import inglenook
from inglenook.cli import main
from inglenook.engine.refusals import Objection, Refusal
from tests.all_games import INVENTED, installed
from tests.playing import Evening

GAME = INVENTED["night_post"]
WREN = 'game = "Night Post"\nname = "Wren"\nlegs = 3\nwits = 1\npockets = ["A key", "String"]'


@pytest.fixture(autouse=True)
def _installed():
    with installed():
        yield


@pytest.fixture
def evening():
    return Evening("night_post")


def sets_out(courier, *faces):
    offer = courier.view["prompts"][0]["offers"][0]
    return courier.sends(**offer["command"], faces=list(faces))


def test_the_whole_game_is_one_folder_of_under_150_lines():
    files = [each for each in GAME.folder.rglob("*.*") if each.suffix != ".pyc"]

    assert 100 < sum(len(each.read_text("utf-8").splitlines()) for each in files) < 150


def test_a_letter_waits_until_it_is_delivered_and_only_a_six_takes_no_time(evening):
    wren = evening.makes("Wren")
    for name in ("the Mayor", "the moon"):
        evening.gm.sends("post", to=name)
    sets_out(wren, 1, 3)
    sets_out(wren, 6, 2)

    assert wren.story[-2:] == [
        "Wren looks for the Mayor: Lost in the fog (threw 1, 3; Wits)",
        "Wren looks for the Mayor: Delivered (threw 6, 2; Wits)",
    ]
    (prompt,) = wren.view["prompts"]
    assert (prompt["text"], prompt["note"]) == ("A letter for the moon", "5 hours until dawn")


def test_dawn_empties_the_bag_and_can_be_undone(evening):
    wren = evening.makes("Wren")
    evening.gm.sends("post")
    *_, last = [sets_out(wren, 1, 1) for _ in range(6)]
    assert (wren.story[-1], wren.view["prompts"]) == ("Dawn comes too soon", [])

    evening.gm.undoes(last)
    assert wren.view["prompts"][0]["note"] == "1 hour until dawn"


def test_a_sheet_is_held_to_the_games_rule(evening):
    with pytest.raises(Objection, match="six dice"):
        evening.makes("Wren", legs=3)


def test_what_the_game_lacks_is_refused_in_words(evening):
    scene = evening.gm.adds("scene", title="The sorting room")

    for type, fields, named in [
        ("load_adventure", {}, "adventure"),
        ("suggest_roll", {"scene": scene, "fields": {}}, "roll"),
        ("take", {"name": "Wren"}, "ready-made"),
    ]:
        with pytest.raises(Refusal, match=named):
            evening.gm.sends(type, **fields)


def test_the_library_plays_it_and_prints_its_sheet_from_the_model(tmp_path):
    (file := tmp_path / "wren.toml").write_text(WREN)
    table = inglenook.Table("Night Post", faces=[2])

    assert table.join("Ann").bring(file) == ["Wren joins the party (played by Ann)"]
    assert table.gm.send("post") == ["A letter comes for the baker’s ghost"]
    assert inglenook.load_character(file).pdf().startswith(b"%PDF-")
    assert inglenook.blank_sheet("night_post").startswith(b"%PDF-")


def test_the_command_line_shows_its_sheet_and_has_no_forecast(tmp_path, capsys):
    (file := tmp_path / "wren.toml").write_text(WREN)
    (fight := tmp_path / "fight.toml").write_text(
        'game = "Night Post"\nparty = [{name = "Wren"}]\nfoes = [{name = "Fog"}]'
    )

    for arguments in (["sheet", file], ["forecast", fight]):
        with pytest.raises(SystemExit):
            main([str(each) for each in arguments])

    shown, refused = (" ".join(each.split()) for each in capsys.readouterr())
    assert "Wits Charm Legs 1 2 3" in shown
    assert "A key and String" in shown
    assert refused == "Night Post has no fights to forecast."
