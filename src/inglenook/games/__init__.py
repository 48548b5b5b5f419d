"""The games. Each is a folder here, and nothing outside it asks which game is played."""

import importlib
import pkgutil

from inglenook.engine.game import AnyGame
from inglenook.engine.game_checks import checked
from inglenook.engine.words import fold, match
from inglenook.messages import _


def found_in(package: str) -> dict[str, AnyGame]:
    """Each folder of a package is a game, which its `__init__.py` calls `GAME`."""
    folders = pkgutil.iter_modules(importlib.import_module(package).__path__)
    return {it.name: checked(importlib.import_module(f"{package}.{it.name}")) for it in folders}


GAMES = found_in(__name__)


def game_called(name: str) -> AnyGame:
    titled = {fold(game.title): game for game in GAMES.values()}
    return (
        titled.get(fold(name)) or GAMES[match(name, GAMES, _("There is no game called “{name}”."))]
    )


def table_name(game: str, name: str) -> str:
    """In the reader's language, for as long as a table is called after the game's adventure."""
    return GAMES[game].box.read_table_name(name) if game in GAMES else name
