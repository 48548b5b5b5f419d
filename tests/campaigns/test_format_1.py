"""What the upgrade from format 1 has to mend.

The Inglenook of format 1 played `awkward/`. Pip and Mara rewrote and erased private notes about a
betrayal. Pip typed a roll in, which was corrected twice; the table threw Mara's, corrected once.
Pip's backstory came with a NUL. After the archive was saved, he made his age infinite.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from inglenook.engine.refusals import Refusal
from inglenook.store.database import Database
from inglenook.table import fairness, seating
from inglenook.table.campaigns import Campaigns
from tests.archives import assert_a_round_trip_changes_nothing, imported, kept, rows
from tests.playing import Person
from tests.store.old_versions import drop_copies, first_version

HERE = Path(__file__).parent


def in_sqlite(folder, request):
    return Campaigns(Database(f"sqlite:///{folder}/inglenook.db"))


def in_postgresql(folder, request):
    """The same rows in format 1's tables there. PostgreSQL never took an infinite number."""
    url, schema = request.getfixturevalue("postgres").new_url(), sa.MetaData()
    with (
        first_version(url) as connection,
        closing(sqlite3.connect(folder / "inglenook.db")) as file,
    ):
        schema.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            for row in file.execute(f"SELECT * FROM {table.name}"):
                connection.execute(table.insert().values(tuple(map(as_typed, table.c, row))))
    database = Database(url)
    drop_copies(database)
    return Campaigns(database)


IN_POSTGRESQL = pytest.param(in_postgresql, marks=pytest.mark.slow)


def as_typed(column, value):
    is_json = isinstance(column.type, sa.JSON)
    return json.loads(value, parse_constant=lambda _: "inf") if is_json else value


def from_an_archive(folder, request):
    imported(campaigns := Campaigns(), (folder / "buddies.inglenook").read_bytes())
    return campaigns


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(HERE / "awkward", tmp_path / "awkward")


def seated(campaigns):
    table = campaigns.table(campaigns.tables()[0]["id"])
    with table.writing() as transaction:
        tokens = [seating.new_token(transaction, seat) for seat in transaction.seats]
    gm, pip, mara = (Person(campaigns.member(token)) for token in tokens)
    return SimpleNamespace(campaigns=campaigns, table=table, gm=gm, pip=pip, mara=mara)


@pytest.fixture(params=[in_sqlite, IN_POSTGRESQL, from_an_archive])
def evening(request, folder):
    campaigns = request.param(folder, request)
    yield seated(campaigns)
    campaigns.database.close()


def test_private_notes_are_kept_apart_and_erased_ones_are_gone(evening):
    stored = rows(evening.campaigns.database)
    del stored["pages"]
    people = (evening.gm, evening.pip, evening.mara)

    private = [each.view["notes"]["private"] for each in people]
    assert private == ["The crab is a prince.", "I love turnips.", ""]
    assert [word for word in ("betray", "turnips", "a prince") if word in str(stored)] == []
    assert evening.pip.view["notes"]["party"] == "We owe the ferryman."


def test_an_old_story_is_searched_without_accents(evening):
    [found] = evening.table.story(evening.pip.seat, search="zoe lodz")

    assert found["lines"][0]["text"] == "Zoë is in Łódź"


def test_old_rolls_that_were_typed_in_are_marked_through_their_corrections(evening):
    lines = [line for entry in evening.table.story(evening.pip.seat) for line in entry["lines"]]
    rolls = [(line["who"], line["by_hand"]) for line in lines if line["kind"] == "roll"]

    assert rolls == [("Pip", True)] * 3 + [("Mara", False)] * 2
    assert [kind["throws"] for kind in fairness.seen_by(evening.table, evening.gm.seat)] == [1]


def test_a_table_with_odd_values_can_be_saved_again(evening):
    assert_a_round_trip_changes_nothing(evening)


def test_every_old_step_can_still_be_undone(evening):
    gm = evening.gm
    for entry in reversed(gm.table.story(gm.seat)):
        if entry["can_undo"]:
            gm.undoes(entry)

    assert gm.view["characters"] == {}
    assert evening.pip.view["notes"] == {"party": "", "private": "I love turnips."}


def test_a_tap_that_is_sent_again_across_the_upgrade_counts_once(folder, request):
    pip = seated(in_sqlite(folder, request)).pip
    tap = {"type": "write_notes", "text": "I love turnips.", "was": "I mean to betray Mara."}

    assert pip.table.submit(pip.seat, tap, "tap")["seq"] == 6
    with pytest.raises(Refusal, match="different command"):
        pip.table.submit(pip.seat, tap | {"text": "I hate turnips."}, "tap")


def test_one_damaged_row_does_not_stop_the_upgrade(folder, request):
    with closing(sqlite3.connect(folder / "inglenook.db")) as file, file:
        file.execute("UPDATE entries SET changes = '[{' WHERE seq = 1")
    pip = seated(in_sqlite(folder, request)).pip

    assert pip.view["notes"]["private"] == "I love turnips."
    assert pip.story[0] == "Pip’s player sits down at the table"


@pytest.mark.parametrize("opened", [in_sqlite, IN_POSTGRESQL])
def test_a_database_and_an_archive_are_upgraded_alike(opened, tmp_path, request):
    folder = shutil.copytree(HERE / "format-1", tmp_path / "frozen")
    with closing(sqlite3.connect(folder / "inglenook.db")) as file:
        file.executescript("PRAGMA foreign_keys = ON; DELETE FROM tables WHERE game = 'epos'")
    campaigns = opened(folder, request)

    assert kept(campaigns) == kept(from_an_archive(folder, request))
    campaigns.database.close()
