"""The one gate between the state and a seat. It lists what may be seen; it never removes."""

from collections.abc import Mapping
from functools import cache

from inglenook.engine.game import Game
from inglenook.engine.model import View
from inglenook.engine.refusals import NotYours
from inglenook.engine.seat import SCREEN, Seat
from inglenook.engine.state import AnyState, Figure, Request


class Sight:
    """A state that will not change, so what looks the same from any seat is worked out once."""

    def __init__(self, game: Game, state: AnyState) -> None:
        self.game, self.state = game, state
        self.rules = state.rules.model_dump(mode="json")
        self.glance = cache(lambda id: game.views.glance(state, state.characters[id]))
        self.numbers = cache(lambda id: game.views.numbers(state, state.characters[id]))
        self.sheet = cache(lambda id: game.sheet_of(state.characters[id]))


def played(view: View, id: str) -> View:
    """A character whose whole sheet the seat may see."""
    character: View = view["characters"].get(id, {})
    if "sheet" not in character:
        raise NotYours("That character is not yours to play.")
    return character


def view(sight: Sight, seat: Seat, seats: Mapping[str, Seat], own_notes: str = "") -> View:
    game, state = sight.game, sight.state
    in_sight = {id: each for id, each in state.characters.items() if each.seen_by(seat)}
    return {
        "name": state.name,
        "game": game.key,
        "title": game.title,
        "gm": game.gm,
        "you": _seat(seat),
        "seats": [_seat(each) for each in seats.values() if each.role == "player"],
        "rules": sight.rules,
        "characters": {id: _character(sight, each, seat, seats) for id, each in in_sight.items()},
        "ready_made": _ready_made(game, state, seats),
        "presets": _presets(state) if seat.is_gm else [],
        "requests": [
            _request(game, state, each, seat)
            for each in state.requests.values()
            if each.character in in_sight and in_sight[each.character].played_by(seat)
        ],
        **state.stage.seen_by(seat),
        "notes": {"party": state.notes.party, "private": own_notes},
        "paused": state.paused,
        "shared_screen": SCREEN in seats,
        **game.views.table(state, seat),
    }


def _seat(seat: Seat) -> View:
    return {"id": seat.id, "name": seat.name, "role": seat.role}


def _holder(character: Figure, seats: Mapping[str, Seat]) -> View | None:
    holder = seats.get(character.seat or "")
    return _seat(holder) if holder else None


def _character(sight: Sight, character: Figure, seat: Seat, seats: Mapping[str, Seat]) -> View:
    seen = {
        "id": character.id,
        "name": character.name,
        "colour": character.colour,
        "portrait": character.portrait,
        "npc": character.npc,
        "hidden": character.hidden,
        "holder": _holder(character, seats),
        "yours": character.seat == seat.id,
        **sight.glance(character.id),
    }
    if seat.hears(character.onlookers):
        seen |= {"tagline": character.tagline, **sight.numbers(character.id)}
    if character.played_by(seat):
        seen["sheet"] = sight.sheet(character.id)
    if seat.is_gm:
        seen["side"] = sight.game.tactics.side(character)
    return seen


def _ready_made(game: Game, state: AnyState, seats: Mapping[str, Seat]) -> list[View]:
    made = {each.ready_made: each for each in state.party}
    return [
        {
            "name": name,
            "tagline": sheet.tagline,
            "colour": colour,
            "character": made[name].id if name in made else None,
            "holder": _holder(made[name], seats) if name in made else None,
        }
        for colour, (name, sheet) in enumerate(game.ready_made.items(), 1)
    ]


def _presets(state: AnyState) -> list[View]:
    return [
        {"id": id, "name": each.name, "tagline": each.tagline} for id, each in state.presets.items()
    ]


def _request(game: Game, state: AnyState, request: Request, seat: Seat) -> View:
    common = {"id": request.id, "character": request.character, "note": request.note}
    return common | game.views.request(state, request, seat)
