"""What each seat sees of Epic Buddies."""

from inglenook.engine.game import Views
from inglenook.engine.model import View
from inglenook.engine.seat import Seat
from inglenook.games.buddies.character import OUT, Character
from inglenook.games.buddies.state import Request, State
from inglenook.games.buddies.talents import APTITUDES, TALENTS


def glance(state: State, character: Character) -> View:
    return {"status": character.status, "out": character.status == "Out"}


def numbers(state: State, character: Character) -> View:
    damage = character.damage
    return {
        "harm": {"value": damage, "most": OUT, "text": f"Damage {damage}" if damage else "Unhurt"},
        "talents": {talent: character.aptitude_in(talent) for talent in character.talents},
    }


def request(state: State, request: Request, seat: Seat) -> View:
    return {"talent": request.talent, "reaction": request.reaction}


def table(state: State, seat: Seat) -> View:
    return {"talents": list(TALENTS), "aptitudes": list(APTITUDES)}


VIEWS = Views(glance, numbers, request, table)
