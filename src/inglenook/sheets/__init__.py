"""Sheets for paper, made from views alone."""

from inglenook.engine.model import View
from inglenook.sheets import buddies, epos
from inglenook.sheets.blocks import Paper

_LAYOUTS = {"buddies": buddies.blocks, "epos": epos.blocks}


def paper_of(view: View, character: View | None = None, portrait: bytes | None = None) -> Paper:
    """The sheet of a character whom the seat plays, or else a blank one for its table."""
    seen = character or {}
    blocks = _LAYOUTS[view["game"]](view["rules"], seen, seen.get("sheet", {}))
    return Paper(view["title"], seen.get("name", ""), seen.get("tagline", ""), blocks, portrait)
