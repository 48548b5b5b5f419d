"""Sheets for paper, made from views alone."""

from inglenook.engine.model import Values
from inglenook.engine.paper import Paper
from inglenook.games import GAMES


def paper_of(view: Values, character: Values | None = None, portrait: bytes | None = None) -> Paper:
    """The sheet of a character whom the seat plays, or else a blank one for its table."""
    seen = character or {}
    layout = GAMES[view["game"]].paper
    blocks = layout(view["rules"], seen, seen.get("sheet", {})) if layout else []
    return Paper(view["title"], seen.get("name", ""), seen.get("tagline", ""), blocks, portrait)
