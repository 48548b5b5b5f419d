"""An import that is sent again, while the first is under way or after it was killed."""

import pytest

from inglenook.store import tables
from inglenook.table.archives import importing
from tests.archives import campaign, exported, imported, rows
from tests.playing import new_campaigns


class Killed(BaseException):
    pass


@pytest.fixture
def evening(monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 2000)
    return campaign()


def after_steps(count, happens):
    """Patches an import so that something happens once, when it has taken that many steps."""
    step, left = importing._step, [count]

    def counted(campaigns, id, work):
        if work is tables.remove:  # a killed process clears nothing away
            return False
        left[0] -= 1
        if left[0] == -1:
            happens()
        return step(campaigns, id, work)

    return counted


def kill():
    raise Killed


@pytest.mark.parametrize("steps", [0, 1, 2])
def test_an_import_that_was_killed_is_finished_by_its_retry(evening, monkeypatch, steps):
    archive, campaigns = exported(evening.table), new_campaigns()
    monkeypatch.setattr(importing, "_step", after_steps(steps, kill))
    with pytest.raises(Killed):
        imported(campaigns, archive, "tap")
    assert campaigns.tables() == []

    assert imported(campaigns, archive, "tap").story == evening.gm.story
    assert len(rows(campaigns.database)["tables"]) == len(rows(campaigns.database)["pictures"]) == 1


def test_an_import_that_its_retry_overtakes_leads_to_the_same_table(evening, monkeypatch):
    archive, campaigns, retried = exported(evening.table), new_campaigns(), []
    retry = after_steps(1, lambda: retried.append(imported(campaigns, archive, "tap")))
    monkeypatch.setattr(importing, "_step", retry)
    gm = imported(campaigns, archive, "tap")

    assert gm.story == evening.gm.story
    assert [each["id"] for each in campaigns.tables()] == [gm.table.id] == [retried[0].table.id]
