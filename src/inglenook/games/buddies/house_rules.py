"""What a Storyteller may change."""

from inglenook.engine import state
from inglenook.engine.state import house_rule
from inglenook.games.buddies.talents import Outcome

GRID = {
    "Trained Expert": ["Epic Win", "Epic Win", "Win", "Win", "Fail", "Fail"],
    "Trained Adept": ["Epic Win", "Win", "Win", "Win", "Fail", "Fail"],
    "Trained Basic": ["Epic Win", "Win", "Win", "Fail", "Fail", "Fail"],
    "Neutral": ["Win", "Win", "Win", "Fail", "Fail", "Fail"],
    "Poor": ["Win", "Win", "Win", "Fail", "Fail", "Epic Fail"],
    "Inept": ["Win", "Win", "Fail", "Fail", "Fail", "Epic Fail"],
    "Dangerous": ["Win", "Win", "Fail", "Fail", "Epic Fail", "Epic Fail"],
}


class HouseRules(state.HouseRules):
    grid: dict[str, list[Outcome]] = house_rule(
        GRID, "stand-in", "Aptitude grid", "What each face of the die means at each Aptitude."
    )
