"""Rolling backups keep each picture once, beside them."""

import io
import shutil
from pathlib import Path

import pytest

from inglenook.engine.refusals import Refusal
from inglenook.store import pictures
from inglenook.table.archives import exporting
from inglenook.table.archives.backups import ABANDONED, DAYS, Backups
from inglenook.table.archives.recovery import Recovery
from tests.archives import campaign, exported, imported, packed, picture, unpacked
from tests.playing import new_campaigns


@pytest.fixture
def evening():
    return campaign()


@pytest.fixture
def backups(evening, tmp_path):
    backups = Backups(evening.campaigns, tmp_path)
    backups.make()
    return backups


def days_pass(evening, backups, days, *, playing=True):
    for _ in range(days):
        evening.time_passes(seconds=ABANDONED + 1)
        if playing:
            evening.gm.sends("say", text="On we go")
        backups.make()
    assert backups.faults == []


def drops_its_picture(evening):
    with evening.table.writing() as transaction:
        pictures.remove(transaction.connection, transaction.id, ["mill"])


def kept(backups):
    return list(backups.rolling.glob("pictures/*"))


def archives(backups):
    return sorted(backups.rolling.glob("*.inglenook"))


def restored_picture(backup):
    gm = imported(new_campaigns(), backup.read_bytes(), folders=[backup.parent])
    return unpacked(exported(gm.table))["pictures/mill.webp"]


def test_every_backup_restores_from_one_copy_of_a_picture(evening, backups):
    days_pass(evening, backups, 3)

    assert [path.read_bytes() for path in kept(backups)] == [picture()]
    assert not any(picture() in path.read_bytes() for path in archives(backups))
    assert [restored_picture(path) for path in archives(backups)] == [picture()] * 4


def test_a_lost_database_comes_back_with_its_pictures(evening, backups):
    recovery = Recovery(Backups(afresh := new_campaigns(), backups.data))
    recovery.restore(*recovery.offers())

    assert unpacked(exported(afresh.table(evening.table.id))) == unpacked(exported(evening.table))


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.write_bytes(b"RIFF")])
def test_a_backup_names_the_picture_that_it_lacks_until_the_next_mends_it(evening, backups, mishap):
    [backup], [file] = archives(backups), kept(backups)
    mishap(file)
    with pytest.raises(Refusal, match=f"missing or damaged: pictures/{file.name}"):
        restored_picture(backup)

    days_pass(evening, backups, 1)
    assert restored_picture(backup) == picture()


def test_a_picture_goes_with_the_last_backup_that_needs_it_whatever_its_name(evening, backups):
    own = Path(shutil.copy(*archives(backups), backups.rolling / "Keep this.inglenook"))
    (stranger := backups.rolling / "pictures/map.webp").touch()
    drops_its_picture(evening)
    days_pass(evening, backups, DAYS + 1)
    assert restored_picture(own) == picture()

    own.unlink()
    backups.make()
    assert kept(backups) == [stranger]


def test_another_servers_sweep_spares_the_pictures_of_an_unfinished_backup(evening, backups):
    days_pass(evening, backups, 2, playing=False)
    archives(backups)[0].unlink()
    other = Backups(new_campaigns(), backups.data)
    other.campaigns.clock = evening.campaigns.clock
    table = evening.campaigns.table(evening.table.id)
    exporting.write(table, draft := io.BytesIO(), folder=backups.rolling)
    other.make()

    (finished := backups.rolling / "Finished.inglenook").write_bytes(draft.getvalue())
    assert restored_picture(finished) == picture()


def test_a_backup_can_name_no_file_but_a_pictures(backups):
    members = unpacked(archives(backups)[0].read_bytes())
    edited = packed(members | {"pictures.json": '{"digests": {"mill": "../mill"}}'})

    with pytest.raises(Refusal, match=r"damaged, in pictures\.json"):
        imported(new_campaigns(), edited, folders=[backups.rolling])
