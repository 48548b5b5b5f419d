"""Sheets for paper, made from views alone."""

from inglenook.engine import forms
from inglenook.engine.game import AnyGame
from inglenook.engine.paper import Block, Paper
from inglenook.engine.state import HouseRules
from inglenook.engine.table_view import AnyCharacterView


def filled(
    game: AnyGame, rules: HouseRules, character: AnyCharacterView, portrait: bytes | None
) -> Paper:
    """The sheet of a character whom the seat plays."""
    blocks = _blocks(game, rules, character)
    return Paper(game.title, character.name, character.tagline or "", blocks, portrait)


def blank(game: AnyGame, rules: HouseRules) -> Paper:
    return Paper(game.title, "", "", _blocks(game, rules, None))


def _blocks(game: AnyGame, rules: HouseRules, character: AnyCharacterView | None) -> list[Block]:
    if game.paper is None:
        sheet = character and character.sheet
        return forms.blocks(game.sheet, game.sheet_of(sheet) if sheet else {})
    return game.paper(rules, character)
