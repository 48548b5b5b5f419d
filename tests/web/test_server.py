"""The listening server: callers who stall or hang up, a full disk, and Windows."""

import asyncio
import mimetypes
import resource
import runpy
import select
import socket
import sys
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import ExitStack
from unittest.mock import Mock

import httpx2
import pytest
import uvicorn

from inglenook import limits
from inglenook.web import server
from inglenook.web.site import Site
from tests.hosting.clients import Client, eventually
from tests.playing import Evening
from tests.serving import HOST_KEY, Server
from tests.web.visiting import visit

SAY = b'{"type": "say", "text": "Hello"}'


@pytest.fixture
def evening():
    return Evening("epos")


@pytest.fixture
def calls(evening):
    """Opens a connection to a real server, and sends the start of a POST."""

    def call(path="", token=evening.gm.token, length=1_000_000):
        caller = callers.enter_context(socket.create_connection(listener.getsockname(), 20))
        head = (
            f"POST /api/tables/{evening.table.id}/{path} HTTP/1.1\r\nHost: table.test\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n"
        )
        caller.sendall(head.encode() if path else b"")
        return caller

    running = uvicorn.Server(server.configured(Site(evening.campaigns, HOST_KEY)))
    with server.listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        eventually(lambda: running.started)
        with ExitStack() as callers:
            yield call
        running.should_exit = True
        thread.join()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "STALL", 0.3)


def until_hung_up(caller):
    return b"".join(iter(lambda: caller.recv(4096), b"")).decode()


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("path", ["pictures", "commands", "characters"])
def test_a_stalled_body_is_told_so_and_hung_up_on(calls, path):
    caller = calls(path)
    caller.sendall(b" " * 100_000)
    answer = until_hung_up(caller)

    assert answer.startswith("HTTP/1.1 408")
    assert "The request stalled" in answer


@pytest.mark.usefixtures("impatient")
def test_a_trickle_keeps_no_request_alive(calls):
    caller = calls("pictures")

    def is_given_up():
        try:
            caller.sendall(b" ")
        except ConnectionError:
            return True

    assert eventually(is_given_up)


def test_an_upload_that_keeps_coming_may_take_as_long_as_it_needs(calls, monkeypatch):
    monkeypatch.setattr(limits, "STALL", 1)
    parts = [b" " * 10_000] * 30 + [SAY]
    caller = calls("commands", length=sum(map(len, parts)))
    eventually(lambda: caller.sendall(parts.pop(0)) or not parts)

    assert caller.recv(12) == b"HTTP/1.1 200"


@pytest.mark.usefixtures("impatient")
def test_silence_before_a_request_or_after_its_refusal_is_hung_up_on(calls):
    silent, refused = calls(), calls("pictures", token="wrong")
    assert refused.recv(12) == b"HTTP/1.1 401"
    refused.sendall(b"the picture begins")

    assert until_hung_up(silent) == ""
    assert "no seat" in until_hung_up(refused)


def test_of_too_many_uploads_one_gives_way_and_nobody_is_locked_out(calls, evening):
    anns = calls("commands", evening.joins("Ann").token, len(SAY))
    stalled = [calls("pictures") for _ in range(17)]
    [first], _, _ = select.select(stalled, [], [], 20)
    assert until_hung_up(first).startswith("HTTP/1.1 408")

    for caller in (anns, calls("commands", length=len(SAY))):
        caller.sendall(SAY)
        assert caller.recv(12) == b"HTTP/1.1 200"


def test_on_a_full_disk_the_host_still_opens_a_table_as_its_gm(tmp_path):
    with Server(tmp_path / "data") as real, httpx2.Client(trust_env=False) as browser:
        gm = Client(real).hosts()
        gm.sends("say", text="A secret", audience="gm")
        browser.post(f"{real.url}/join", json={"key": gm.gets().json()["invite"], "name": "Ann"})
        resource.prlimit(real.process.pid, resource.RLIMIT_FSIZE, (1000, resource.RLIM_INFINITY))
        assert gm.sends("say", text="No room").status_code == 503

        browser.post(f"{real.url}/host", json={"key": HOST_KEY})
        page = browser.post(f"{real.url}/tables/{gm.table}/gm").raise_for_status().json()["go"]
        assert "A secret" in browser.get(f"{real.url}/{page}").text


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
