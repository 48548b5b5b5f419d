"""The present round as views and prompts read it."""

from inglenook.engine.once import once
from inglenook.games.epos.combat.arms import Arms, arms_of
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State

_arms_of = once(arms_of)


class SettledRound(Round):
    """No declaration changes any more, so all seats share what has been worked out."""

    placed = once(Round.placed)
    strikes_back_at = once(Round.strikes_back_at)

    def arms(self, id: str) -> Arms:
        return _arms_of(self.characters[id], self.rules)


@once
def settled_round(state: State) -> Round | None:
    return SettledRound(state.fight, state.characters, state.rules) if state.fight else None
