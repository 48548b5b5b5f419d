"""One running server: its tables, its key and its addresses."""

import asyncio
import hmac
import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends
from starlette.requests import HTTPConnection

from inglenook import limits
from inglenook.languages import ENGLISH, LANGUAGES, Language
from inglenook.messages import _
from inglenook.store import channels, tables
from inglenook.store.faults import StoreError
from inglenook.table.archives.backups import Backups
from inglenook.table.campaigns import Campaigns, Member
from inglenook.table.discord.poster import Poster
from inglenook.table.forecasts import Forecaster
from inglenook.web import addresses
from inglenook.web.hub import Hub
from inglenook.web.statuses import Statuses
from inglenook.web.threads import Threads
from inglenook.web.throttle import Pacer, Throttle

LOOK = 1  # seconds between looks for what changes without an entry


@dataclass
class Site:
    campaigns: Campaigns
    host_key: str
    host: str = "127.0.0.1"
    port: int = 80
    public_url: str | None = None
    rate: float = limits.RATE
    backups: Backups | None = None
    language: Language = ENGLISH
    """For a device that asks for none of ours."""
    webhook_origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.base = urlsplit(self.public_url or "/").path
        self.languages = {each.code: each for each in (*LANGUAGES.values(), self.language)}
        self.tunnel: str | None = None
        self._reading_tunnel = threading.Lock()
        self.hub = Hub()
        self.statuses = Statuses(self.campaigns)
        self.poster = Poster(self.campaigns, self.webhook_origins, self.languages, self.link_to)
        self.command_threads = Threads(40)  # most of them would be waiting for the database
        self.page_threads = Threads(2)  # one is left, however long a table keeps the other
        self.drawing = asyncio.Lock()
        self.forecaster = Forecaster()
        self.campaigns.on_change = self.hub.tell
        self.commands = Throttle(
            max(limits.BURST, self.rate),
            self.rate,
            _(
                "A seat may send {burst} commands at once and {rate} a second.",
                burst=limits.BURST,
                rate=self.rate,
            ),
        )
        self.bodies = Pacer()
        self.tv_codes = Throttle(
            limits.TV_TRIES, 1 / 60, _("That is too many codes for a TV. Wait a minute.")
        )
        self.wrong_keys = Throttle(
            limits.WRONG_KEYS, 1, _("Too many wrong keys. Wait a moment, and check the link.")
        )

    def is_host_key(self, key: str) -> bool:
        return hmac.compare_digest(ascii(key), ascii(self.host_key))

    def deleted_tables(self) -> set[str]:
        return self.backups.deleted_tables() if self.backups else set()

    async def keep_current(self) -> None:
        """Learn what the other servers know, and have the GMs' pages show it."""
        while True:
            with suppress(StoreError):  # pages report that themselves
                for table in await asyncio.to_thread(self.refresh, self.hub.members()):
                    self.hub.outdate_gms(table)
            await asyncio.sleep(LOOK)

    def refresh(self, watching: list[Member]) -> set[str]:
        """Gives the tables whose status has changed."""
        self._read_tunnel()
        return self.statuses.refresh(watching)

    def use_tunnel(self, address: str | None) -> None:
        """It is stored, for the other servers and the next start. Channels get the new link."""
        origin = "" if address is None else addresses.tunnel(address, self.base)
        with self.campaigns.database.writing() as connection:
            if origin and origin != tables.setting(connection, "tunnel"):
                channels.greet_all_again(connection)
            tables.keep_setting(connection, "tunnel", origin)
        self._read_tunnel()

    def _read_tunnel(self) -> None:
        with self._reading_tunnel:  # or an older reading might overwrite a newer one
            origin = self.campaigns.setting("tunnel")
            self.tunnel = origin + self.base if origin else None

    @property
    def public_urls(self) -> list[str]:
        return [each for each in (self.tunnel, self.public_url) if each]

    def link_to(self, table: str) -> str:
        """It holds no key. Another server may have been given the tunnel just now."""
        self._read_tunnel()
        first, *_others = *self.links(), addresses.url_of("127.0.0.1", self.port)
        return f"{first}t/{table}"

    def links(self, reached_at: str | None = None) -> list[str]:
        """Where a phone might find this server, the likeliest first."""
        if self.public_url:
            return list(dict.fromkeys(self.public_urls))
        everywhere = addresses.listens_everywhere(self.host)
        hosts = addresses.home_addresses() if everywhere else [self.host]
        urls = [self.tunnel, reached_at, *(addresses.url_of(host, self.port) for host in hosts)]
        found = list(dict.fromkeys(filter(None, urls)))
        return [url for url in found if not addresses.is_local(url)] or found[:1]


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


ThisSite = Annotated[Site, Depends(site_of)]
