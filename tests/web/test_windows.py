"""What the server must put up with on Windows."""

import asyncio
import mimetypes
import runpy
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest

from inglenook.web import server
from inglenook.web.site import Site
from tests.serving import HOST_KEY
from tests.web.visiting import visit


@pytest.mark.parametrize(
    ("file", "type"),
    [("js/main.js", "text/javascript"), ("css/base.css", "text/css"), ("icon.svg", "image/svg")],
)
def test_a_file_has_its_type_whatever_the_registry_says(evening, monkeypatch, file, type):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, "." + file.partition(".")[2], "text/plain")

    assert visit(evening).get(f"/static/{file}").headers["content-type"].startswith(type)


class Completions:
    """Stands in for Windows: the first caller has hung up by the time that it is accepted."""

    accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        accepted = self.loop.create_future()
        self.accepts += 1
        if self.accepts == 1:
            accepted.set_exception(OSError(22, "The network name is no longer available"))
        if self.accepts == 2:
            accepted.set_result((Mock(), "a phone"))
        return accepted

    def _stop_serving(self, listener):
        pass

    def select(self, timeout):
        return []

    def close(self):
        pass


def test_on_windows_a_caller_who_hangs_up_does_not_stop_the_listening(evening, monkeypatch):
    """The loop is Python's own, and only the system's completion port is a stand-in."""
    site = Site(evening.campaigns, HOST_KEY)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(asyncio, "IocpProactor", Completions, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
        module, _, factory = server.configured(site).loop.partition(":")
        loop = runpy.run_module(module)[factory]()
    served = loop.create_future()
    loop._make_socket_transport = lambda *_, extra, server: served.set_result(extra["peername"])

    async def serves(listener):
        listening = await loop.create_server(asyncio.Protocol, sock=listener)
        try:
            return await asyncio.wait_for(served, 5), listener.fileno() != -1
        finally:
            listening.close()

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(serves(server.listen("127.0.0.1", 0))) == ("a phone", True)
