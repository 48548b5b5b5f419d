"""An import that is sent again, while the first is under way or after it was killed."""

import pytest

from inglenook.store import tables
from inglenook.table.archives import importing
from tests.archives import campaign, exported, imported, rows
from tests.playing import new_house


class Killed(BaseException):
    pass


@pytest.fixture
def evening(monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2000)
    return campaign()


def after_steps(count, happens):
    """Patches an import so that something happens once, when it has taken that many steps."""
    step, left = importing._step, [count]

    def counted(house, id, work):
        if work is tables.remove:  # a killed process clears nothing away
            return False
        left[0] -= 1
        if left[0] == -1:
            happens()
        return step(house, id, work)

    return counted


def kill():
    raise Killed


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_an_import_that_was_killed_is_finished_by_its_retry(evening, monkeypatch, steps):
    archive, house = exported(evening.table), new_house()
    monkeypatch.setattr(importing, "_step", after_steps(steps, kill))
    with pytest.raises(Killed):
        imported(house, archive, "tap")
    assert house.tables() == []

    assert imported(house, archive, "tap").story == evening.gm.story
    assert len(rows(house.database)["tables"]) == len(rows(house.database)["pictures"]) == 1


def test_an_import_that_its_retry_overtakes_leads_to_the_same_table(evening, monkeypatch):
    archive, house, retried = exported(evening.table), new_house(), []
    retry = after_steps(1, lambda: retried.append(imported(house, archive, "tap")))
    monkeypatch.setattr(importing, "_step", retry)
    gm = imported(house, archive, "tap")

    assert gm.story == evening.gm.story
    assert [each["id"] for each in house.tables()] == [gm.table.id] == [retried[0].table.id]
