"""Opening a file of either game."""

from os import PathLike
from pathlib import Path

from inglenook.engine import files
from inglenook.engine.game import AnyGame
from inglenook.engine.model import Values
from inglenook.engine.rule_files import read_rules
from inglenook.engine.state import HouseRules
from inglenook.games import game_called

File = str | PathLike[str]


def opened(file: File) -> tuple[AnyGame, Values]:
    """The game that a file is for, and its other keys."""
    with files.at(file):
        document = files.load(Path(file))
        game = game_called(files.game_of(document))
        return game, files.for_game(document, game.key, game.title)


def house_rules(game: AnyGame, file: File | None) -> HouseRules:
    if file is None:
        return game.rules()
    with files.at(file):
        return read_rules(game, files.for_game(files.load(Path(file)), game.key, game.title))
