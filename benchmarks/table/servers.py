"""Servers run in processes of their own, and /proc says what they have used."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.table.clients import Party


class Process:
    def __init__(self, pid, port):
        self._proc, self.port = Path(f"/proc/{pid}"), port

    @property
    def cpu(self):
        """Seconds used so far."""
        ticks = (self._proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    @property
    def written(self):
        """Bytes sent to the disk so far."""
        return int(re.search(r"\bwrite_bytes: (\d+)", (self._proc / "io").read_text())[1])

    @property
    def peak_mb(self):
        return int(re.search(r"VmHWM:\s*(\d+)", (self._proc / "status").read_text())[1]) / 1024


@contextmanager
def running(*command):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    process = subprocess.Popen([sys.executable, "-m", *command, str(port)], stdout=subprocess.PIPE)
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield Process(process.pid, port)
    finally:
        process.kill()
        process.wait()


def inglenook(folder):
    return running(
        "benchmarks.table.serving", "serve", "--host", "127.0.0.1", "--data", folder, "--port"
    )


def keep_pages(folder, parties):
    """The baseline will send these very bytes."""
    for party in parties:
        party.check()
        for token, page in party.pages.items():
            (folder / f"{token}.page").write_bytes(page)


def bare(folder):
    return running("benchmarks.table.bare", folder)


async def seat(stack, server, fights, *, baseline=False):
    parties = [Party(server.port, each, baseline=baseline) for each in fights]
    return [await stack.enter_async_context(party.seated()) for party in parties]
