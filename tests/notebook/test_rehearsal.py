"""Files are brought in with the database free, and only then stored."""

import pytest

from inglenook.engine.notebook.bringing import BringPages
from inglenook.store.journal import Journal
from inglenook.table.notebook.rehearsal import TRIES
from tests import archives

pytestmark = pytest.mark.usefixtures("on_each_database")

BELL, INN = {"title": "Bell", "secret": "First"}, {"title": "Inn"}


@pytest.mark.parametrize("times", [1, TRIES])
def test_play_goes_on_meanwhile_and_none_of_it_is_overwritten(gm, monkeypatch, times):
    gm.brings(BELL)
    bell, edits, run = gm.id_of("Bell"), [f"Edit {n}" for n in range(times)], BringPages.run

    def interrupted(command, play):
        run(command, play)
        if edits:
            gm.edits(bell, "secret", edits.pop())

    monkeypatch.setattr(BringPages, "run", interrupted)
    brought = gm.brings(BELL | {"secret": "Second"}, INN)

    assert brought[1:] == (1, 0, 0, ["Bell.md"])
    assert (gm.titles, gm.opens(bell).secret) == (["Bell", "Inn"], "Edit 0")
    gm.undoes(brought.entry)
    assert gm.titles == ["Bell"]


def test_a_failure_at_the_last_step_leaves_nothing_and_a_repeat_adds_nothing(gm, monkeypatch):
    before = archives.rows(gm.table.database)
    with monkeypatch.context() as broken:
        broken.delattr(Journal, "append")
        with pytest.raises(AttributeError):
            gm.brings(BELL, INN, key="once")
    assert (archives.rows(gm.table.database), gm.titles) == (before, [])

    first, again = gm.brings(BELL, INN, key="once"), gm.brings(BELL, INN, key="once")
    assert (first.added, again) == (2, (first.entry, 0, 0, 0, []))
