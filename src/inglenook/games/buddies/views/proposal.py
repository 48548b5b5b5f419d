"""The Damage or healing that a winning Action suggests. It is the Storyteller's alone."""

from inglenook.engine.model import Values
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import moment, result, verdict
from inglenook.games.buddies.state import Attempt, State


def proposal(state: State, attempt: Attempt) -> Values | None:
    if attempt.reaction or verdict(state, attempt) in ("fails", "held"):
        return None
    actor, outcome = state.characters[attempt.character], result(state, attempt)
    steps = {name: step.after(outcome) for name, step in state.rules.damage_table.items()}
    skill = next((each for each in actor.epic_skills if each.name == attempt.skill), None)
    fight = any(each.foe and state.takes_part(each) for each in state.npcs)
    kind = skill.kind if skill else "attack" if fight else "other"
    offered = actor.hits
    if skill and kind != "other":
        offered, steps["Skill"] = "Skill", state.rules.skill_damage[skill.cost]
    near = [
        each
        for each in state.characters.values()
        if (state.takes_part(each) if state.encounter else not each.hidden)
    ]
    dealt = dict(attempt.dealt)
    reacted = {each.character: each.outcome for each in _reactions_to(state, attempt)}

    def target(each: Character) -> Values:
        return {
            "character": each.id,
            "dealt": dealt.get(each.id),
            "reacted": reacted.get(each.id),
        }

    return {
        "kind": kind,
        "amount": steps[offered],
        "offered": offered,
        "steps": steps,
        "done": bool(attempt.dealt),
        "hurt": [
            target(each)
            for each in near
            if each.foe != actor.foe and (not each.out or each.id in dealt)
        ],
        "heal": [
            target(each)
            for each in near
            if each.foe == actor.foe and (each.damage or each.id in dealt)
        ],
    }


def _reactions_to(state: State, attempt: Attempt) -> list[Attempt]:
    present = moment(state)
    since = present[present.index(attempt) :] if attempt in present else []
    return [each for each in since if each.reaction]
