"""What people are told when something is wrong, and that play resumes afterwards."""

import re
import shutil
import sqlite3
from contextlib import closing

from inglenook.store.database import Database
from inglenook.table.archives.backups import Backups
from inglenook.table.campaigns import Campaigns
from tests.playing import Evening
from tests.web.visiting import visit

AS_A_PAGE = {"Accept": "text/html"}


def test_a_fault_page_says_what_is_true(evening, tmp_path):
    backups, page = Backups(evening.campaigns, tmp_path), f"/t/{evening.table.id}"
    client = visit(evening, backups=backups)

    def told(path):
        text = client.get(path, headers=AS_A_PAGE).text
        return re.search(r'"card centred">(.*?)\.', text)[1], "Lost your seat?" in text

    assert told(page) == ("You have no seat at this table", True)
    assert told(f"{page}/screen") == ("The shared screen is switched off", False)
    client.posts(evening.gm, "screen")
    assert told(f"{page}/screen") == ("This screen needs a new link", False)
    assert told("/nowhere") == ("There is nothing here", False)
    assert told("/t/0123456789ab") == ("There is no such table here", False)
    backups.delete(evening.table.id)
    assert told(page) == told(f"{page}/screen") == ("This table has been deleted", False)


def test_the_gm_alone_is_shown_that_backups_fail(evening, tmp_path):
    bob, backups = evening.joins("Bob"), Backups(evening.campaigns, tmp_path)
    client = visit(evening, backups=backups)

    def page(person):
        return client.page(person, panel="backups")

    (tmp_path / "backups").touch()
    backups.make()
    assert "Backups are failing" in page(evening.gm)
    assert "last backup failed" in page(evening.gm)
    assert "Backups" not in page(bob)
    (tmp_path / "backups").unlink()
    backups.make()
    assert "Backups are failing" not in page(evening.gm)


def kept_in(file, **options):
    return Evening("epos", Campaigns(Database(f"sqlite:///{file}", **options)))


def says(client, person, text, key=None):
    return client.posts(person, "commands", key=key, json={"type": "say", "text": text})


def test_a_locked_database_gets_a_message_and_play_resumes_when_it_is_free(tmp_path):
    evening = kept_in(file := tmp_path / "inglenook.db", patience=0.1)
    client, gm = visit(evening), evening.gm
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        refusal = says(client, gm, "Anybody?", "once")

    assert refusal.status_code == 503
    assert "locked" in refusal.json()["message"]
    assert gm.story == []
    says(client, gm, "Anybody?", "once")
    assert gm.story == ["Anybody?"]


def test_play_resumes_when_a_database_file_comes_back(tmp_path):
    evening = kept_in(file := tmp_path / "inglenook.db")
    with visit(evening) as client:
        says(client, gm := evening.gm, "Before")
        away = file.rename(tmp_path / "away.db")

        assert [says(client, gm, "Into the void").status_code for _ in range(2)] == [503, 503]
        assert not file.exists()
        shutil.copy(away, file)
        says(client, gm, "After")
    assert gm.story == ["Before", "After"]
