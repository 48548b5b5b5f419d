"""Dice, side by side with d20, dyce and icepool: `python -m benchmarks.dice`.

It needs the `bench` extra. The sides take turns, and each is given its best time.
"""

import subprocess
import sys
import sysconfig
import timeit
from functools import partial
from itertools import accumulate
from pathlib import Path

import d20
import dyce
import icepool
from dyce.h import aggregate_weighted

from inglenook.dice import open_odds
from inglenook.dice.notation import roll
from inglenook.dice.sources import RandomDice

ERROR = 1e-12
TOTALS = range(-140, 141)  # every total and every lead with a chance above ERROR
NEEDED = [difficulty - skill for difficulty in range(21) for skill in range(11)]


def race(jobs, *, rounds=15, calls=1):
    """Each job's best seconds a call."""
    times = [[timeit.timeit(job, number=calls) / calls for job in jobs] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def our_open_odds():
    return (
        [open_odds.chance(total) for total in TOTALS],
        [open_odds.opposed_chance(lead) for lead in TOTALS],
        [open_odds.at_least(total) for total in NEEDED],
    )


def icepool_open_odds(depth):
    die = icepool.Die(range(2, 10))
    for _ in range(depth):
        die = icepool.Die([-die, *range(2, 10), die + 10])
    return as_chances(die, die - die)


def dyce_open_odds(depth):
    die = last = dyce.H(dict.fromkeys(range(2, 10), 1))
    for _ in range(depth):
        die = aggregate_weighted([(-die, 1), (last, 8), (die + 10, 1)])
    return as_chances(die, die - die)


def as_chances(single, opposed):
    """A peer's counts, in the shape of `our_open_odds`."""
    single, opposed = dict(single.items()), dict(opposed.items())
    ways, opposed_ways = sum(single.values()), sum(opposed.values())
    downwards = range(max(single), min(NEEDED) - 1, -1)
    counts = accumulate(single.get(total, 0) for total in downwards)
    at_least = dict(zip(downwards, counts, strict=True))
    return (
        [single.get(total, 0) / ways for total in TOTALS],
        [opposed.get(lead, 0) / opposed_ways for lead in TOTALS],
        [at_least.get(total, 0) / ways for total in NEEDED],
    )


def least_depth(peer):
    """The fewest further throws with which a peer agrees with us, so that it does no extra work."""
    for depth in range(30):
        parts = zip(our_open_odds(), peer(depth), strict=True)
        if all(abs(a - b) <= ERROR for part in parts for a, b in zip(*part, strict=True)):
            return depth
    sys.exit(f"{peer.__name__} never agrees with the closed form.")


def open_d10():
    peers = [partial(peer, least_depth(peer)) for peer in (icepool_open_odds, dyce_open_odds)]
    ours, *theirs = race([our_open_odds, *peers], rounds=40)
    print("Open d10: distribution, opposed distribution and 21 x 11 test odds, to 1e-12, uncached")
    print(
        f"  Inglenook {ours * 1e3:.2f} ms, icepool {theirs[0] * 1e3:.1f} ms, "
        f"dyce {theirs[1] * 1e3:.1f} ms: {min(theirs) / ours:.0f} times as fast (target: 50)"
    )


def rolling():
    dice = RandomDice(seed=1)
    print("Rolling, both on a Mersenne Twister; both cache their parses")
    for text in ("1d20+5", "4d6kh3", "8d6"):
        jobs = [lambda text=text: roll(text, dice).total, lambda text=text: d20.roll(text).total]
        ours, theirs = race(jobs, calls=2_000)
        print(
            f"  {text}: Inglenook {ours * 1e6:.1f} us, d20 {theirs * 1e6:.1f} us: "
            f"{theirs / ours:.2f} times as fast (target: 1)"
        )


def start_up():
    commands = [
        [Path(sysconfig.get_path("scripts")) / "inglenook", "roll", "open"],
        [sys.executable, "-c", "import d20; d20.roll('1d10')"],
    ]
    run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    ours, theirs = race([partial(run, command) for command in commands])
    print("Whole process: `inglenook roll open`, and Python rolling 1d10 with d20")
    print(
        f"  Inglenook {ours * 1e3:.0f} ms, d20 {theirs * 1e3:.0f} ms: "
        f"{ours / theirs:.2f} times as long (target: at most 2)"
    )


def main():
    open_d10()
    rolling()
    start_up()


if __name__ == "__main__":
    main()
