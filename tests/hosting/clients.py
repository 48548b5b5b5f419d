"""Programs that talk to a real server."""

import time

import httpx2

from tests.serving import HOST_KEY

_http = httpx2.Client(trust_env=False, timeout=60)


class Client:
    def __init__(self, server, token=HOST_KEY, table=None):
        self.server, self.token, self.table = server, token, table

    def request(self, method, path, key=None, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        headers |= {"Idempotency-Key": key} if key else {}
        return _http.request(method, self.server.url + path, headers=headers, **body)

    def gets(self, path=""):
        return self.request("GET", f"/api/tables/{self.table}{path}").raise_for_status()

    def hosts(self, game="epos"):
        """The GM of a new table."""
        made = self.request("POST", "/api/tables", json={"game": game, "name": "The Mill"})
        return Client(self.server, made.raise_for_status().json()["token"], made.json()["id"])

    def invites(self, name):
        joining = {"invite": self.gets().json()["invite"], "name": name}
        token = self.request("POST", "/api/join", json=joining).json()["token"]
        return Client(self.server, token, self.table)

    def through(self, server):
        return Client(server, self.token, self.table)

    def sends(self, type, key=None, **fields):
        path = f"/api/tables/{self.table}/commands"
        return self.request("POST", path, key, json={"type": type, **fields})

    @property
    def lines(self):
        """The whole story, page by page."""
        entries = page = self.gets("/story?limit=1000").json()["entries"]
        while len(page) == 1000:
            page = self.gets(f"/story?limit=1000&before={page[0]['seq']}").json()["entries"]
            entries = page + entries
        return [line for entry in entries for line in entry["lines"]]

    @property
    def said(self):
        return [line["text"] for line in self.lines if line["kind"] in ("speech", "narration")]


def eventually(look):
    for _ in range(1200):
        if found := look():
            return found
        time.sleep(0.05)
    raise TimeoutError("It never happened.")
