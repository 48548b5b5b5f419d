"""A real `inglenook serve`, on this machine's loopback only."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx2

HOST_KEY = "the-host-key"
ROOT = Path(__file__).parents[1]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`rigs` names functions of tests/rigged.py. Without any, it is the command as shipped."""

    def __init__(self, data, *options, env=(), rigs=()):
        self.data, self.port = data, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        program = ["tests.rigged", ",".join(rigs)] if rigs else ["inglenook"]
        self._command = [sys.executable, "-m", *program, "serve", "--host", "127.0.0.1"]
        self._command += ["--port", str(self.port), "--data", str(data), *options]
        self._env = os.environ | {"INGLENOOK_HOST_KEY": HOST_KEY} | dict(env)
        if rigs:
            self._env["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT / "src", ROOT]))
        self.log = data.parent / f"{data.name}-{self.port}.log"

    def start(self):
        self.launch()
        return self.awaited()

    def launch(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, env=self._env, stdout=log, stderr=log)

    def awaited(self):
        with httpx2.Client(trust_env=False) as client:
            for _ in range(600):
                assert self.process.poll() is None, self.log.read_text()
                try:
                    client.get(f"{self.url}/health").raise_for_status()
                    return self
                except httpx2.TransportError:
                    time.sleep(0.05)
        raise TimeoutError("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


@contextmanager
def together(*servers):
    """Starts them all at the same moment."""
    with ExitStack() as running:
        for server in servers:
            server.launch()
            running.push(server)
        yield [server.awaited() for server in servers]
