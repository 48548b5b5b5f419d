"""Counted in the database's own steps, which a busy machine does not change."""

from inglenook import limits
from inglenook.engine.story import Line
from inglenook.store import tables
from inglenook.store.journal import Entry
from inglenook.table.transaction import stored
from tests.playing import Evening
from tests.web.visiting import visit


def steps_for_a_tap_and_its_pages(entries):
    evening = Evening("epos")
    brand, client, steps = evening.plays("Brand"), visit(evening), []
    with evening.table.writing() as transaction:
        line, seqs = stored(Line(text="It rains")), range(transaction.seq, entries + 1)
        transaction.journal.extend(
            [(Entry(n, 0, "gm", str(n), {"type": "say"}), [line]) for n in seqs]
        )
        tables.update(transaction.connection, transaction.id, revision=entries)
        transaction.connection.connection.set_progress_handler(lambda: steps.append(1), 10)

    brand.table.submit(brand.seat, {"type": "say", "text": "Still?"}, "tap")
    for each in (brand, evening.gm):
        assert "Still?" in client.page(each)
    return len(steps)


def test_a_long_story_makes_no_more_work_than_a_short_one():
    """A seat's first page looks for whispers as far back as undo reaches, and no further."""
    assert steps_for_a_tap_and_its_pages(5_000) < 1.2 * steps_for_a_tap_and_its_pages(limits.UNDO)
