"""The rolls that are being played out, with what this seat can do about each."""

from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.house_rules import MOST_SP
from inglenook.games.buddies.rolls.attempts import (
    help_for,
    moment,
    result,
    verdict,
    verdict_in_words,
)
from inglenook.games.buddies.rolls.eligibility import (
    bar_to_buddy,
    bar_to_help,
    bar_to_own_buddy,
    eligible,
    volunteer_for,
)
from inglenook.games.buddies.rolls.fate import bar_to_epic_roll
from inglenook.games.buddies.rolls.outcomes import wins
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.views.proposal import proposal


def cards(state: State, seat: TableSeat) -> list[Values]:
    """Newest first. The Storyteller also gets the last roll of all, if that was a secret."""
    present = moment(state)
    if seat.is_gm:
        present += [each for each in list(state.attempts.values())[-1:] if each.secret]
    return [_card(state, each, seat) for each in reversed(present)]


def _card(state: State, attempt: Attempt, seat: TableSeat) -> Values:
    helps = [each for each in help_for(state, attempt) if state.in_sight(each.character)]
    rival = state.in_sight(attempt.opposition.character) if attempt.opposition else None
    card: Values = _roll(state, attempt, seat) | {
        "result": result(state, attempt),
        "verdict": verdict(state, attempt),
        "helps": [_roll(state, each, seat) for each in helps],
        "opposition": None,
        "help": None if attempt.secret or wins(attempt.outcome) else _help(state, attempt, seat),
    }
    if rival and attempt.opposition:
        card["opposition"] = {
            "character": rival.id,
            "outcome": attempt.opposition.outcome,
            "text": verdict_in_words(state, attempt),
        }
    if seat.is_gm:
        plain = not (attempt.reaction or attempt.skill or attempt.secret or attempt.opposition)
        own = not state.characters[attempt.character].npc
        card["opposable"] = plain and own and wins(result(state, attempt))
        card["proposal"] = offer = proposal(state, attempt)
        unspent = offer and offer["kind"] != "other" and not offer["done"]
        help = card["help"] or {}
        left_behind = state.encounter and not (card["this_turn"] or state.encounter.hurried)
        hopeful = help.get("open") or help.get("own_buddy")
        card["waits"] = bool(help.get("volunteer") or ((unspent or hopeful) and not left_behind))
    return card


def _roll(state: State, attempt: Attempt, seat: TableSeat) -> Values:
    character = state.characters[attempt.character]
    mine = character.played_by(seat) and not attempt.secret
    return {
        "id": attempt.id,
        "character": character.id,
        "talent": attempt.talent,
        "skill": attempt.skill,
        "reaction": attempt.reaction,
        "secret": attempt.secret,
        "face": attempt.face if seat.hears(character.onlookers) else None,
        "outcome": attempt.outcome,
        "this_turn": not state.encounter or attempt.turn == state.encounter.tag,
        "epic_effect": attempt.epic_effect,
        "epic_roll": mine and not character.npc and not bar_to_epic_roll(state, attempt),
        "sp_due": attempt.sp_due and character.sp < MOST_SP,
    }


def _help(state: State, attempt: Attempt, seat: TableSeat) -> Values:
    character, volunteer = state.characters[attempt.character], volunteer_for(state, attempt)
    buddies = eligible(state, attempt)
    bar = bar_to_help(state, attempt)
    return {
        "bar": bar,
        "open": bool(buddies or volunteer),
        "eligible": [each.id for each in buddies],
        "yours": [each.id for each in buddies if each.seat == seat.id and not volunteer],
        "barred": {
            each.id: reason
            for each in state.characters.values()
            if each.played_by(seat) and not (each is character or each.hidden or each.foe)
            if (reason := bar or bar_to_buddy(state, attempt, each))
        },
        "called": attempt.called,
        "asked": attempt.asked if state.in_sight(attempt.asked) else None,
        "volunteer": volunteer and volunteer.id,
        "talent": attempt.volunteer.talent if volunteer and attempt.volunteer else None,
        "own_buddy": character.played_by(seat) and not bar_to_own_buddy(state, attempt),
        "sp": bool(state.encounter or state.rules.buddy_sp_outside),
    }
