import compileall
import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.browser.devices", "tests.browser.rooms")

pytest_plugins = ["tests.databases", "tests.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Programs that the tests start run this checkout's source. It is compiled here once, or each of
# them would do it again wherever Python is told to write no bytecode.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1] / "src")
compileall.compile_dir(os.environ["PYTHONPATH"], quiet=2)


# These play long random evenings, try every command, or work through large files.
LONG = [
    "campaign/test_largest_files.py",
    "campaign/test_picture*.py",
    "dice/test_odds.py",
    "games/*/test_*evenings.py",
    "games/*/test_forecast.py",
    "games/*/test_pages.py",
    "promises/test_keeping.py",
    "promises/test_languages.py",
    "promises/test_limits.py",
    "promises/test_neighbours.py",
    "promises/test_nonsense.py",
    "promises/test_offers.py",
    "promises/test_permissions.py",
    "promises/test_secrets.py",
    "promises/test_updates.py",
    "table/test_backup*.py",
    "table/test_snapshots.py",
    "vaults/test_exporting.py",
    "web/test_archives.py",
    "web/test_server.py",
    "web/test_slow_work.py",
]


def pytest_collection_finish():
    """As in the server, what is loaded by now is not searched for garbage again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


def pytest_itemcollected(item):
    if needs_a_browser_or_server(item) or any(map(item.path.match, LONG)):
        item.add_marker("slow")


def needs_a_browser_or_server(test):
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        test.path.is_relative_to(Path(__file__).parent / "hosting")
        or hasattr(test.module, "Server")
        or {"browser", "postgres"} & set(test.fixturenames)
        or "postgresql" in parameters
    )
