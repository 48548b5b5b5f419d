"""What a channel has not yet been told: the lines that everyone hears, and whose turn it is."""

from collections.abc import Iterator
from typing import NamedTuple

from inglenook.engine.seat import ALL, SCREEN, TableSeat
from inglenook.engine.story import SPOKEN, Line
from inglenook.messages import _, listed
from inglenook.store.channels import Channel, Piece
from inglenook.table.discord import wording
from inglenook.table.story import Heard
from inglenook.table.transaction import Transaction

BATCH = 100  # entries read at once
TURNS = ("turn", "declaration", "request")
"""The kinds of prompt for which the whole table can see that it waits."""
_LISTENER = TableSeat(SCREEN, "", "screen")


class News(NamedTuple):
    pieces: list[Piece]
    queued: int
    awaited: list[str]


def news(transaction: Transaction, channel: Channel, link: str) -> News:
    """The last two parts are the channel's, once the pieces are queued."""
    unread = range(channel.queued + 1, transaction.seq)
    seqs = transaction.journal.heard([ALL], unread, BATCH)
    pieces = [*_lines(transaction, seqs)]
    if not channel.greeted:
        greeting = _("“{name}” is played here:", name=transaction.record.name)
        pieces[:0] = map(Piece, wording.split(wording.with_link(greeting, link)))
    if len(seqs) == BATCH:
        return News(pieces, seqs[-1], channel.awaited)
    awaited = _awaited(transaction)
    if awaited.keys() - channel.awaited:
        waiting = _("Waiting for {names}:", names=listed(dict.fromkeys(awaited.values())))
        pieces += map(Piece, wording.split(wording.with_link(waiting, link)))
    return News(pieces, transaction.revision, list(awaited))


def _lines(transaction: Transaction, seqs: list[int]) -> Iterator[Piece]:
    for told in transaction.journal.told([ALL], seqs):
        for line in Heard(transaction, _LISTENER, told).lines:
            for text in wording.split(wording.written(Line(**line.plain()))):
                yield Piece(text, told.entry.seq, line.kind in SPOKEN)


def _awaited(transaction: Transaction) -> dict[str, str]:
    """The players' characters whose turn it is, by the ids of their prompts."""
    state = transaction.state
    names = {each.id: each.name for each in state.seen}
    return {
        prompt.id: names[prompt.character]
        for seat in transaction.seats.values()
        if seat.role == "player"
        for prompt in transaction.game.prompts(state, seat)
        if prompt.waits and prompt.kind in TURNS and not prompt.secret
        if prompt.character in names
    }
