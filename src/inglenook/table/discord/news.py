"""What a channel has not yet been told: the lines that everyone hears, and whose turn it is."""

from collections.abc import Iterator
from typing import NamedTuple

from inglenook.engine.notebook.reading import in_the_story
from inglenook.engine.seat import ALL, EVERY_PLAYER
from inglenook.engine.story import SPOKEN, Line
from inglenook.messages import _, listed
from inglenook.store.channels import OF_A_PAGE, Channel, Piece
from inglenook.table.discord import wording
from inglenook.table.heard import Heard
from inglenook.table.transaction import Transaction

BATCH = 100  # entries read at once
TURNS = ("turn", "declaration", "request")
"""The kinds of prompt for which the whole table can see that it waits."""


class Unposted(NamedTuple):
    pieces: list[Piece]
    queued: int
    awaited: list[str]


def news(transaction: Transaction, channel: Channel, link: str) -> Unposted:
    """The last two parts are the channel's, once the pieces are queued."""
    unread = range(channel.queued + 1, transaction.seq)
    seqs = transaction.journal.heard([ALL], unread, BATCH)
    pieces = [*_lines(transaction, seqs)]
    if not channel.greeted:
        greeting = _("“{name}” is played here:", name=transaction.record.name)
        pieces[:0] = map(Piece, wording.split(wording.with_link(greeting, link)))
    if len(seqs) == BATCH:
        return Unposted(pieces, seqs[-1], channel.awaited)
    awaited = _awaited(transaction)
    if awaited.keys() - channel.awaited:
        waiting = _("Waiting for {names}:", names=listed(dict.fromkeys(awaited.values())))
        pieces += map(Piece, wording.split(wording.with_link(waiting, link)))
    return Unposted(pieces, transaction.revision, list(awaited))


def _lines(transaction: Transaction, seqs: list[int]) -> Iterator[Piece]:
    for told in transaction.journal.told([ALL], seqs):
        for heard in Heard(transaction.record, EVERY_PLAYER, told).lines:
            line, seq = Line(**heard.plain()), told.entry.seq
            for text in wording.split(wording.written(line)):
                yield Piece(text, seq, line.kind in SPOKEN or _quotes_a_page(line))
            for text in wording.split(wording.escaped(_handed_over(transaction, line))):
                yield Piece(text, seq, spoken=True)


def _quotes_a_page(line: Line) -> bool:
    return line.news in OF_A_PAGE and bool(line.detail)


def _handed_over(transaction: Transaction, line: Line) -> str:
    """The told words of a handout or a recap that the line only names, if all still know it."""
    if line.news not in OF_A_PAGE or line.detail:
        return ""
    page = transaction.notebook(EVERY_PLAYER).get(line.topic)
    if page is None or (line.news == "handout" and page.head.kind != "handout"):
        return ""
    return in_the_story(transaction.state, page.texts.text, page.head.folder)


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
