"""A shared game table for the roleplaying games EPOS and Epic Buddies.

Each name is imported when it is first used, so that rolling a die loads no database.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inglenook.dice.notation import Roll
    from inglenook.dice.odds import Odds, odds
    from inglenook.engine.forecast import Forecast
    from inglenook.engine.refusals import Objection
    from inglenook.errors import InglenookError
    from inglenook.library.characters import Character, blank_sheet, load_character
    from inglenook.library.dice import roll
    from inglenook.library.forecasts import forecast
    from inglenook.library.tables import Seat, Table

__all__ = [
    "Character",
    "Forecast",
    "InglenookError",
    "Objection",
    "Odds",
    "Roll",
    "Seat",
    "Table",
    "blank_sheet",
    "forecast",
    "load_character",
    "odds",
    "roll",
]

_HOMES = {
    "dice.notation": ["Roll"],
    "dice.odds": ["Odds", "odds"],
    "engine.forecast": ["Forecast"],
    "engine.refusals": ["Objection"],
    "errors": ["InglenookError"],
    "library.characters": ["Character", "blank_sheet", "load_character"],
    "library.dice": ["roll"],
    "library.forecasts": ["forecast"],
    "library.tables": ["Seat", "Table"],
}

if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"inglenook.{module}"), name)
        raise AttributeError(f"module 'inglenook' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
