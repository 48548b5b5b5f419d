"""The game's own lists, and the odds under this table's grid. None of it is secret."""

from functools import lru_cache

from inglenook.engine.once import once
from inglenook.engine.story import Tone
from inglenook.engine.view import View
from inglenook.games.buddies.character import SLOTS
from inglenook.games.buddies.house_rules import (
    CONDITION_LABELS,
    EFFECT_LABELS,
    GRID,
    MOST_SP,
    STEP_LABELS,
    HouseRules,
)
from inglenook.games.buddies.rolls import odds
from inglenook.games.buddies.rolls.outcomes import (
    OUTCOME_LABELS,
    SIDES,
    TONES,
    Outcome,
    read_face,
)
from inglenook.games.buddies.talents import (
    APTITUDE_LABELS,
    APTITUDES,
    CRAFTS,
    MAGIC_LABELS,
    TALENT_LABELS,
    TALENTS,
)
from inglenook.messages import Message

FACES = range(1, SIDES + 1)
LABELS = {
    **TALENT_LABELS,
    **APTITUDE_LABELS,
    **MAGIC_LABELS,
    **OUTCOME_LABELS,
    **STEP_LABELS,
    **CONDITION_LABELS,
    **EFFECT_LABELS,
}


class ScopeView(View):
    speed: int
    """What it adds to the Order of Play, if it is Trained."""
    covers: Message


class GridRow(View):
    action: list[Outcome]
    reaction: list[Outcome]
    wins: float
    with_buddy: dict[str, float]
    """The chance of a win, by the Buddy's Aptitude."""
    against: dict[str, float]
    """The chance to prevail, by the Foe's Aptitude."""


class Reference(View):
    talents: list[str]
    aptitudes: list[str]
    scopes: dict[str, ScopeView]
    crafts: list[str]
    labels: dict[str, Message]
    """What people read for the game's own names: Talents, outcomes, Conditions and the like."""
    tones: dict[str, Tone]
    most_sp: int
    slots: int
    stand_in_grid: bool
    rows: dict[str, GridRow]


@once
def tables(rules: HouseRules) -> Reference:
    return _reference(tuple((aptitude, tuple(row)) for aptitude, row in rules.grid.items()))


@lru_cache(maxsize=64)
def _reference(rows: tuple[tuple[str, odds.Row], ...]) -> Reference:
    grid = dict(rows)
    return Reference(
        talents=list(TALENTS),
        aptitudes=list(APTITUDES),
        scopes={name: ScopeView(speed=it.speed, covers=it.covers) for name, it in TALENTS.items()},
        crafts=list(CRAFTS),
        labels=LABELS,
        tones=TONES,
        most_sp=MOST_SP,
        slots=SLOTS,
        stand_in_grid=all(list(row) == GRID[aptitude] for aptitude, row in rows),
        rows={aptitude: _row(grid, aptitude) for aptitude in APTITUDES},
    )


def _row(grid: dict[str, odds.Row], aptitude: str) -> GridRow:
    row = grid[aptitude]
    return GridRow(
        action=list(row),
        reaction=[read_face(row, face, reaction=True) for face in FACES],
        wins=float(odds.alone(row)),
        with_buddy={name: float(odds.with_buddy(row, each)) for name, each in grid.items()},
        against={name: float(odds.opposed(row, each)) for name, each in grid.items()},
    )
