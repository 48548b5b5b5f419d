"""The Damage or healing that a winning Action proposes, and whom it may fall on."""

from inglenook.engine.rows import skimmed
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.parts import EpicSkill
from inglenook.games.buddies.rolls.outcomes import Outcome
from inglenook.games.buddies.state import Attempt, Blow, State

SKILL = "Skill"
"""An Epic Skill's own amount stands under this name, beside the steps of the Damage Table."""


def skill_of(character: Character, attempt: Attempt) -> EpicSkill | None:
    return next((each for each in character.epic_skills if each.name == attempt.skill), None)


def blow_of(state: State, actor: Character, outcome: Outcome, skill: EpicSkill | None) -> Blow:
    """A skill says what it does. Any other Win is taken for an attack while a Foe is fighting."""
    amounts = {name: step.after(outcome) for name, step in state.rules.damage_table.items()}
    cast = skimmed(state.characters).values()
    fight = any(each.foe and state.takes_part(each) and not each.out for each in cast)
    kind = skill.kind if skill else "attack" if fight else "other"
    if skill and kind != "other":
        amounts[SKILL] = state.rules.skill_damage[skill.cost]
    return Blow(kind=kind, amounts=amounts, aimed=bool(targets(state, actor, kind)))


def targets(state: State, actor: Character, kind: str) -> list[Character]:
    if kind == "attack":
        return [each for each in in_reach(state) if each.foe != actor.foe and not each.out]
    if kind == "heal":
        return [each for each in in_reach(state) if each.foe == actor.foe and each.damage]
    return []


def in_reach(state: State) -> list[Character]:
    """Those in the Encounter, or outside one everyone in sight. Only to be looked at."""
    return [each for each in skimmed(state.characters).values() if each.at_hand]
