import os
from datetime import datetime

import pytest

from inglenook.engine.refusals import Refusal
from inglenook.store import parts, tables
from inglenook.table.archives import backup_files
from inglenook.table.archives.backups import Backups
from inglenook.table.transaction import NoAccess
from tests.archives import campaign, imported, rows
from tests.playing import Evening, new_campaigns


@pytest.fixture
def evening():
    campaigns = new_campaigns()
    campaigns.clock.now = datetime(2027, 3, 1, 19).timestamp()
    return campaign(campaigns=campaigns)


@pytest.fixture
def backups(evening, tmp_path):
    return Backups(evening.campaigns, tmp_path)


def contents(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*.inglenook"))}


def test_a_backup_restores_the_table_and_is_not_repeated_until_somebody_plays(evening, backups):
    backups.make()
    evening.time_passes(days=30)
    backups.make()

    [backup] = contents(backups.rolling).values()
    assert imported(new_campaigns(), backup, folders=[backups.rolling]).story == evening.gm.story


def test_the_newest_three_are_kept_and_the_last_of_five_evenings(evening, backups):
    for _ in range(7):
        for _ in range(4):
            evening.gm.sends("say", text="On we go")
            backups.make()
            evening.time_passes(hours=1)
        evening.time_passes(hours=20)

    assert [" ".join(name.split()[-3:-1]) for name in contents(backups.rolling)] == [
        *(f"2027-03-0{day} 220000" for day in (3, 4, 5, 6)),
        *(f"2027-03-07 {hour}0000" for hour in (20, 21, 22)),
    ]


def test_a_table_that_has_gone_bad_costs_no_good_backup_and_stops_no_other(evening, backups):
    backups.make()
    good = contents(backups.rolling)
    evening.gm.sends("say", text="On we go")
    with evening.table.writing() as transaction:
        parts.keep(transaction.connection, transaction.id, transaction.revision, {"name": '""'})
    other = Evening("buddies", evening.campaigns)
    for _ in range(5):
        evening.time_passes(days=1)
        backups.make()

    [new] = contents(backups.rolling).keys() - good.keys()
    assert other.table.id in new
    assert good.items() <= contents(backups.rolling).items()
    assert str(backups.faults[0]).startswith("“The Mill at the Weir” could not be backed up.")
    assert "last backup failed" in str(backups.fault_of(evening.table.id))
    assert backups.fault_of(other.table.id) is None


def test_a_gm_hears_of_a_failing_backup_until_it_works_and_of_no_file(evening, backups, tmp_path):
    backups.rolling.write_text("A file is in the folder’s way.")
    backups.make()
    assert "last backup failed" in str(backups.fault_of(evening.table.id))
    assert tmp_path.name not in str(backups.fault_of(evening.table.id))

    backups.rolling.unlink()
    backups.make()
    assert backups.fault_of(evening.table.id) is None


def test_a_table_of_an_unknown_game_stops_no_other_backup(evening, backups):
    with Evening("buddies", evening.campaigns).table.writing() as transaction:
        tables.update(transaction.connection, transaction.id, game="chess", name="Chess night")
    backups.make()

    assert [evening.table.id in name for name in contents(backups.rolling)] == [True]
    assert [str(fault).split(".")[0] for fault in backups.faults] == [
        "“Chess night” could not be backed up"
    ]


def test_after_an_evening_with_a_wrong_clock_the_newest_play_is_still_kept(evening, backups):
    for days in [365, -365]:
        evening.time_passes(days=days)
        for _ in range(4):
            evening.gm.sends("say", text="On we go")
            backups.make()
            evening.time_passes(minutes=10)
    kept = contents(backups.rolling)
    backups.make()

    assert contents(backups.rolling) == kept
    assert [name.split()[-3] for name in kept] == [*["2027-03-01"] * 3, "2028-02-29"]


@pytest.mark.parametrize("name", ["../../Mill", "🎲" * 200, 'a/b\\c:*?"', ".", "Ζωή [1]"])
def test_any_name_makes_one_file_in_the_backups_folder(evening, backups, name):
    evening.gm.sends("rename", name=name)
    for _ in range(2):
        backups.make()
        evening.time_passes(hours=1)

    assert len(contents(backups.rolling)) == 1


def test_what_a_killed_process_left_is_cleared_a_day_later(evening, backups):
    backups.make()
    now = evening.campaigns.clock()
    (draft := backups.rolling / ".inglenook-abc.part").touch()
    (own := backups.rolling / "Keep this one.inglenook").touch()
    os.utime(draft, (now, now))
    with evening.table.writing() as transaction:
        tables.add(
            transaction.connection, transaction.record._replace(id="half", invite=""), arriving=now
        )
    for hours, left in [(1, True), (24, False)]:
        evening.time_passes(hours=hours)
        backups.make()
        assert draft.exists() == left
        assert len(rows(evening.campaigns.database)["tables"]) == 1 + left
    assert own.exists()


def test_deleting_a_table_leaves_an_archive_and_its_id_and_nothing_else(evening, backups):
    story, archive = evening.gm.story, backups.delete(evening.table.id)

    left = [row for each in rows(evening.campaigns.database).values() for row in each]
    assert left == [{"name": f"deleted {evening.table.id}", "value": ""}]
    with pytest.raises(NoAccess):
        evening.campaigns.member(evening.gm.token)
    assert imported(evening.campaigns, archive.read_bytes()).story == story


def test_a_table_stays_if_its_archive_cannot_be_written(evening, backups):
    backups.deleted.write_text("A file is in the folder’s way.")
    with pytest.raises(Refusal, match="could not be made"):
        backups.delete(evening.table.id)

    assert len(evening.campaigns.tables()) == 1


def test_a_table_stays_if_somebody_plays_while_it_is_archived(evening, backups, monkeypatch):
    save = backup_files.save

    def interrupted(*given, **how):
        saved = save(*given, **how)
        evening.gm.sends("say", text="Wait!")
        return saved

    monkeypatch.setattr(backup_files, "save", interrupted)
    with pytest.raises(Refusal, match="Somebody is playing"):
        backups.delete(evening.table.id)

    assert "Wait!" in evening.gm.story[-1]
