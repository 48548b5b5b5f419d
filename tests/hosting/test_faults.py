"""Faults, against real processes."""

import itertools
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx2
import pytest

from tests.archives import unpacked
from tests.hosting.clients import Client, eventually
from tests.serving import HOST_KEY, Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


def test_whenever_the_server_is_killed_each_answered_command_is_there_once(tmp_path, database_url):
    random, over, answered = Random(1), threading.Event(), []

    def writes(player, character):
        """Like a page, it sends a command again until it is answered."""
        unanswered = 0
        for n in itertools.takewhile(lambda _: not over.is_set(), itertools.count()):
            for _ in range(3000):
                try:
                    answer = player.sends("damage", str(n), character=character, amount=1)
                    break
                except httpx2.TransportError:
                    unanswered += 1
                    time.sleep(0.02)
            answered.append((character, answer.raise_for_status().json()["seq"]))
        return unanswered

    fast = {"INGLENOOK_COMMAND_RATE": "10000"}
    with Server(tmp_path / "data", "--database", database_url, env=fast) as server:
        gm = Client(server).hosts()
        players = [gm.invites(name) for name in ("Ann", "Ben", "Cy")]
        for player, name in zip(players, ("Brand", "Ysa", "Hild"), strict=True):
            player.sends("take", name=name)
        start = gm.gets().json()
        with ThreadPoolExecutor() as pool:
            writers = pool.map(writes, players, start["characters"])
            try:
                for _ in range(2):
                    enough = len(answered) + 5
                    eventually(lambda enough=enough: len(answered) > enough)
                    time.sleep(random.uniform(0, 0.2))
                    server.kill()
                    server.start()
            finally:
                over.set()
        assert all(writers)
        end = gm.gets().json()

    seqs = sorted(seq for _, seq in answered)
    assert seqs == list(range(start["revision"] + 1, end["revision"] + 1))
    for id, character in end["characters"].items():
        assert character["sheet"]["wounds"] == sum(each == id for each, _ in answered)


def leave_room(server, size):
    """No file of the server's can grow past that size, as on a full disk."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_on_a_full_disk_a_command_fails_whole_and_play_resumes_when_there_is_room(server):
    gm, speech = Client(server).hosts(), "On and on. " * 1500 + "Done."
    gm.sends("say", text="Welcome")
    archive = gm.gets("/archive").content
    leave_room(server, (server.data / "inglenook.db").stat().st_size)
    refusals = [gm.sends("say", "long", text=speech)]
    leave_room(server, 1000)
    assert unpacked(gm.gets("/archive").content) == unpacked(archive)
    refusals += [Client(server).request("POST", "/api/archives", content=archive)]

    assert [each.status_code for each in refusals] == [503] * 2
    assert all("disk" in each.json()["message"] for each in refusals)
    assert Client(server).request("POST", f"/api/tables/{gm.table}/delete").is_error
    assert list(server.data.glob("deleted/*")) == []
    assert gm.said == ["Welcome"]

    leave_room(server, resource.RLIM_INFINITY)
    gm.sends("say", "long", text=speech)
    assert gm.said == ["Welcome", speech]


def test_play_resumes_when_postgresql_comes_back(tmp_path, postgres):
    with Server(tmp_path / "data", "--database", postgres.new_url()) as server:
        gm = Client(server).hosts()
        gm.sends("say", text="Before")
        postgres.crash()
        try:
            refusals = [gm.sends("say", "once", text="After"), gm.request("GET", "/health")]
        finally:
            postgres.start()
        gm.sends("say", "once", text="After")

        assert gm.said == ["Before", "After"]
    for refusal in refusals:
        assert refusal.status_code == 503
        assert refusal.json()["message"].startswith("The database cannot be used")
        assert postgres.password not in refusal.text + server.log.read_text()


def test_on_a_full_disk_the_host_still_opens_a_table_as_its_gm(server):
    with httpx2.Client(base_url=server.url, trust_env=False) as browser:
        gm = Client(server).hosts()
        gm.sends("say", text="A secret", audience="gm")
        browser.post("/join", json={"key": gm.gets().json()["invite"], "name": "Ann"})
        leave_room(server, 1000)
        assert gm.sends("say", text="No room").status_code == 503

        browser.post("/host", json={"key": HOST_KEY})
        page = browser.post(f"/tables/{gm.table}/gm").raise_for_status().json()["go"]
        assert "A secret" in browser.get(f"/{page}").text
