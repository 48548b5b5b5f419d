"""What the default templates show, for a game that brings none of its own."""

from inglenook.engine import forms
from inglenook.engine.model import Values
from inglenook.games import GAMES

PLACED = ("paused", "scene", "unseen", "foes", "people", "pages", "clocks", "oracle", "evening")
"""The kinds of prompt that every table has. They have places of their own on the GM's page."""


def at_hand_for_the_gm(at_hand: dict[str, Values]) -> list[Values]:
    return [each for each in at_hand.values() if each["kind"] not in PLACED]


def at_hand_for(character: str, at_hand: dict[str, Values]) -> list[Values]:
    """Those about this character, and those about nobody."""
    return [each for each in at_hand.values() if each.get("character", character) == character]


def offers_to_type(prompt: Values) -> list[Values]:
    """Those that ask for just one thing more."""
    return [each for each in prompt["offers"] if len(each.get("asks", [])) == 1]


def roll_fields(game: str, rolled: Values) -> list[Values]:
    """Those for which this roll has a value."""
    return [each.plain() for each in forms.of_game(GAMES[game]).roll if each.name in rolled]


def forms_of(game: str) -> Values:
    return forms.of_game(GAMES[game]).plain()
