"""One server's part in posting: connecting a table, and running its errands in the background."""

import asyncio
import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from inglenook.engine.refusals import Refusal
from inglenook.errors import InglenookError
from inglenook.languages import Language
from inglenook.messages import _, language, listed
from inglenook.store import channels
from inglenook.store.channels import Channel
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Campaigns, Member
from inglenook.table.discord import addresses, errands, webhook

LOOK = 0.5  # seconds between looks for something to send
AFTER_A_FAULT = 60  # seconds for which a table is left alone after an error in Inglenook


@dataclass
class Poster:
    campaigns: Campaigns
    origins: Collection[str]
    """Where the host allows webhooks besides Discord."""
    languages: dict[str, Language]
    link_to: Callable[[str], str]
    """Gives the address of a table's page, by its id."""

    def connect(self, gm: Member, address: str | None, code: str | None = None) -> None:
        """With no address, or the one that it has, the channel stays and only its language changes.

        Nothing enters the journal.
        """
        if code is not None and code not in self.languages:
            raise Refusal(_("The language may be {codes}.", codes=listed(self.languages, "or")))
        address = None if address is None else addresses.webhook(address, self.origins)
        with gm.table.writing() as transaction:
            transaction.check_gm(gm.seat)
            connection, id = transaction.connection, transaction.id
            old = channels.load(connection, id)
            code = code or (old.language if old else language().code)
            if old and address in (None, old.webhook):
                return channels.set_language(connection, id, code)
            if address is None:
                raise Refusal(_("Paste the webhook’s address first."))
            channels.remove(connection, id)
            return channels.add(connection, Channel(id, address, code, transaction.revision))

    def disconnect(self, gm: Member) -> None:
        with gm.table.writing() as transaction:
            transaction.check_gm(gm.seat)
            channels.remove(transaction.connection, transaction.id)

    def channel(self, gm: Member) -> Channel | None:
        with gm.table.reading() as transaction:
            transaction.check_gm(gm.seat)
            return channels.load(transaction.connection, transaction.id)

    async def run(self) -> None:
        """Each table has a task of its own, so that no channel waits for another."""
        tasks: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                await asyncio.sleep(LOOK)
                tasks = {id: task for id, task in tasks.items() if not task.done()}
                for id in {*await asyncio.to_thread(self.due)} - tasks.keys():
                    tasks[id] = group.create_task(self._whatever_happens(id))

    def due(self) -> Sequence[str]:
        with suppress(StoreError), self.campaigns.database.reading() as connection:
            return channels.due(connection, self.campaigns.clock())
        return []

    async def catch_up(self, id: str) -> None:
        """Send until nothing is left, or the channel must rest."""
        table, link = self.campaigns.table(id), await asyncio.to_thread(self.link_to, id)
        while errand := await asyncio.to_thread(errands.take, table, link, self.languages):
            answer = await self._send(errand)
            await asyncio.to_thread(errands.finished, table, errand, answer)

    async def _send(self, errand: errands.Errand) -> webhook.WebhookAnswer:
        try:
            address = addresses.webhook(errand.channel.webhook or "", self.origins)
        except Refusal:  # the host no longer lists its origin
            return webhook.UNREACHABLE
        return await webhook.send(address, errand.content, errand.post)

    async def _whatever_happens(self, id: str) -> None:
        try:
            await self.catch_up(id)
        except InglenookError:  # the table has gone or the database fails, as its pages will say
            pass
        except Exception as fault:  # its text might hold the address, so only its kind is logged
            log = logging.getLogger(__name__)
            log.error("Posting to Discord failed for table %s: %s.", id, type(fault).__name__)
            await asyncio.sleep(AFTER_A_FAULT)
