"""Listening."""

import errno
import gc
import socket
import sys
import threading
from contextlib import suppress

import uvicorn

from inglenook.errors import InglenookError
from inglenook.web.app import make_app
from inglenook.web.site import Site


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InglenookError(
                f"Port {port} is in use, perhaps by another Inglenook. Choose another with --port."
            ) from None
        raise InglenookError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # asyncio sets this only on sockets of its own; without it, small answers wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(site: Site, listener: socket.socket) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        make_app(site),
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        ws_max_size=1024,  # pages say nothing on the socket
        ws_per_message_deflate=False,
    )
    if site.backups:  # a round that is cut short leaves only a draft, which a later one clears
        threading.Thread(target=site.backups.keep, daemon=True).start()
    # What is loaded by now stays, and would otherwise be searched for garbage again and again.
    gc.freeze()
    gc.set_threshold(10_000)
    uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, or fewer than 100 tables."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (10_240, most):  # macOS gives no more than the first
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
