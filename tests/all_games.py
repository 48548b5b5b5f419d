"""Inglenook's games, and those that are invented for the tests."""

import tomllib
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from inglenook.games import GAMES, found_in

INVENTED = found_in("tests.games.invented")
EVERY_GAME = GAMES | INVENTED


@contextmanager
def installed():
    """As if the invented games' folders stood beside the others."""
    from inglenook.web import rendering

    # A new loader would have every template compiled again, so the one in use is added to.
    in_use = rendering.templates.loader.loaders[-1].mapping
    with patch.dict(GAMES, INVENTED), patch.dict(in_use, rendering._loader().loaders[-1].mapping):
        yield


def promises_of(game):
    """What a game's folder of tests states about it."""
    (path,) = (Path(__file__).parent / "games").glob(f"**/{game}/promises.toml")
    return tomllib.loads(path.read_text("utf-8"))
