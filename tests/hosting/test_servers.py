"""What a host relies on: several servers on one database, and files and logs that keep secrets."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from websockets.sync.client import connect

from inglenook.store.database import Database
from inglenook.table.campaigns import Campaigns
from tests.hosting.clients import Client, eventually
from tests.serving import HOST_KEY, Server, together


def listening(client):
    url = f"{client.server.url.replace('http', 'ws')}/t/{client.table}/live"
    return connect(url, additional_headers={"Authorization": f"Bearer {client.token}"}, proxy=None)


def test_servers_that_start_together_agree_on_the_host_key(database_url):
    databases = [Database(database_url) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(lambda each: Campaigns(each).host_key(), databases))) == 1
    for each in databases:
        each.close()


def test_two_servers_started_at_the_same_moment_feed_one_table(tmp_path, database_url):
    options, no_key = ("--database", database_url), {"INGLENOOK_HOST_KEY": ""}
    servers = one, other = [Server(tmp_path / "data", *options, env=no_key) for _ in range(2)]
    with together(*servers):
        host_key = Campaigns(Database(database_url)).host_key()
        gm = Client(one, host_key).hosts()
        ann = gm.invites("Ann").through(other)

        with listening(ann) as socket, ThreadPoolExecutor(6) as pool:
            assert socket.recv(30) == "1"
            gm.sends("say", text="Welcome")
            eventually(lambda: socket.recv(30) == "2")

            # Each command goes to both servers at once, as when a proxy tries again.
            sent = [(ann.through(server), str(n)) for n in range(15) for server in servers]
            seqs = list(pool.map(lambda it: it[0].sends("say", it[1], text=it[1]).json(), sent))
            assert seqs[::2] == seqs[1::2]
            assert sorted(gm.said) == sorted(["Welcome", *map(str, range(15))])

            Client(other, host_key).request("POST", f"/api/tables/{gm.table}/delete")
            assert int(max(socket, key=int, default=17)) == 17  # and then the socket closes


def test_a_hosts_files_are_theirs_alone_and_no_key_reaches_the_log(tmp_path):
    server = Server(data := tmp_path / "data")
    with server:
        gm, doomed = Client(server).hosts(), Client(server).hosts()
        ann, invite = gm.invites("Ann"), gm.gets().json()["invite"]
        code = gm.request("POST", f"/api/tables/{gm.table}/seats/gm/rejoin").json()["code"]
        keys = [HOST_KEY, gm.token, doomed.token, ann.token, invite, code]
        for key in keys:  # in the right places and in wrong ones
            for path in ("/host", "/join", "/rejoin", "/api/join", f"/t/{key}?key={key}"):
                Client(server, key).request("POST", path, json={"key": key})
        with listening(ann) as socket:
            socket.send(ann.token)
        Client(server).request("POST", f"/api/tables/{doomed.table}/delete").raise_for_status()
    with server:
        eventually(lambda: list(data.glob("backups/*.inglenook")))
    export = ["export", gm.table, data / "mill.inglenook", "--data", data]
    subprocess.run([sys.executable, "-m", "inglenook", *export], check=True, umask=0)

    files = [data, *data.rglob("*")]
    assert sorted(each.suffix for each in files if each.is_file()) == [".db", *[".inglenook"] * 3]
    assert [each for each in files if each.stat().st_mode & 0o077] == []
    assert "is running" in server.log.read_text()
    assert [key for key in keys if key in server.log.read_text()] == []
