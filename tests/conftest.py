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
