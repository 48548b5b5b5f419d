"""One running server: its tables, its key and its addresses."""

import hmac
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from anyio import CapacityLimiter
from fastapi import Depends
from starlette.requests import HTTPConnection

from inglenook import limits
from inglenook.messages import ENGLISH, Language, _
from inglenook.table.archives import backup_files
from inglenook.table.archives.backups import Backups
from inglenook.table.campaigns import Campaigns
from inglenook.table.forecasts import Forecaster
from inglenook.web import addresses
from inglenook.web.hub import Hub
from inglenook.web.throttle import Pacer, Throttle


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

    def __post_init__(self) -> None:
        self.base = urlsplit(self.public_url or "/").path
        self.hub = Hub()
        self.page_turns = CapacityLimiter(2)  # one is left, however long a table keeps the other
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
        self.wrong_keys = Throttle(
            limits.WRONG_KEYS, 1, _("Too many wrong keys. Wait a moment, and check the link.")
        )

    def is_host_key(self, key: str) -> bool:
        return hmac.compare_digest(ascii(key), ascii(self.host_key))

    def deleted_tables(self) -> set[str]:
        """The ids of those that have left an archive here."""
        return set(backup_files.found_in(self.backups.deleted)) if self.backups else set()

    def links(self, reached_at: str | None = None) -> list[str]:
        """Where a phone might find this server, the likeliest first."""
        if self.public_url:
            return [self.public_url]
        everywhere = addresses.listens_everywhere(self.host)
        hosts = addresses.home_addresses() if everywhere else [self.host]
        urls = [reached_at, *(addresses.url_of(host, self.port) for host in hosts)]
        found = list(dict.fromkeys(filter(None, urls)))
        return [url for url in found if not addresses.is_local(url)] or found[:1]


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


ThisSite = Annotated[Site, Depends(site_of)]
