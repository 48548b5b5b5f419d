import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from inglenook.errors import InglenookError
from inglenook.store.database import Database
from inglenook.store.engines import uri_of
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Campaigns
from tests.archives import campaign, rows


@pytest.fixture
def file(tmp_path):
    return tmp_path / "odd ?#% name.db"


@pytest.fixture
def evening(file):
    url = Database().url.set(database=str(file))
    return campaign(campaigns=Campaigns(Database(url, patience=0.1)))


def test_a_table_that_another_server_holds_is_refused_after_a_wait(database_url):
    evening = campaign(campaigns=Campaigns(Database(database_url, patience=0.1)))
    other = Campaigns(Database(database_url)).table(evening.table.id)
    with other.writing(), pytest.raises(StoreError, match="lock"):
        evening.gm.sends("say", text="Anybody?")

    evening.gm.sends("say", text="There you are")
    assert not any("Anybody" in line for line in evening.gm.story)


def test_a_commit_that_a_reader_holds_up_is_not_slipped_in_with_the_next(evening, file):
    with closing(sqlite3.connect(file)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
        with pytest.raises(StoreError, match="another program has it locked"):
            evening.gm.sends("say", text="Anybody?")

    evening.gm.sends("say", text="There you are")
    assert not any("Anybody" in line for line in evening.gm.story)


def test_a_full_database_says_so_and_keeps_no_half_of_the_command(evening):
    before = rows(evening.campaigns.database)
    with evening.campaigns.database.writing() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # that is, no more than it has
    with pytest.raises(StoreError, match="the disk is full"):
        evening.gm.sends("say", text="On and on. " * 1500)

    assert rows(evening.campaigns.database) == before


def test_a_file_that_is_no_database_is_refused_and_left_as_it_is(tmp_path):
    (notes := tmp_path / "notes.db").write_text("My campaign notes. " * 20)
    with pytest.raises(StoreError, match="is damaged"):
        Database(f"sqlite:///{notes}")

    assert notes.read_text() == "My campaign notes. " * 20


@pytest.mark.parametrize(
    "url",
    [
        "mill.db",
        "sqlite://mill.db",
        "sqlite://?timeout=x",
        "mysql://127.0.0.1/x",
        "postgresql://a:se@cret@127.0.0.1",
    ],
)
def test_a_url_that_cannot_be_meant_is_refused_without_being_repeated(url):
    with pytest.raises(InglenookError, match="database URL") as refusal:
        Database(url)

    assert "cret" not in str(refusal.value)


def test_sqlite_is_handed_a_network_folders_path_as_it_is(tmp_path, monkeypatch):
    """Elsewhere than on Windows, that path is merely a file's odd name."""
    monkeypatch.chdir(tmp_path)
    path = PureWindowsPath(r"\\nas\games\Zoë #1\inglenook.db")
    (file := tmp_path / str(path)).touch()
    with closing(sqlite3.connect(uri_of(path), uri=True)) as connection:
        connection.execute("CREATE TABLE here (it)")

    assert file.stat().st_size


def test_a_commit_asks_macos_for_a_real_sync(evening):
    with evening.campaigns.database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
