"""Which commands a game's table takes, and reading one."""

from collections.abc import Mapping
from functools import cache

from inglenook.engine.command import Command
from inglenook.engine.commands import COMMANDS
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import TableSeat
from inglenook.engine.words import match
from inglenook.games import GAMES
from inglenook.messages import _
from inglenook.table.undo import Correct, Undo


@cache
def commands_of(game: str) -> dict[str, type[Command]]:
    every: list[type[Command]] = [*COMMANDS, Undo, Correct, *GAMES[game].commands]
    return {each.type_name(): each for each in every}


def read_command(game: str, given: object, sender: TableSeat) -> Command:
    if not isinstance(given, Mapping) or not isinstance(given.get("type"), str):
        raise Refusal(_('A command is an object with a "type", such as "say".'))
    commands = commands_of(game)
    name = match(given["type"], commands, _("There is no command called “{name}”."))
    commands[name].check_sender(sender, GAMES[game].gm)
    return commands[name].read({**given, "type": name})
