"""The host's page, when the backups have play that the database lacks."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from inglenook.cli.storage import open_for_serving
from inglenook.table.archives.backups import Backups
from inglenook.table.transaction import NoAccess
from tests.archives import campaign, exported, packed, unpacked
from tests.playing import Evening, Person
from tests.serving import HOST_KEY
from tests.web.visiting import visit


class Host:
    def __init__(self, folder):
        self.folder, self.file = folder, folder / "inglenook.db"
        self.starts()

    def starts(self):
        self.backups = open_for_serving(self.folder, None)
        self.campaigns = self.backups.campaigns
        self.backups.make()
        self.web = visit(SimpleNamespace(campaigns=self.campaigns), backups=self.backups)
        self.web.post("/host", json={"key": HOST_KEY}).raise_for_status()

    def restarts(self, meanwhile):
        self.campaigns.database.close()
        meanwhile(self.file)
        self.starts()

    def taps(self, what, **which):
        return self.web.post(f"/backups/{what}", json=which).raise_for_status().json()["html"]

    def plays_rounds(self, id, text, rounds):
        for n in range(rounds):
            Person(self.campaigns.gm_of(id)).sends("say", text=f"{text} {n}")
            self.backups.make()

    @property
    def page(self):
        return self.web.get("/").raise_for_status().text

    @property
    def stories(self):
        return sorted(
            Person(self.campaigns.gm_of(each["id"])).story for each in self.campaigns.tables()
        )


OFFERED = "Found in the backups"


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    yield host
    host.campaigns.database.close()


@pytest.fixture
def evening(host):
    evening = campaign(campaigns=host.campaigns)
    host.backups.make()
    return evening


def lost(file):
    file.unlink()


def emptied(file):
    file.write_bytes(b"")


def overwritten(file):
    file.write_bytes(b"Not a database. " * 100)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:10_000])


@pytest.mark.parametrize("mishap", [lost, emptied, overwritten, cut_short])
def test_every_table_comes_back_in_one_tap(host, evening, mishap):
    Evening("buddies", host.campaigns).gm.sends("say", text="Elsewhere")
    host.backups.make()
    stories = host.stories
    assert OFFERED not in host.page
    host.restarts(mishap)

    assert "Restore them all" in host.page
    assert host.taps("restore").count("is restored") == 2
    host.taps("restore")  # a double tap
    assert host.stories == stories
    assert OFFERED not in host.page
    with pytest.raises(NoAccess):
        host.campaigns.member(evening.gm.token)


@pytest.mark.usefixtures("evening")
def test_a_damaged_database_is_kept_and_named(host, capsys):
    host.restarts(overwritten)

    [kept] = host.folder.glob("inglenook_damaged_*.db")
    assert kept.read_bytes() == b"Not a database. " * 100
    assert str(kept) in host.page
    assert str(kept) in capsys.readouterr().err


def test_what_can_still_be_read_of_a_damaged_database_is_backed_up_first(host, evening):
    evening.gm.sends("say", text="Since the last backup")
    with host.campaigns.database.reading() as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.exec_driver_sql(query, ("keys",)).one()

    def one_page_spoiled(file):
        with file.open("r+b") as opened:
            opened.seek((page - 1) * size)
            opened.write(b"\xff" * size)

    host.restarts(one_page_spoiled)
    assert "The database was damaged" in host.page
    host.taps("restore")
    assert "Since the last backup" in host.stories[0][-1]


@pytest.mark.parametrize("unseen", [0, 2, 5], ids=["behind", "level", "ahead"])
def test_play_that_an_older_database_lacks_is_kept_and_offered(host, evening, unseen):
    id, older = evening.table.id, shutil.copy(host.file, host.folder / "older")
    host.plays_rounds(id, "Newest", 2)
    [newest] = host.stories
    host.campaigns.database.close()
    shutil.copy(older, host.file)
    for _ in range(unseen):  # before the next round of backups
        evening.gm.sends("say", text="Another way")
    host.restarts(lambda file: None)
    host.plays_rounds(id, "Another way", 8)
    [other] = host.stories

    assert "has play that this table lacks" in host.page
    host.taps("restore", table=id)
    assert host.stories == sorted([newest, other])
    assert OFFERED not in host.page


def test_a_backup_that_is_damaged_too_gives_way_to_the_one_before(host, evening):
    [story] = host.stories
    host.plays_rounds(evening.table.id, "Later", 1)
    [newest] = host.backups.rolling.glob(f"*-{evening.gm.view['revision']}.inglenook")
    newest.write_bytes(packed(unpacked(newest.read_bytes()) | {"story.jsonl": "{"}))
    host.restarts(lost)

    assert "from an earlier backup" in host.taps("restore")
    assert host.stories == [story]
    assert "could not be restored. This archive is damaged" in host.taps("restore")


@pytest.mark.usefixtures("evening")
def test_backups_that_are_not_wanted_are_set_aside_and_not_deleted(host):
    [backup] = host.backups.rolling.glob("*.inglenook")
    host.restarts(lost)

    assert OFFERED not in host.taps("aside")
    shutil.rmtree(host.backups.rolling)
    aside = (host.folder / "set aside" / backup.name).read_bytes()
    restored = host.web.post("/api/archives", content=aside).raise_for_status().json()
    assert "pictures/mill.webp" in unpacked(exported(host.campaigns.table(restored["id"])))


def test_a_table_that_the_host_deleted_is_not_offered(host, evening):
    host.backups.delete(evening.table.id)

    assert OFFERED not in host.page


@pytest.mark.usefixtures("evening")
def test_only_the_host_is_shown_the_offer(host):
    host.restarts(overwritten)
    host.web.cookies.clear()

    assert "The Mill" not in host.page
    assert "damaged" not in host.page


def test_a_backup_in_the_first_format_is_restored_and_then_offered_no_more(host):
    frozen = Path(__file__).parents[1] / "campaigns/format-1/epos.inglenook"
    host.backups.rolling.mkdir(exist_ok=True)
    shutil.copy(frozen, host.backups.rolling / "Old 2026-01-01 200000 0123456789ab-1.inglenook")

    assert "is restored" in host.taps("restore")
    host.plays_rounds("0123456789ab", "On we go", 1)
    assert OFFERED not in host.page


def test_a_table_that_another_server_deleted_is_not_offered(host, evening, tmp_path_factory):
    Backups(host.campaigns, tmp_path_factory.mktemp("another")).delete(evening.table.id)

    assert OFFERED not in host.page
    assert "This table has been deleted" in host.web.get(f"/t/{evening.table.id}").text
