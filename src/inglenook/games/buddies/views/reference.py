"""The game's own lists, and the odds under this table's grid. None of it is secret."""

from functools import lru_cache

from inglenook.engine.model import Values
from inglenook.games.buddies.character import SLOTS
from inglenook.games.buddies.house_rules import GRID, MOST_SP, HouseRules
from inglenook.games.buddies.rolls import odds
from inglenook.games.buddies.rolls.outcomes import OUTCOMES, SIDES, TONES, Outcome, read_face, wins
from inglenook.games.buddies.talents import APTITUDES, CRAFTS, TALENTS


def tables(rules: HouseRules) -> Values:
    return {
        "talents": list(TALENTS),
        "aptitudes": list(APTITUDES),
        "scopes": {name: scope._asdict() for name, scope in TALENTS.items()},
        "crafts": list(CRAFTS),
        "tones": dict(TONES),
        "most_sp": MOST_SP,
        "slots": SLOTS,
        "stand_in_grid": rules.grid == GRID,
        "rows": _rows(tuple((name, tuple(row)) for name, row in rules.grid.items())),
    }


@lru_cache(maxsize=64)
def _rows(grid: tuple[tuple[str, tuple[Outcome, ...]], ...]) -> Values:
    return {aptitude: _row(dict(grid), aptitude) for aptitude in APTITUDES}


def _row(grid: dict[str, tuple[Outcome, ...]], aptitude: str) -> Values:
    row = grid[aptitude]
    return {
        "action": list(row),
        "reaction": [read_face(row, face, reaction=True) for face in range(1, SIDES + 1)],
        "choices": [_choices(face) for face in range(1, SIDES + 1)],
        "wins": float(odds.alone(row)),
        "chances": {outcome: row.count(outcome) / SIDES for outcome in OUTCOMES},
        "with_buddy": {name: float(odds.with_buddy(row, each)) for name, each in grid.items()},
        "against": {name: float(odds.opposed(row, each)) for name, each in grid.items()},
    }


def _choices(face: int) -> list[str]:
    """What the published rules leave open for a face."""
    return [each for each in OUTCOMES if (face < 5 if wins(each) else face > 2)]
