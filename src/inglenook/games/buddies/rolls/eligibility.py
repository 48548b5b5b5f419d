"""Who may be a Buddy, and for what. The offers on screen and the objections both come from here."""

from inglenook.engine.seat import GM
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import help_for
from inglenook.games.buddies.rolls.outcomes import can_be_helped, wins
from inglenook.games.buddies.state import Attempt, State


def bar_to_help(state: State, attempt: Attempt) -> str:
    """Why no Buddy can help with this roll, if none can."""
    name = state.characters[attempt.character].name
    if attempt.helps:
        return "A Buddy gets no Buddy of their own."
    if attempt.reaction:
        return "A Buddy cannot help with a Reaction."
    if not can_be_helped(attempt.outcome):
        return "A Buddy cannot help with an Epic Fail."
    if state.characters[attempt.character].npc:
        return f"{name} is not one of the party."
    if help_for(state, attempt):
        return f"{name} has had a Buddy for that already."
    return f"{name}’s Fail stands." if attempt.stands else ""


def bar_to_buddy(state: State, attempt: Attempt, buddy: Character) -> str:
    """Why this character cannot be the one to help, if they cannot."""
    if buddy.npc:
        return "NPCs do not usually Buddy."
    if buddy.status:
        return f"{buddy.name} is {buddy.status}, and cannot be a Buddy."
    if state.encounter and buddy.outside:
        return f"{buddy.name} is not in the Encounter."
    if buddy.skip:
        return f"{buddy.name}’s next turn is already spent."
    # The Storyteller's seat may hold the sheets of several people who have no phone.
    if buddy.seat not in (None, GM) and buddy.seat == state.characters[attempt.character].seat:
        return "Nobody is a Buddy to their own other sheet."
    return ""


def volunteer_for(state: State, attempt: Attempt) -> Character | None:
    """Whoever stepped in, unless they have since been Downed, say, or spent their turn."""
    offer = attempt.volunteer
    if offer is None or (buddy := state.in_sight(offer.character)) is None:
        return None
    return buddy if bar_to_buddy(state, attempt, buddy) in ("", offer.overruled) else None


def eligible(state: State, attempt: Attempt) -> list[Character]:
    if wins(attempt.outcome) or bar_to_help(state, attempt):
        return []
    others = (each for each in state.party if each.id != attempt.character)
    return [each for each in others if not bar_to_buddy(state, attempt, each)]


def bar_to_own_buddy(state: State, attempt: Attempt) -> str:
    if not state.solo or state.characters[attempt.character].npc:
        return "Being Your Own Buddy is for solo play."
    if attempt.reaction:
        return "Only an Action can be rolled again."
    if attempt.helps or attempt.stands or help_for(state, attempt):
        return "That Action has had its second chance."
    if attempt.epic_effect:
        return "An Epic Roll must be accepted."
    if attempt.outcome == "Epic Fail" and not state.rules.solo_epic_fails:
        return "At this table an Epic Fail is not rolled again."
    return ""
