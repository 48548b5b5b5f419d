"""The listening server, and callers who stall."""

import select
import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn

from inglenook import limits
from inglenook.web import server
from inglenook.web.site import Site
from tests.hosting.clients import eventually
from tests.serving import HOST_KEY

SAY = b'{"type": "say", "text": "Hello"}'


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
