"""What one tap and one first load cost, with nothing else going on. The sides take turns."""

from contextlib import AsyncExitStack
from statistics import mean, median
from typing import NamedTuple

from benchmarks.table.clients import first_load
from benchmarks.table.fights import copies, lengthen, new_fight
from benchmarks.table.long_campaign import described, long_campaign
from benchmarks.table.servers import bare, inglenook, keep_pages, seat
from inglenook.cli.storage import open_campaigns
from inglenook.games import GAMES


async def new_table(folder, sizes, game):
    """A new table takes turns with the baseline, and with a table whose story is long."""
    campaigns = open_campaigns(folder, None)
    new = new_fight(campaigns, game)
    [long] = copies(campaigns, new, 1)
    long = lengthen(campaigns, long, sizes.entries)
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(folder))
        parties = await seat(stack, ours, [new, long])
        for party in parties * 4:
            await party.tap()
        keep_pages(folder, parties)
        theirs = stack.enter_context(bare(folder))
        parties += await seat(stack, theirs, [new], baseline=True)
        our_cpu, their_cpu = ours.cpu, theirs.cpu
        taps = [[await party.tap() for party in parties] for _ in range(sizes.taps)]
        our_cpu, their_cpu = (ours.cpu - our_cpu) / 2, theirs.cpu - their_cpu
        loads = [
            [await first_load(ours.port, each) for each in (new, long)] for _ in range(sizes.loads)
        ]
        for party in parties[:2]:
            party.check()
    tap, long_tap, bare_tap = (1e3 * median(side) for side in zip(*taps, strict=True))
    load, long_load = (1e3 * median(each[side][0] for each in loads) for side in (0, 1))
    print(
        f"{GAMES[game].title}: medians of {sizes.taps} taps and {sizes.loads} loads\n"
        f"  A tap until the last of six clients has its page: {tap:.1f} ms, baseline "
        f"{bare_tap:.1f} ms: {tap / bare_tap:.1f} times (target: at most 5; aim: 50 ms)\n"
        f"    Server CPU a tap: {1e3 * our_cpu / sizes.taps:.1f} ms, "
        f"baseline {1e3 * their_cpu / sizes.taps:.1f} ms\n"
        f"  With {sizes.entries:,} entries: a tap {long_tap:.1f} ms, {long_tap / tap:.2f} times; "
        f"first load {long_load:.1f} ms, {long_load / load:.2f} times (target: at most 1.2)\n"
        f"  A player's first load: {loads[-1][0][1] / 1e3:.1f} KB on the wire (target: under 150)"
    )


class Cost(NamedTuple):
    ms: float
    cpu_ms: float
    written: float


async def _cost_of_a_tap(server, party):
    cpu, written = server.cpu, server.written
    took = await party.tap()
    return Cost(1e3 * took, 1e3 * (server.cpu - cpu), server.written - written)


def _usual(costs):
    """Processor time is counted in ticks that are longer than a tap, so it takes a mean."""
    ms, cpu_ms, written = zip(*costs, strict=True)
    return Cost(median(ms), mean(cpu_ms), mean(written))


async def _usual_loads(server, fights, count, seat):
    loads = [[await first_load(server.port, each, seat) for each in fights] for _ in range(count)]
    return [1e3 * median(took for took, _ in side) for side in zip(*loads, strict=True)]


def _times(long, new):
    return f"{long / new:.2f} times" if new else "too little to compare"


async def long_table(folder, sizes, game):
    """A long campaign takes turns with a new table."""
    campaigns = open_campaigns(folder, None)
    new = new_fight(campaigns, game)
    fights = [new, long_campaign(campaigns, new, sizes)]
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(inglenook(folder))
        parties = await seat(stack, ours, fights)
        for party in parties * 4:
            await party.tap()
        taps = [[await _cost_of_a_tap(ours, each) for each in parties] for _ in range(sizes.taps)]
        loads = {
            who: await _usual_loads(ours, fights, sizes.loads, seat)
            for who, seat in [("A player's", 1), ("The GM's", 0)]
        }
        for party in parties:
            party.check()
    new, long = map(_usual, zip(*taps, strict=True))
    print(
        f"{GAMES[game].title}, in a long campaign: {described(sizes)}\n"
        f"  A tap: {long.ms:.1f} ms, a new table's {new.ms:.1f} ms: {_times(long.ms, new.ms)} "
        "(target: at most 1.2)\n"
        f"    Server CPU a tap: {long.cpu_ms:.1f} ms, a new table's {new.cpu_ms:.1f} ms: "
        f"{_times(long.cpu_ms, new.cpu_ms)}\n"
        f"  Bytes written for a tap: {long.written / 1e3:,.0f} KB, a new table's "
        f"{new.written / 1e3:,.0f} KB: {_times(long.written, new.written)} (target: at most 2)"
    )
    for who, (new_load, long_load) in loads.items():
        print(
            f"  {who} first load: {long_load:.1f} ms, a new table's {new_load:.1f} ms: "
            f"{_times(long_load, new_load)} (target: at most 1.2)"
        )
