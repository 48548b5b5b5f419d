"""Finding the campaigns, and saying so when they are not there."""

import pytest

from inglenook.cli.folders import on_windows
from inglenook.cli.storage import open_for_serving

LOOKING = [["link"], ["tables"], ["export", "The Mill", "mill.inglenook"]]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", LOOKING)
@pytest.mark.parametrize(
    "place", [["--data", "dtaa"], ["--data", "."], ["--database", "sqlite:///dtaa.db"]]
)
def test_a_mistyped_place_is_named_and_nothing_is_made(run, tmp_path, command, place):
    status, out, err = run(*command, *place)

    assert (status, out, list(tmp_path.iterdir())) == (1, "", [])
    assert err.startswith(f"There is no Inglenook database at {tmp_path}")


def test_nothing_is_made_in_the_wrong_postgresql_database(run, postgres):
    url = postgres.new_url()
    for _ in range(2):
        status, _, err = run("tables", "--database", url)

        assert status == 1
        assert err.startswith("There is no Inglenook database at postgresql")
        assert postgres.password not in err


def test_where_only_the_backups_are_left_they_are_pointed_to(run, tmp_path):
    (tmp_path / "backups").mkdir()
    (tmp_path / "backups/The Mill.inglenook").touch()

    assert "Run `inglenook serve` to restore them" in run("tables", "--data", ".")[2]


@pytest.mark.parametrize(
    "command",
    [
        ["tables", "--data", "."],
        ["serve", "--host=127.0.0.1", "--port=0", "--data=.", "--database=sqlite:///inglenook.db"],
    ],
)
def test_a_damaged_file_is_named_with_the_next_step_and_left_where_it_is(run, tmp_path, command):
    (file := tmp_path / "inglenook.db").write_text("My campaign notes. " * 20)
    status, _, err = run(*command)

    assert (status, file.read_text()) == (1, "My campaign notes. " * 20)
    assert str(file) in err
    assert "will offer the backups" in err


def test_a_second_damaged_database_does_not_replace_the_first(tmp_path):
    for text in ("first", "second"):
        (tmp_path / "inglenook.db").write_text(text * 100)
        open_for_serving(tmp_path, None).campaigns.database.close()

    kept = {each.read_text() for each in tmp_path.glob("*damaged*")}
    assert kept == {"first" * 100, "second" * 100}


class Windows:
    """The folders of one user."""

    def __init__(self, home):
        self.home, self.usual = home, home / "AppData/Local/inglenook"
        self.safe = home / "Inglenook campaigns"
        package = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
        self.hidden = self.usual.parent / package / "LocalCache/Local/inglenook"

    def has_played_in(self, folder):
        folder.mkdir(parents=True)
        (folder / "inglenook.db").write_text("The Mill")

    def finds(self, from_store):
        return on_windows(self.usual, self.home, from_store=from_store)


@pytest.fixture
def windows(tmp_path):
    return Windows(tmp_path)


def test_the_stores_python_starts_outside_appdata_and_other_pythons_follow(windows):
    assert windows.finds(from_store=False) == windows.usual
    assert windows.finds(from_store=True) == windows.safe
    windows.has_played_in(windows.safe)
    assert windows.finds(from_store=False) == windows.safe


@pytest.mark.parametrize("from_store", [True, False])
def test_campaigns_that_the_stores_python_hid_are_moved_to_safety(windows, from_store, capsys):
    windows.has_played_in(windows.hidden)
    if from_store:  # as that Python sees it
        windows.usual.symlink_to(windows.hidden)

    assert windows.finds(from_store) == windows.safe
    assert (windows.safe / "inglenook.db").read_text() == "The Mill"
    assert str(windows.safe) in capsys.readouterr().err


@pytest.mark.parametrize("from_store", [True, False])
def test_campaigns_that_are_really_in_appdata_stay(windows, from_store):
    windows.has_played_in(windows.usual)

    assert windows.finds(from_store) == windows.usual
