"""Clients that do what a page does, as cheaply as they can, so that the server is what is timed."""

import asyncio
import gzip
import itertools
import json
import re
import secrets
import time
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urljoin

from websockets.asyncio.client import connect

AS_A_BROWSER = {"proxy": None, "ping_interval": None, "max_queue": None, "close_timeout": 0.1}
IDLE = 4  # seconds after which the server may have closed a connection


class Http:
    """One kept-alive connection. `received` counts bytes on the wire, headers included."""

    def __init__(self, port, token):
        self.port, self.token, self.received, self._used, self._writer = port, token, 0, 0, None

    async def ask(self, path, command=None):
        if not self._writer or time.monotonic() > self._used + IDLE:
            self.close()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        body = json.dumps(command) if command else ""
        self._writer.write(
            f"{'POST' if command else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.token}\r\nAccept-Encoding: gzip\r\n"
            f"Idempotency-Key: {secrets.token_hex(8)}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), (path, head, answer)
        self.received += len(head) + len(answer)
        self._used = time.monotonic()
        return answer

    def close(self):
        if self._writer:
            self._writer.close()


def unpacked(body):
    return (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode()


async def next_update(socket, http, table, revision):
    """All that a device does to show what follows `revision`. It gives the bytes that came."""
    while (frame := await socket.recv(decode=False)).isdigit() or frame == b'"outdated"':
        pass  # a greeting, a heartbeat, or news of who is connected
    return frame


async def next_bare_update(socket, http, table, revision):
    """The baseline stays as it is, whatever Inglenook's pages come to do."""
    while int(await socket.recv()) <= revision:
        pass
    return await http.ask(f"/t/{table}")


class Party:
    """The GM is at a laptop, and five phones are on their Play tab."""

    def __init__(self, port, fight, *, baseline=False):
        self._update = next_bare_update if baseline else next_update
        self._revision = 0 if baseline else fight.revision
        self._port, self._fight, self._coming = port, fight, itertools.cycle(fight.round)
        self._tapping, self._turn = Http(port, ""), asyncio.Lock()
        self.pages = {}

    @asynccontextmanager
    async def seated(self):
        async with AsyncExitStack() as stack:
            url, self._devices = f"ws://127.0.0.1:{self._port}/t/{self._fight.id}/live", []
            for token in list(self._fight.tokens.values())[:6]:
                http = Http(self._port, token)
                headers = {"Authorization": f"Bearer {token}"}
                opening = connect(url, additional_headers=headers, **AS_A_BROWSER)
                socket = await stack.enter_async_context(opening)
                if self._update is next_update:
                    await socket.send("")  # its choices
                stack.callback(http.close)
                self._devices.append((socket, http))
            stack.callback(self._tapping.close)
            yield self

    async def tap(self):
        """Seconds from sending the next command until the last client has its new page."""
        began = time.perf_counter()
        async with self._turn, asyncio.timeout(30):
            seat, command = next(self._coming)
            self._tapping.token = self._fight.tokens[seat]
            sending = self._tapping.ask(f"/api/tables/{self._fight.id}/commands", command)
            answer, *_ = await asyncio.gather(sending, *(self._follow(*d) for d in self._devices))
            took = time.perf_counter() - began
            self._revision = json.loads(unpacked(answer))["seq"]
        return took

    def check(self):
        for page in self.pages.values():
            assert f'data-revision="{self._revision}"' in unpacked(page).replace("\\", "")

    async def _follow(self, socket, http):
        self.pages[http.token] = await self._update(socket, http, self._fight.id, self._revision)


async def first_load(port, fight, seat=1):
    """A seat's page and all that it needs, with nothing cached: (seconds, bytes on the wire)."""
    http, began = Http(port, list(fight.tokens.values())[seat]), time.perf_counter()
    paths = [f"/t/{fight.id}"]
    for path in paths:
        text = unpacked(await http.ask(path))
        needs = [f"/{each}" for each in re.findall(r'(?:href|src)="(static/[^"]+)"', text)]
        needs += [urljoin(path, each) for each in re.findall(r'"(\./[\w/-]+\.js)"', text)]
        paths += [each for each in dict.fromkeys(needs) if each not in paths]
    http.close()
    return time.perf_counter() - began, http.received
