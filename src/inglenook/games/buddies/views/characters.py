"""A character, at a glance and in numbers."""

from inglenook.engine.model import Values
from inglenook.games.buddies.character import SLOTS, Character
from inglenook.games.buddies.house_rules import MOST_SP, OUT
from inglenook.games.buddies.parts import EpicSkill
from inglenook.games.buddies.skills import allowed, bar_to_skill
from inglenook.games.buddies.state import State

SHORT = 12  # characters


def _short(name: str) -> str:
    """A name for a tight spot. The number that tells "Crab 2" from "Crab 3" is never cut off."""
    stem, _, number = name.rpartition(" ")
    if not (stem and number.isdigit() and len(number) < 5):
        stem, number = name, ""
    if len(stem) > SHORT + 2:
        stem = stem[:SHORT].rsplit(" ", 1)[0] if " " in stem[5:SHORT] else stem[:SHORT] + "…"
    return f"{stem} {number}".strip()


def glance(state: State, character: Character) -> Values:
    return {
        "short": _short(character.name),
        "status": character.status,
        "out": character.out,
        "foe": character.foe,
        "conditions": [each.name for each in character.conditions],
        "takes_part": state.takes_part(character),
        "skip": character.skip,
    }


def numbers(state: State, character: Character) -> Values:
    damage, most = character.damage, character.out_at or OUT
    text = f"Damage {damage}" + (f" of {most}" if character.out_at else "")
    return {
        "harm": {"value": min(damage, most), "most": most, "text": text if damage else "Unhurt"},
        "talents": {talent: character.aptitude_in(talent) for talent in character.talents},
        "aptitude": None if character.talents else character.aptitude,
        "trained": character.trained,
        "order_of_play": character.order,
        "magic": character.magic,
        "weapon": character.weapon,
        "sp": character.sp,
        "epic_skills": [_skill(state, character, each) for each in character.epic_skills],
        "may_learn": len(character.epic_skills) < state.rules.skills_allowed,
        "free_slots": max(SLOTS - len(character.inventory), 0),
    }


def _skill(state: State, character: Character, skill: EpicSkill) -> Values:
    rules = state.rules
    as_buddy = min(character.sp + bool(state.encounter or rules.buddy_sp_outside), MOST_SP)
    return {
        "name": skill.name,
        "talent": skill.talent,
        "cost": skill.cost,
        "kind": skill.kind,
        "description": skill.description,
        "allowed": skill in allowed(rules, character),
        "bar": bar_to_skill(rules, character, skill, character.sp),
        "bar_as_buddy": bar_to_skill(rules, character, skill, as_buddy),
    }
