"""Listening."""

import asyncio
import errno
import gc
import socket
import sys
import threading
from contextlib import suppress
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from inglenook import limits
from inglenook.errors import InglenookError
from inglenook.messages import verbatim
from inglenook.web.app import make_app
from inglenook.web.site import Site


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the links that we hand out are IPv4
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InglenookError(
                verbatim(
                    f"Port {port} is in use, perhaps by another Inglenook."
                    " Choose another with --port."
                )
            ) from None
        raise InglenookError(
            verbatim(f"Cannot listen on {host}, port {port}: {error.strerror}.")
        ) from None
    # asyncio sets this only on sockets of its own; without it, small answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Connection(H11Protocol):
    """uvicorn waits for ever for headers, and for the rest of a body that has been refused."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._listen()

    def data_received(self, data: bytes) -> None:
        self._heard = True
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._timer.cancel()  # a socket is pinged
        super().handle_websocket_upgrade(event)

    def _listen(self) -> None:
        self._heard = False
        self._timer = self.loop.call_later(limits.STALL, self._hang_up_if_silent)

    def _hang_up_if_silent(self) -> None:
        if self._heard or (self.cycle and not self.cycle.response_complete):
            self._listen()
        else:
            self.transport.close()


def configured(site: Site) -> uvicorn.Config:
    return uvicorn.Config(
        make_app(site),
        loop="inglenook.web.windows:new_loop" if sys.platform == "win32" else "auto",
        http=_Connection,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        ws_max_size=8192,  # pages say only what they have chosen
        ws_per_message_deflate=False,
    )


def serve(site: Site, listener: socket.socket) -> None:
    _allow_many_sockets()
    config = configured(site)
    if site.backups:  # a round that is cut short leaves only a draft, which a later one clears
        threading.Thread(target=site.backups.keep, daemon=True).start()
    # What is loaded by now stays, and would otherwise be searched for garbage again and again.
    gc.collect()
    gc.freeze()
    # A tap makes thousands of objects, but next to no garbage. A search would only hold it up.
    gc.set_threshold(200_000)
    uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, or fewer than 100 tables."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, most):  # macOS gives no more than the first
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
