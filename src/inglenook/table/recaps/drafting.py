"""Reading an evening as every player saw it. It is read in batches, so that play goes on."""

from collections.abc import Iterator
from itertools import islice
from time import sleep

from inglenook import limits, markdown
from inglenook.engine import recaps
from inglenook.engine.boxed.reading import as_read
from inglenook.engine.commands.evenings import title_of
from inglenook.engine.notebook.pages import PARTY_NOTES
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.seat import ALL, EVERY_PLAYER, TableSeat
from inglenook.engine.story import Line
from inglenook.engine.view import View
from inglenook.messages import Message
from inglenook.table.notebook.reading import Reader
from inglenook.table.recaps.telling import Thread, told
from inglenook.table.search import GIVE_WAY
from inglenook.table.story import BATCH
from inglenook.table.table import StoredTable

THREADS = 8  # unticked boxes, from the newest pages


class Recap(View):
    """The fields of `end_evening`."""

    evening: int
    title: Message
    text: str


def draft(table: StoredTable, seat: TableSeat) -> Recap:
    with table.reading() as transaction:
        transaction.check_gm(seat)
        state = as_read(transaction.game.box, transaction.state)
        since = range(transaction.revision, recaps.ended_at(state), -1)
        seqs = transaction.journal.heard([ALL], since, limits.RECAP)[::-1]
    everyone = Reading(state, EVERY_PLAYER)
    threads = islice(_threads(Reader(table, seat), everyone), THREADS)
    text = told(_lines(table, seqs), threads, everyone)
    return Recap(evening=state.evening, title=title_of(state.evening), text=text)


def _lines(table: StoredTable, seqs: list[int]) -> Iterator[Line]:
    for start in range(0, len(seqs), BATCH):
        with table.reading() as transaction:
            entries = transaction.journal.told([ALL], seqs[start : start + BATCH])
        yield from (Line(**line) for each in entries if not each.undone for line in each.lines)
        sleep(GIVE_WAY)


def _threads(reader: Reader, everyone: Reading) -> Iterator[Thread]:
    for page in reader.wholes([PARTY_NOTES, *reversed([*everyone.known])]):
        for words in markdown.unticked(everyone.text(page.head, page.texts.text)):
            yield Thread(words, page.id)
