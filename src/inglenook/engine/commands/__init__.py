"""The commands that every table has."""

from inglenook.engine.command import Command
from inglenook.engine.commands.cast import HandOver, Remove, Take
from inglenook.engine.commands.edits import Edit, Rename, SetRule
from inglenook.engine.commands.foes import AddFoes, ForgetPreset, KeepPreset, Reveal
from inglenook.engine.commands.requests import Withdraw
from inglenook.engine.commands.talk import Chat, RollDice, Say

COMMANDS: list[type[Command]] = [
    Say,
    RollDice,
    Chat,
    Take,
    HandOver,
    Remove,
    AddFoes,
    Reveal,
    KeepPreset,
    ForgetPreset,
    Edit,
    SetRule,
    Rename,
    Withdraw,
]
