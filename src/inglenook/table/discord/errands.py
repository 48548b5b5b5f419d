"""A channel's next request, and what its answer changes. Both are stored, so any server goes on."""

from typing import NamedTuple

from inglenook import limits
from inglenook.engine.seat import EVERY_PLAYER
from inglenook.engine.state import AnyState
from inglenook.languages import ENGLISH, Language
from inglenook.messages import reading_in
from inglenook.store import channels
from inglenook.store.channels import Channel, Piece, Queue
from inglenook.table.discord import wording
from inglenook.table.discord.news import Unposted, news
from inglenook.table.discord.webhook import PATIENCE, WebhookAnswer
from inglenook.table.table import StoredTable

CLAIM = 2 * PATIENCE  # seconds after which a server that is sending is taken for dead
GATHER = 1  # seconds after a post, in which further lines gather for the next
LONGEST_REST = 60  # seconds between tries while Discord cannot be reached
PIECES = 200  # in one post


class Errand(NamedTuple):
    """A new post, or the mending of an old one. One that is left with no content is deleted."""

    channel: Channel
    claim: str
    content: str
    pieces: list[Piece]
    """Those that it adds, or takes out."""
    post: str | None = None


def take(table: StoredTable, link: str, languages: dict[str, Language]) -> Errand | None:
    """No other server can take an errand for this table until this one is `finished`."""
    with table.reading() as transaction:
        channel, now = channels.load(transaction.connection, table.id), transaction.now
        if channel is None or channel.webhook is None or channel.not_before > now:
            return None
        paused, fresh = transaction.state.paused, None
        if not (paused or Queue(transaction.connection, table.id).waiting(1)):
            with reading_in(languages.get(channel.language, ENGLISH)):
                fresh = news(transaction, channel, link)
    with table.database.writing() as connection:
        if (claim := channels.claim(connection, channel, table.clock() + CLAIM)) is None:
            return None
        queue = Queue(connection, table.id)
        if fresh:
            queue.extend(fresh.pieces)
            channels.update(connection, claim, **_progress(fresh))
        _erase_what_is_taken_back(queue, transaction.state)
        errand = _mending(queue, channel, claim)
        if errand := errand or (None if paused else _posting(queue, channel, claim)):
            return errand
        if paused or (fresh and fresh.queued == transaction.revision):
            queue.forget(before=transaction.revision - limits.UNDO)
            channels.update(connection, claim, settled=transaction.revision)
        channels.update(connection, claim, not_before=0)
    return None


def _progress(fresh: Unposted) -> dict[str, object]:
    return {"queued": fresh.queued, "awaited": fresh.awaited, "greeted": True}


def _erase_what_is_taken_back(queue: Queue, state: AnyState) -> None:
    """A page's words stay in the channel only while every player knows that page."""
    for id in queue.pages():
        if id not in state.pages or not state.pages[id].known_by(EVERY_PLAYER):
            queue.erase(id)


def _mending(queue: Queue, channel: Channel, claim: str) -> Errand | None:
    """It comes before all else, and in a pause too: those words may be why someone paused."""
    if (post := queue.post_to_mend()) is None:
        return None
    gone = queue.taken_back(post)
    left = [each for each in queue.pieces_of(post) if each not in gone]
    return Errand(channel, claim, wording.content(left), gone, post)


def _posting(queue: Queue, channel: Channel, claim: str) -> Errand | None:
    pieces = wording.one_post(queue.waiting(PIECES))
    return Errand(channel, claim, wording.content(pieces), pieces) if pieces else None


def finished(table: StoredTable, errand: Errand, answer: WebhookAnswer) -> None:
    with table.database.writing() as connection:
        if answer.rests_all:
            channels.rest_all(connection, table.clock() + answer.rest)
        if not channels.update(connection, errand.claim, **_outcome(errand, answer)):
            return  # the GM has disconnected it meanwhile
        queue = Queue(connection, table.id)
        _note(queue, errand, answer)
        rest = max(answer.rest, _own_rest(queue, errand, answer))
        channels.update(connection, errand.claim, not_before=table.clock() + rest)


def _outcome(errand: Errand, answer: WebhookAnswer) -> dict[str, object]:
    failures = errand.channel.failures + 1 if answer.status == "unreachable" else 0
    webhook = None if answer.status == "gone" else errand.channel.webhook
    status = answer.status or errand.channel.status
    return {"status": status, "failures": failures, "webhook": webhook}


def _note(queue: Queue, errand: Errand, answer: WebhookAnswer) -> None:
    """What Discord refuses is dropped, or it would hold up all that follows."""
    if answer.status == "gone":
        queue.clear()
    elif answer.status == "working" and answer.post and errand.post is None:
        queue.posted(errand.pieces, answer.post)
    elif answer.status in ("working", "refused"):
        queue.drop(errand.pieces)


def _own_rest(queue: Queue, errand: Errand, answer: WebhookAnswer) -> float:
    if answer.status == "unreachable":
        return min(1 << min(errand.channel.failures, 10), LONGEST_REST)
    return 0 if errand.post or queue.waiting(1) else GATHER
