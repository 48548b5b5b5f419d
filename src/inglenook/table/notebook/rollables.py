"""The tables to roll that the open scene links to. They are in texts, and so not in the state."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from inglenook import markdown
from inglenook.engine import stage_views
from inglenook.engine.notebook.pages import Part, Texts
from inglenook.table.transaction import Transaction

MOST = 3  # of one page; the others roll on the page itself


class TableToRoll(NamedTuple):
    page: str
    title: str
    dice: str
    part: Part
    number: int


def at_hand(transaction: Transaction) -> list[TableToRoll]:
    """For the GM. A note is read once, and then again only after some text has changed."""
    known, tables = transaction.snapshot.texts.rollables, []
    box = transaction.game.box
    for id, head in stage_views.at_hand(transaction.state).items():
        if head.kind != "note":
            continue
        if id not in known:
            texts = transaction.shelf(transaction.game.gms_seat).texts(id)
            known[id] = [*_within(texts or Texts())][:MOST]
        for part, number, table in known[id]:
            title = table.title if table.title and len(known[id]) > 1 else head.title
            title = box.read(title, box.told, head.as_typed)
            tables.append(TableToRoll(id, title, table.dice, part, number))
    return tables


def _within(texts: Texts) -> Iterator[tuple[Part, int, markdown.Rollable]]:
    for part in get_args(Part):
        for number, table in enumerate(markdown.rollables(texts.part(part))):
            yield part, number, table._replace(rows=())
