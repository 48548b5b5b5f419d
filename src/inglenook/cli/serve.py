"""`inglenook serve` and `inglenook link`."""

import os
import sys
import threading
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from inglenook import limits
from inglenook.cli.output import say, tell
from inglenook.cli.storage import Data, DatabaseUrl, find_campaigns, open_for_serving
from inglenook.errors import InglenookError
from inglenook.messages import verbatim

if TYPE_CHECKING:
    from inglenook.table.campaigns import Campaigns
    from inglenook.web.site import Site

PORT = 8610


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; by default, all of them.")
    ] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port to listen on.")
    ] = PORT,
    data: Data = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where players find the table, behind a proxy or tunnel."),
    ] = None,
) -> None:
    """Run the table."""
    from inglenook.table.archives.recovery import Recovery
    from inglenook.table.discord.addresses import origins
    from inglenook.web import addresses, server
    from inglenook.web.site import Site

    public_url, rate = public_url and addresses.public(public_url), _command_rate()
    webhooks = origins(os.environ.get("INGLENOOK_WEBHOOK_ORIGINS", ""))
    with server.listen(host, port) as listener:
        backups = open_for_serving(data, database)
        port, campaigns = listener.getsockname()[1], backups.campaigns
        if Recovery(backups).offers():
            tell(f"{backups.rolling} has play that the database lacks. The host’s page offers it.")
        key = _host_key(campaigns)
        site = Site(campaigns, key, host, port, public_url, rate, backups, webhook_origins=webhooks)
        here = addresses.url_of("127.0.0.1" if addresses.listens_everywhere(host) else host, port)
        campaigns.keep_setting("address", public_url or here)
        _greet(site, public_url or here)
        server.serve(site, listener)


def link(data: Data = None, database: DatabaseUrl = None) -> None:
    """Print the host's link, which makes and opens every table."""
    campaigns = find_campaigns(data, database)
    say(
        _host_link(
            campaigns.setting("address") or f"http://127.0.0.1:{PORT}/", _host_key(campaigns)
        )
    )


def _greet(site: "Site", address: str) -> None:
    tell(f"Inglenook is running at {[*site.links(), address][0]} until you press Ctrl+C.")
    if not sys.stdout.isatty():  # a log is no place for a key
        return tell("Run `inglenook link` for the host’s link.")
    tell("This link is the host’s. Open it, and keep it to yourself:")
    say(host_link := _host_link(address, site.host_key))
    # Without a desktop, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        import webbrowser

        threading.Thread(target=webbrowser.open, args=[host_link], daemon=True).start()
    return None


def _host_link(address: str, key: str) -> str:
    return f"{address}host#{quote(key, safe='')}"


def _host_key(campaigns: "Campaigns") -> str:
    key = os.environ.get("INGLENOOK_HOST_KEY", "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InglenookError(
            verbatim("INGLENOOK_HOST_KEY travels in a header, so it must be plain ASCII.")
        )
    return key or campaigns.host_key()


def _command_rate() -> int:
    rate = os.environ.get("INGLENOOK_COMMAND_RATE", "").strip() or str(limits.RATE)
    if not rate.isdecimal() or not 0 < len(rate.lstrip("0")) < 16:
        raise InglenookError(verbatim("INGLENOOK_COMMAND_RATE must be a whole number above 0."))
    return int(rate)
