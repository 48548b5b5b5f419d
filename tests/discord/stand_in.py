"""A stand-in for Discord's webhooks, on this machine's loopback only."""

import asyncio
import itertools
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

TOKEN = "the-webhooks_own-token"
HANG = "hang"
"""In place of an answer: the post is made, and nothing is said."""


class Heard(NamedTuple):
    method: str
    path: str
    body: dict


class StandIn(ThreadingHTTPServer):
    """`answers` are given first, each a status with perhaps a body and headers."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.webhook = f"{self.origin}/api/webhooks/1234/{TOKEN}"
        self.heard, self.answers, self.posts, self.headers = [], [], {}, {}
        self.ids, self.closing = map(str, itertools.count(1)), threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def channel(self):
        """What its readers see."""
        return "\n".join([*self.posts.values()])

    def take(self, method, path, body):
        id = urlsplit(path).path.partition("/messages/")[2] or next(self.ids)
        if method != "POST" and id not in self.posts:
            return 404, {"code": 10008}
        if method == "DELETE":
            del self.posts[id]
            return 204, None
        if not 0 < len(body["content"].strip().encode("utf-16-le")) <= 4000:
            return 400, {"code": 50035}
        self.posts[id] = body["content"]
        return (200, {"id": id}, self.headers) if "wait=true" in path else (204, None)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        discord, size = self.server, int(self.headers.get("content-length", 0))
        heard = Heard(self.command, self.path, json.loads(self.rfile.read(size) or "{}"))
        answer = discord.answers.pop(0) if discord.answers else None
        made = discord.take(*heard) if answer in (None, HANG) else answer
        discord.heard.append(heard)
        if answer == HANG:
            discord.closing.wait()
        else:
            self._answer(*made)

    do_PATCH = do_DELETE = do_GET = do_POST

    def _answer(self, status, body=None, headers=None):
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {**(headers or {}), "Content-Length": len(content)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def catches_up(site, table):
    """In a thread, since a browser test may have left its event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, site.poster.catch_up(table)).result()


def sends_all(site):
    """What a server does in the background, once."""
    for table in site.poster.due():
        catches_up(site, table)
