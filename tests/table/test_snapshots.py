"""What a server keeps in memory is always what the database holds, and a tap writes little."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from inglenook.engine.refusals import Refusal
from inglenook.store import parts
from inglenook.table import changes, story
from inglenook.table.snapshots import Snapshots
from tests.archives import rows
from tests.playing import Evening
from tests.tapping import TappingEvening


def elsewhere(table):
    """The same table, as another server has it."""
    return replace(table, snapshots=Snapshots())


def remembered(table, seat):
    with table.reading() as transaction:
        newest = [each.view() for each in story.latest(transaction, seat)]
        snapshot = transaction.snapshot
    return snapshot.state.model_dump_json(), snapshot.size, snapshot.seats, newest


@pytest.mark.parametrize("game", ["buddies", "epos"])
def test_servers_that_play_follow_and_start_afresh_all_agree(game):
    random, evening = Random(3), Evening(game)
    playing, following = TappingEvening(evening, random), elsewhere(evening.table)
    for _ in range(60):
        playing.step()
        [last] = evening.table.story(evening.gm.seat, 1)
        if random.random() < 0.2 and last["can_undo"]:
            evening.gm.sends("undo", entry=last["seq"], insist=True)
        seat = random.choice([evening.gm, *playing.players]).seat
        afresh = remembered(elsewhere(evening.table), seat)

        assert remembered(evening.table, seat) == afresh
        if random.random() < 0.4:
            assert remembered(following, seat) == afresh


def test_a_house_rule_that_is_only_put_in_another_order_is_stored():
    evening = Evening("epos")
    hardest_first = [*evening.gm.view["rules"]["difficulties"].items()][::-1]
    evening.house_rule("difficulties", dict(hardest_first))

    for table in (evening.table, elsewhere(evening.table)):
        assert [*table.view(evening.gm.seat)["rules"]["difficulties"].items()] == hardest_first


def test_a_refused_command_leaves_nothing_in_memory():
    evening = Evening("buddies")
    mara = evening.plays("Mara")
    before = mara.view
    with pytest.raises(Refusal, match="Remove Mara"):
        evening.gm.sends("remove", character=mara.id)

    assert mara.view == before


def test_a_tap_writes_only_what_it_changes():
    evening = Evening("buddies")
    mara = evening.plays("Mara")
    evening.gm.sends("load_adventure", begin=True)
    evening.adds_foes("Lurker", count=5, hidden=True)
    hurt = mara.does("damage", amount=10)

    with evening.table.reading() as transaction:
        written = parts.load(transaction.connection, transaction.id, since=hurt["seq"] - 1)
    assert list(written) == [f"characters/{mara.id}"]


def test_an_edit_of_a_long_text_costs_about_its_difference():
    evening = Evening("buddies")
    mara = evening.plays("Mara")
    lines = [f"Line {n} of what the party has found out so far." for n in range(300)]
    first = "\n".join(lines)
    second = "\n".join(["A new beginning.", *lines[1:-1], "A new end."])
    mara.sends("write_notes", party=True, text=first)
    before = len(to_json(rows(evening.campaigns.database)))
    edit = mara.sends("write_notes", party=True, text=second, was=first)

    assert len(to_json(rows(evening.campaigns.database))) - before < 1500
    mara.undoes(edit)
    assert mara.view["notes"]["party"] == first


texts = st.lists(
    st.sampled_from(["a", "b\n", "\n", "é" * 90, "long line " * 9 + "\n"]), max_size=30
)


@settings(max_examples=200)
@given(texts.map("".join), texts.map("".join))
def test_any_edit_of_a_text_can_be_reverted(old, new):
    values = {"text": new}
    changes.revert(values, list(changes.diff({"text": old}, values)))

    assert values == {"text": old}


def test_memory_is_given_up_by_the_tables_that_were_used_longest_ago():
    first = Evening("buddies")
    first.campaigns.snapshots = room = Snapshots(room=100_000)
    ids = [Evening("buddies", first.campaigns).table.id for _ in range(4)]
    for id in ids:
        first.campaigns.table(id).view(first.gm.seat)

    assert [room.get(id) is not None for id in ids] == [False, False, True, True]
