"""The games. Nothing outside this package, their templates and sheets asks which is played."""

from inglenook.engine.game import Game
from inglenook.engine.words import fold, match
from inglenook.games.buddies import BUDDIES
from inglenook.games.epos import EPOS

GAMES = {game.key: game for game in (BUDDIES, EPOS)}


def game_called(name: str) -> Game:
    titled = {fold(game.title): game for game in GAMES.values()}
    return titled.get(fold(name)) or GAMES[match(name, GAMES, "game")]
