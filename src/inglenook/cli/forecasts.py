"""`inglenook forecast`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from inglenook.cli.characters import Rules
from inglenook.cli.output import AsJson, Seed, plain, say_json

if TYPE_CHECKING:
    from inglenook.engine.forecast import Forecast

EncounterFile = Annotated[Path, typer.Argument(metavar="FILE", help="An encounter, in TOML.")]
Fights = Annotated[
    int | None,
    typer.Option(metavar="N", help="How many to play: by default 10,000, or fewer for a crowd."),
]

_PATIENCE = 0.5  # seconds before a progress bar is worth showing


def forecast(
    file: EncounterFile,
    fights: Fights = None,
    seed: Seed = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Play a fight many times, and say how it tends to go."""
    from inglenook.library.forecasts import forecast

    with _progress_bar() as progress:
        result = forecast(file, fights=fights, seed=seed, rules=rules, progress=progress)
    if as_json:
        say_json(result.as_view())
    else:
        _draw(result)


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False)
    task, due = bar.add_task("Fighting"), time.monotonic() + _PATIENCE

    def show(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + 0.1
            bar.update(task, completed=done, total=total)
            bar.start()
            bar.refresh()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()


def _draw(result: "Forecast") -> None:
    from rich.bar import Bar
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(highlight=False, markup=False)
    console.width = min(console.width, 88)
    wins = (f"The party wins {result.party_wins:.1%}", "bold")
    console.print(Text.assemble(wins, f" of {result.fights:,} fights (± {result.margin:.1%})."))
    if result.undecided:
        console.print(f"Neither side wins {result.undecided:.1%}.")
    least, most = result.usual_rounds
    usually = f"{least} to {most}" if least < most else least
    console.print(f"A fight lasts {result.mean_rounds:.1f} rounds on average, mostly {usually}.")
    console.print(f"The whole party is left standing in {result.nobody_down:.1%}.\n")
    table = Table("", "side", "goes down", "", box=None, pad_edge=False, header_style="dim")
    table.columns[0].overflow, table.columns[2].justify = "fold", "right"
    for name, side, share in result.fighters:
        bar = Bar(1, 0, share, width=30, color="red" if side == "party" else "default")
        drawn = "#" * round(30 * share) if console.options.ascii_only else bar
        table.add_row(Text(plain(name)), side, f"{share:.1%}", drawn)
    console.print(table)
    console.print(f"\n{result.tactics}", style="dim")
