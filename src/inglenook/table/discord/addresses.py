"""Which webhook addresses are taken. No refusal repeats an address, since it is a credential."""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl

from inglenook.engine.refusals import Refusal
from inglenook.errors import InglenookError
from inglenook.messages import _, verbatim

_ORIGIN = r"(?P<origin>https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?)"
_ADDRESS = re.compile(
    _ORIGIN + r"(?P<path>(?:/[\w~-][\w.~-]*)*)/?(?:\?(?P<query>[\w=&]*))?", re.I | re.A
)
_DISCORD = re.compile(r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com")
_WEBHOOK = re.compile(r"/api(?:/v\d+)?(/webhooks/\d+/[\w-]+)")
# Without a version, Discord answers by old rules, in which waits are in milliseconds.
_API = "https://discord.com/api/v10"
LONGEST = 500  # characters


def origins(listed: str) -> tuple[str, ...]:
    """Those that the host has listed, with commas between."""
    given = [each.strip().rstrip("/") for each in listed.split(",") if each.strip()]
    if not all(re.fullmatch(_ORIGIN, each, re.I | re.A) for each in given):
        raise InglenookError(
            verbatim(
                "INGLENOOK_WEBHOOK_ORIGINS lists origins such as https://chat.example.org,"
                " with no path, and commas between."
            )
        )
    return tuple(map(_usual, given))


def webhook(given: str, listed: Collection[str] = ()) -> str:
    """The address as it is stored and used. Of its query, only a thread's id is kept."""
    found = _ADDRESS.fullmatch(given.strip()) if len(given) <= LONGEST else None
    address = _within(_usual(found["origin"]), found["path"], listed) if found else None
    if found is None or address is None:
        raise Refusal(
            _(
                "That is not the address of a Discord webhook. One starts with {start}.",
                start="https://discord.com/api/webhooks/",
            )
        )
    thread = dict(parse_qsl(found["query"] or "")).get("thread_id")
    return f"{address}?thread_id={thread}" if thread else address


def _within(origin: str, path: str, listed: Collection[str]) -> str | None:
    if _DISCORD.fullmatch(origin) and (own := _WEBHOOK.fullmatch(path)):
        return _API + own[1]
    return origin + path if origin in listed else None


def _usual(origin: str) -> str:
    origin = origin.lower()
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
