"""The `inglenook` command, rigged for a test: `python -m tests.rigged RIG,RIG serve …`."""

import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from unittest.mock import patch

from inglenook.cli import main
from inglenook.dice.sources import RandomDice
from inglenook.store import direct
from inglenook.table.campaigns import Campaigns
from inglenook.table.table import StoredTable

AT_THE_LOCK = "A command is at the lock."


def fixed_dice():
    """Every table throws the same faces, whatever was played on this server before it."""
    dice, table = defaultdict(lambda: RandomDice(seed=1)), Campaigns.table
    return patch.object(Campaigns, "table", lambda it, id: replace(table(it, id), dice=dice[id]))


def invented_games():
    from tests.all_games import installed

    return installed()


@contextmanager
def logged_locks():
    """Says when a command has done all that it can do while somebody else holds its table."""
    unlocked, submit, run = ContextVar("unlocked", default=False), StoredTable.submit, direct.run

    def watched(*given, **named):
        unlocked.set(True)
        return submit(*given, **named)

    def logged(connection, statement, *values):
        locks = statement.startswith(("BEGIN IMMEDIATE", "UPDATE", "INSERT"))
        if unlocked.get() and (locks or "FOR UPDATE" in statement):
            unlocked.set(False)
            print(AT_THE_LOCK, flush=True)
        return run(connection, statement, *values)

    with patch.object(StoredTable, "submit", watched), patch.object(direct, "run", logged):
        yield


if __name__ == "__main__":
    with ExitStack() as rigs:
        for name in sys.argv.pop(1).split(","):
            rigs.enter_context(globals()[name]())
        main()
