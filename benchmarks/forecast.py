"""The forecast, four against four: `python -m benchmarks.forecast`.

It times the whole of `inglenook.forecast`, from reading the file to the last count.
"""

import timeit
from functools import partial
from pathlib import Path

import inglenook

EXAMPLES = Path(__file__).parents[1] / "examples"
FIGHTS = 10_000


def main():
    print(f"Forecast: {FIGHTS:,} fights of four against four, the best of 5 runs")
    for game in ("epos", "buddies"):
        job = partial(inglenook.forecast, EXAMPLES / game / "encounter.toml", fights=FIGHTS, seed=1)
        result = job()
        assert [each.side for each in result.fighters] == ["party"] * 4 + ["foes"] * 4
        seconds = min(timeit.repeat(job, number=1, repeat=5))
        print(
            f"  {game}: {seconds:.2f} s, at {result.mean_rounds:.1f} rounds a fight (target: 2 s)"
        )


if __name__ == "__main__":
    main()
