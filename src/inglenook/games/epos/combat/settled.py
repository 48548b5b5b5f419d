"""The present round as views and prompts read it."""

from inglenook.engine.once import once
from inglenook.games.epos.combat.arms import Arms, arms_of
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State

_arms_of = once(arms_of)


class SettledRound(Round):
    """No declaration changes any more, so all seats share what has been worked out."""

    def bearing_on(self, id: str) -> tuple[object, ...]:
        """All that one fighter's power, split and targets depend on."""
        faced = tuple(self.opponents[id]), tuple(self.fighters)
        return self.fighters[id], self.characters, self.rules, id, *faced

    def arms(self, id: str) -> Arms:
        return _arms_of(self.characters[id], self.rules)


@once
def settled_round(state: State) -> SettledRound | None:
    return SettledRound(state.fight, state.characters, state.rules) if state.fight else None
