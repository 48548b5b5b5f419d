"""What each seat sees of EPOS."""

from inglenook.engine.game import Views
from inglenook.engine.model import View
from inglenook.engine.seat import Seat
from inglenook.games.epos.character import Character
from inglenook.games.epos.state import Request, State


def glance(state: State, character: Character) -> View:
    down = character.wounds >= character.endurance
    return {"status": "Down" if down else "", "out": down}


def numbers(state: State, character: Character) -> View:
    wounds, endurance = character.wounds, character.endurance
    text = f"Wounds {wounds} of {endurance}" if wounds else "Unhurt"
    skills = dict.fromkeys(state.rules.common_skills, 0) | character.skills
    return {
        "harm": {"value": wounds, "most": endurance, "text": text},
        "endurance": endurance,
        "reflexes": character.reflexes,
        "skills": dict(sorted(skills.items(), key=lambda each: (-each[1], each[0]))),
    }


def request(state: State, request: Request, seat: Seat) -> View:
    value = state.characters[request.character].skill(request.skill, state.rules)
    secret = {"difficulty": request.difficulty} if seat.is_gm else {}
    return {"skill": request.skill, "value": value, **secret}


def table(state: State, seat: Seat) -> View:
    return {"untold": [each.model_dump() for each in state.untold.values()]} if seat.is_gm else {}


VIEWS = Views(glance, numbers, request, table)
