"""An event loop for Windows that goes on listening when a caller hangs up too soon.

Python's own closes the listening socket for good when one connection is reset before it has been
accepted (CPython issue 93821). Its other loop is no way out, since that stops at 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

PAUSE = 0.01  # seconds, so that a fault which lasts does not take the whole processor


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._next_caller(listener))

    async def _next_caller(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(PAUSE)


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.ProactorEventLoop(_Proactor())
