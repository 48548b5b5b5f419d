"""Real server processes on SQLite, with clients on the same machine."""

import argparse
import asyncio
import os
import resource
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.table import crowds, disk, notebook, taps
from benchmarks.table.fights import GAMES_PLAYED
from benchmarks.table.sizes import BRIEF, FULL, SMALL

OF_EACH_GAME = {"tap": taps.new_table, "long": taps.long_table, "busy": crowds.busy_neighbour}
OF_THE_SERVER = {
    "many": crowds.many_tables,
    "edit": disk.edits,
    "backups": disk.backups,
    "notebook": notebook.large_notebook,
}
MEASURES = [*OF_EACH_GAME, *OF_THE_SERVER]


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.table", description=__doc__)
    option = parser.add_argument
    option("measures", nargs="*", help=f"some of {', '.join(MEASURES)}; by default, all")
    option("--game", choices=GAMES_PLAYED, help=f"only this one, in {', '.join(OF_EACH_GAME)}")
    option("--brief", dest="sizes", action="store_const", const=BRIEF, help="with fewer taps")
    option("--small", dest="sizes", action="store_const", const=SMALL, help="to see that it runs")
    given = parser.parse_args()
    if unknown := set(given.measures) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    return given


def runs_of(name, games):
    if name in OF_THE_SERVER:
        return [OF_THE_SERVER[name]]
    return [partial(OF_EACH_GAME[name], game=game) for game in games]


def main():
    given = arguments()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    os.environ["INGLENOOK_COMMAND_RATE"] = "100000"
    for name in given.measures or MEASURES:
        for run in runs_of(name, [given.game] if given.game else GAMES_PLAYED):
            # Not in /tmp, which may be held in memory, where a commit costs nothing.
            with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
                asyncio.run(run(Path(folder), given.sizes or FULL))


if __name__ == "__main__":
    main()
