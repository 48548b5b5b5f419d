import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.browser.devices")

pytest_plugins = ["tests.databases"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Programs that the tests start run this checkout's source.
os.environ["PYTHONPATH"] = str(Path(__file__).parents[1] / "src")


# These play long random evenings, and take a third of the time of all that needs no server.
LONG = {
    "test_languages",
    "test_evenings",
    "test_random_evenings",
    "test_nonsense",
    "test_offers",
    "test_secrets",
}


def pytest_itemcollected(item):
    if needs_a_browser_or_server(item) or item.path.stem in LONG:
        item.add_marker("slow")


def needs_a_browser_or_server(test):
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        test.path.is_relative_to(Path(__file__).parent / "hosting")
        or hasattr(test.module, "Server")
        or {"browser", "postgres"} & set(test.fixturenames)
        or "postgresql" in parameters
    )
