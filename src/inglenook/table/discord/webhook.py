"""Requests to a webhook, and what Discord's answers mean."""

import asyncio
import math
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import metadata
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic_core import from_json

from inglenook.store.channels import Status

if TYPE_CHECKING:
    import httpx2

PATIENCE = 10.0  # seconds for a whole request
SUPPRESS_EMBEDS = 1 << 2
UNKNOWN_WEBHOOK = 10015  # among Discord's codes for errors
USUAL_REST = 5  # seconds, if Discord asks for a rest and does not say how long
DAY = 86_400


class WebhookAnswer(NamedTuple):
    status: Status | None
    """None if the request was only too soon."""
    post: str | None = None
    rest: float = 0
    """The seconds that Discord wants before the next request."""
    rests_all: bool = False
    """Whether that holds for every webhook."""


UNREACHABLE = WebhookAnswer("unreachable")


async def send(address: str, content: str, post: str | None = None) -> WebhookAnswer:
    """Make a post, or change this one. With no content it is deleted."""
    transport = await asyncio.to_thread(_transport)
    import httpx2

    try:
        async with asyncio.timeout(PATIENCE):
            response = await transport.handle_async_request(_request(address, content, post))
            try:
                body = await response.aread()
            finally:
                await response.aclose()
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError):  # their texts may hold the address
        return UNREACHABLE
    return _meaning(response.status_code, response.headers, _object_in(body), post)


@cache
def _transport() -> "httpx2.AsyncHTTPTransport":
    """Unlike the library's client, its transport logs no address and knows of no redirect."""
    import httpx2

    unpooled = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx2.AsyncHTTPTransport(limits=unpooled)


def _request(address: str, content: str, post: str | None) -> "httpx2.Request":
    import httpx2

    url = httpx2.URL(address)
    agent = {"User-Agent": f"DiscordBot (Inglenook, {metadata.version('inglenook')})"}
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    if post is None:  # unless it is asked to wait, Discord neither confirms a post nor names it
        return httpx2.Request("POST", url.copy_set_param("wait", "true"), headers=agent, json=body)
    url = url.copy_with(path=f"{url.path.rstrip('/')}/messages/{post}")
    if content:
        return httpx2.Request("PATCH", url, headers=agent, json=body)
    return httpx2.Request("DELETE", url, headers=agent)


def _meaning(
    code: int, headers: Mapping[str, str], body: dict[str, Any], post: str | None
) -> WebhookAnswer:
    is_spent = headers.get("x-ratelimit-remaining") == "0"
    rest = _seconds(headers.get("x-ratelimit-reset-after")) if is_spent else 0
    rest = max(rest, _seconds(headers.get("retry-after")), _seconds(body.get("retry_after")))
    if code == 429:
        return WebhookAnswer(None, rest=rest or USUAL_REST, rests_all=body.get("global") is True)
    if 200 <= code < 300:
        id = str(body.get("id"))
        return WebhookAnswer("working", id if id.isascii() and id.isdigit() else None, rest)
    if code == 404 and post and body.get("code") != UNKNOWN_WEBHOOK:  # someone has deleted the post
        return WebhookAnswer("working", rest=rest)
    if code in (401, 403, 404):  # Discord bans those who keep trying
        return WebhookAnswer("gone")
    return WebhookAnswer(
        "refused" if 400 <= code < 500 and code != 408 else "unreachable", rest=rest
    )


def _object_in(body: bytes) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(found := from_json(body), dict):
            return found
    return {}


def _seconds(given: Any) -> float:
    with suppress(TypeError, ValueError):
        if math.isfinite(seconds := float(given)):
            return min(max(seconds, 0), DAY)
    return 0
