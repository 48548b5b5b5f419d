"""Odds as a bar chart that fits a terminal, however wide their range."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, count
from math import gcd
from typing import NamedTuple

from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from inglenook.cli.output import plain
from inglenook.dice.odds import Odds

_ROWS = 40
_TAIL = 0.01  # so much at either end may be gathered into one row
_WIDTH = 88


class ChartRow(NamedTuple):
    label: str
    low: int
    chance: float


def draw(odds: Odds, target: int | None) -> None:
    """Print the chart, with the totals that reach the target picked out."""
    console = Console(highlight=False)
    comment = f"  # {plain(odds.comment)}" if odds.comment else ""
    mean = f"{odds.mean:,.2f}".rstrip("0").rstrip(".")
    console.print(Text.assemble((odds.read_as, "bold"), (comment, "dim"), f"\nMean {mean}\n"))
    console.print(_table(odds, target, console), width=min(console.width, _WIDTH))
    if target is not None:
        chance = _percent(odds.at_least(target))
        console.print(Text.assemble(f"\nAt least {target}: ", (chance, "bold")))


def _table(odds: Odds, target: int | None, console: Console) -> Table:
    table = Table(box=None, header_style="dim", expand=True, pad_edge=False)
    for heading in ("total", "chance", "at least"):
        table.add_column(heading, justify="right", overflow="fold")
    table.add_column(ratio=1)
    rows = _rows(odds, target)
    peak = max(row.chance for row in rows)
    for row in rows:
        colour = "dark_orange" if target is None or row.low >= target else "grey50"
        bar = (
            Text("#" * round(40 * row.chance / peak), colour, no_wrap=True, overflow="crop")
            if console.options.ascii_only
            else Bar(peak, 0, row.chance, color=colour)
        )
        table.add_row(row.label, _percent(row.chance), _percent(odds.at_least(row.low)), bar)
    return table


def _rows(odds: Odds, target: int | None) -> list[ChartRow]:
    """A row for each total if they fit; otherwise for each band, with the thin ends gathered."""
    totals = list(odds.chances)
    if len(totals) <= _ROWS:
        return [ChartRow(str(total), total, chance) for total, chance in odds.chances.items()]
    below = [0.0, *accumulate(odds.chances.values())]

    def chance(start: int, stop: int) -> float:
        return sum(odds.chances[total] for total in totals[start:stop])

    # Bands are counted in the formula's own steps, so that those of 5*d100 hold equally many.
    step = gcd(*(total - totals[0] for total in totals))
    low, high = (totals[bisect_left(below, share) - 1] for share in (_TAIL, 1 - _TAIL))
    width = step * _band((high - low) // step)
    if totals[-1] - totals[0] < width * (_ROWS - 1):
        low, high = totals[0], totals[-1]
    edge = 1 if target is None else target
    edge += (totals[0] - edge) % step  # a band begins here

    rows = []
    first = low - (low - edge) % width
    if start := bisect_left(totals, first):
        rows.append(ChartRow(f"under {first}", totals[0], chance(0, start)))
    for band in range(first, high + 1, width):
        stop = bisect_left(totals, band + width)
        ends = max(band, totals[0]), min(band + width - step, totals[-1])
        label = " to ".join(map(str, dict.fromkeys(ends)))
        rows.append(ChartRow(label, band, chance(start, stop)))
        start = stop
    if start < len(totals):
        rows.append(ChartRow(f"over {ends[1]}", totals[start], chance(start, len(totals))))
    return rows


def _band(span: int) -> int:
    """The narrowest of 1, 2, 5, 10, 20 and so on that leaves rows to spare for the two ends."""
    widths: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(width for width in widths if span < width * (_ROWS - 3))


def _percent(chance: float) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text := f"{chance:.2%}", text)
