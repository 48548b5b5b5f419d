import resource
import shutil
import subprocess
import sys

import pytest

from inglenook.cli.storage import open_campaigns
from inglenook.table.archives.backups import Backups
from tests.archives import campaign, packed
from tests.playing import Evening, Person


@pytest.fixture
def evening(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return campaign(campaigns=open_campaigns(tmp_path / "data", None))


def test_a_campaign_moves_to_another_database(evening, result, database_url):
    result("export", " the mill AT the weir ", "mill.inglenook", "--data", "data")
    new = result("import", "mill.inglenook", "--database", database_url, "--json")

    gm = Person(open_campaigns(None, database_url).member(new["token"]))
    assert (gm.table.id, gm.story) == (new["id"], evening.gm.story)
    [listed] = result("tables", "--database", database_url, "--json")["tables"]
    assert (listed["id"], listed["name"]) == (new["id"], "The Mill at the Weir")


def test_a_backup_is_restored_from_its_folder_or_says_what_it_needs(evening, run, tmp_path):
    Backups(evening.campaigns, tmp_path / "data").make()
    [backup] = (tmp_path / "data/backups").glob("*.inglenook")
    alone = shutil.copy(backup, "alone.inglenook")

    assert run("import", str(backup), "--data", "new")[0] == 0
    assert run("import", alone, "--data", "data")[0] == 0
    status, _, message = run("import", alone, "--data", "new")
    assert status == 1
    assert "needs a picture" in message
    status, _, message = run("import", alone, "--data", "new", "--without-missing-pictures")
    assert status == 0
    assert "Pictures left out: 1" in message


def test_tables_of_one_name_are_told_apart_by_their_ids(evening, run, result):
    twin = Evening("buddies", evening.campaigns).table.id
    status, _, message = run("export", "The Mill at the Weir", "mill.inglenook", "--data", "data")

    assert status == 1
    for told in (message, result("tables", "--data", "data")):
        assert twin in told
        assert evening.table.id in told
    assert result("export", twin, "mill.inglenook", "--data", "data", "--json")["id"] == twin


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "The Mil at the Weir", "x"], "Did you mean “The Mill at the Weir”?"),
        (["export", "The Mill at the Weir", "data/inglenook.db"], "is no archive"),
        (["export", "The Mill at the Weir", "data"], "is no archive"),
        (["export", "The Mill at the Weir", "nowhere/x"], "nowhere/x could not be written"),
        (["export", "The Mill at the Weir", "notes.docx"], "is no archive"),
        (["import", "~nothing"], "~nothing: No such file"),
        (["import", "nothing"], "nothing: No such file"),
        (["import", "data/inglenook.db"], "not an Inglenook archive"),
    ],
)
def test_a_slip_gets_a_message_and_changes_no_file(evening, run, tmp_path, arguments, message):
    def files():
        return {each: each.is_file() and each.read_bytes() for each in tmp_path.rglob("*")}

    (tmp_path / "notes.docx").write_bytes(packed({"word/document.xml": "My campaign"}))
    before = files()
    status, out, err = run(*arguments, "--data", "data")

    assert (status, out, files()) == (1, "", before)
    assert message in err


@pytest.mark.parametrize("damage", ["parts SET value = '{'", "entries SET command = '{'"])
def test_a_damaged_table_is_called_damaged(evening, run, damage):
    with evening.campaigns.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {damage}")
    status, _, message = run("export", evening.table.id, "mill.inglenook", "--data", "data")

    assert (status, message) == (1, "The database is damaged. Restore the table from a backup.\n")


def test_an_export_onto_a_full_disk_leaves_the_earlier_one(evening, result, tmp_path):
    export = ["export", evening.table.id, "mill.inglenook", "--data", "data"]
    result(*export)
    earlier = (tmp_path / "mill.inglenook").read_bytes()
    failed = subprocess.run(
        [sys.executable, "-B", "-m", "inglenook", *export],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
    )

    assert failed.returncode == 1
    assert failed.stderr.endswith("mill.inglenook could not be written: File too large.\n")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["data", "mill.inglenook"]
    assert (tmp_path / "mill.inglenook").read_bytes() == earlier


def test_a_table_of_an_unknown_game_is_listed_and_its_export_refused(evening, run, result):
    with evening.campaigns.database.writing() as connection:
        connection.exec_driver_sql("UPDATE tables SET game = 'chess'")
    status, _, message = run("export", evening.table.id, "mill.inglenook", "--data", "data")

    assert "The Mill at the Weir" in result("tables", "--data", "data")
    assert status == 1
    assert "game" in message
