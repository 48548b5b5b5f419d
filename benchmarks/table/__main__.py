"""Real server processes on SQLite, with clients on the same machine. The sides take turns."""

import asyncio
import os
import re
import resource
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.table.clients import Party, first_load
from benchmarks.table.fights import copies, lengthen, new_fight
from inglenook.cli.storage import open_campaigns
from inglenook.games import GAMES
from inglenook.table.archives.backups import Backups

TAPS, LOADS, LONG_STORY = 216, 40, 100_000
TABLES, RATE, SECONDS = 200, 20, 30


class Process:
    def __init__(self, pid, port):
        self._proc, self.port = Path(f"/proc/{pid}"), port

    @property
    def cpu(self):
        """Seconds used so far."""
        ticks = (self._proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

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


def inglenook(campaigns, folder):
    Backups(campaigns, folder).make()  # or else the server would begin with that
    return running("inglenook", "serve", "--host", "127.0.0.1", "--data", folder, "--port")


def bare(folder, parties):
    for party in parties:
        party.check()
        for token, page in party.pages.items():
            (folder / f"{token}.page").write_bytes(page)
    return running("benchmarks.table.bare", folder)


async def seat(stack, server, fights):
    return [await stack.enter_async_context(Party(server.port, each).seated()) for each in fights]


async def one_table(folder, game):
    campaigns = open_campaigns(folder, None)
    new = new_fight(campaigns, game)
    [long] = copies(campaigns, new, 1)
    lengthen(campaigns, long, LONG_STORY)
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(campaigns, folder))
        parties = await seat(stack, ours, [new, long])
        for party in parties * 4:
            await party.tap()
        theirs = stack.enter_context(bare(folder, parties))
        parties += await seat(stack, theirs, [new])
        our_cpu, their_cpu = ours.cpu, theirs.cpu
        taps = [[await party.tap() for party in parties] for _ in range(TAPS)]
        our_cpu, their_cpu = (ours.cpu - our_cpu) / 2, theirs.cpu - their_cpu
        loads = [[await first_load(ours.port, each) for each in (new, long)] for _ in range(LOADS)]
        for party in parties[:2]:
            party.check()
    tap, long_tap, bare_tap = (1e3 * median(side) for side in zip(*taps, strict=True))
    load, long_load = (1e3 * median(each[side][0] for each in loads) for side in (0, 1))
    print(
        f"{GAMES[game].title}: medians of {TAPS} taps and {LOADS} loads\n"
        f"  A tap until the last of six clients has its page: {tap:.1f} ms, baseline "
        f"{bare_tap:.1f} ms: {tap / bare_tap:.1f} times (target: at most 5; aim: 50 ms)\n"
        f"    Server CPU a tap: {1e3 * our_cpu / TAPS:.1f} ms, "
        f"baseline {1e3 * their_cpu / TAPS:.1f} ms\n"
        f"  With {LONG_STORY:,} entries: a tap {long_tap:.1f} ms, {long_tap / tap:.2f} times; "
        f"first load {long_load:.1f} ms, {long_load / load:.2f} times (target: at most 1.2)\n"
        f"  A player's first load: {loads[-1][0][1] / 1e3:.1f} KB on the wire (target: under 100)"
    )


async def crowd(name, server, parties, rate):
    """Taps come at random moments and tables, whether or not earlier ones have been answered."""

    async def tap(party, at):
        await asyncio.sleep(at)
        await party.tap()
        return time.perf_counter() - began - at

    random, cpu, began = Random(1), server.cpu, time.perf_counter()
    due = [(random.choice(parties), random.uniform(0, SECONDS)) for _ in range(rate * SECONDS)]
    results = await asyncio.gather(*(tap(*each) for each in due), return_exceptions=True)
    times = [1e3 * each for each in results if isinstance(each, float)]
    print(
        f"  {name}, {rate} a second: {len(results) - len(times)} errors in {len(due)} taps, "
        f"median {median(times):.0f} ms, 99% within {quantiles(times, n=100)[-1]:.0f} ms, "
        f"{server.peak_mb:.0f} MB at most, {1e3 * (server.cpu - cpu) / len(due):.0f} ms CPU a tap"
    )


async def many_tables(folder):
    campaigns = open_campaigns(folder, None)
    each = TABLES // len(GAMES)
    fights = [
        fight for game in GAMES for fight in copies(campaigns, new_fight(campaigns, game), each)
    ]
    print(
        f"{TABLES} tables of six clients, {RATE} commands a second, one process "
        "(target: no errors, 99% within 250 ms, under 250 MB)"
    )
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(campaigns, folder))
        parties = await seat(stack, ours, fights)
        for party in parties:
            await party.tap()
        for rate in (RATE // 2, RATE):
            await crowd("Inglenook", ours, parties, rate)
    async with AsyncExitStack() as stack:
        theirs = stack.enter_context(bare(folder, parties))
        await crowd("Baseline", theirs, await seat(stack, theirs, fights), RATE)


def main():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.environ["INGLENOOK_COMMAND_RATE"] = "100000"
    for part in sys.argv[1:] or [*GAMES, "many"]:
        # Not in /tmp, which may be held in memory, where a commit costs nothing.
        with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
            asyncio.run(
                many_tables(Path(folder)) if part == "many" else one_table(Path(folder), part)
            )


if __name__ == "__main__":
    main()
