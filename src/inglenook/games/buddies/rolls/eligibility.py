"""Who may be a Buddy, and for what. The offers on screen and the objections both come from here."""

from typing import NamedTuple

from inglenook.engine.seat import GM
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import help_for, result
from inglenook.games.buddies.rolls.outcomes import can_be_helped, wins
from inglenook.games.buddies.state import Attempt, State
from inglenook.messages import Message, _

SECOND_CHANCE_HAD = _("That Action has had its second chance.")


class Hindrance(NamedTuple):
    """What keeps someone from being a Buddy. The state keeps its id, once it is overruled."""

    id: str
    reason: Message


def bar_to_help(state: State, attempt: Attempt) -> Message | None:
    """Why no Buddy can help with this roll, if none can."""
    friend = state.characters[attempt.character]
    if attempt.helps:
        return _("A Buddy gets no Buddy of their own.")
    if attempt.reaction:
        return _("A Buddy cannot help with a Reaction.")
    if not can_be_helped(attempt.outcome):
        return _("A Buddy cannot help with an Epic Fail.")
    if friend.npc:
        return _("{name} is not one of the party.", name=friend.name)
    if help_for(state, attempt):
        return _("{name} has had a Buddy for that already.", name=friend.name)
    if attempt.stands:
        return _("{name}’s Fail stands.", name=friend.name)
    return None


def hindrance(state: State, attempt: Attempt, buddy: Character) -> Hindrance | None:
    name, friend = buddy.name, state.characters[attempt.character]
    if buddy.npc:
        return Hindrance("npc", _("NPCs do not usually Buddy."))
    if buddy.elsewhere:
        return Hindrance("elsewhere", _("{name} is elsewhere.", name=name))
    if friend.elsewhere:
        return Hindrance("elsewhere", _("{name} is elsewhere.", name=friend.name))
    if buddy.out:
        return Hindrance("out", _("{name} is Out, and cannot be a Buddy.", name=name))
    if buddy.status:
        return Hindrance("downed", _("{name} is Downed, and cannot be a Buddy.", name=name))
    if state.encounter and buddy.outside:
        return Hindrance("outside", _("{name} is not in the Encounter.", name=name))
    if buddy.skip:
        return Hindrance("spent", _("{name}’s next turn is already used up.", name=name))
    # The Storyteller's seat may hold the sheets of several people who have no phone.
    if buddy.seat not in (None, GM) and buddy.seat == friend.seat:
        return Hindrance("own_sheet", _("Your own characters cannot be Buddies to each other."))
    return None


def bar_to_buddy(state: State, attempt: Attempt, buddy: Character) -> Message | None:
    """Why this character cannot be the one to help, if they cannot."""
    found = hindrance(state, attempt, buddy)
    return found.reason if found else None


def bar_to_stepping_in(state: State, attempt: Attempt, buddy: Character) -> Message | None:
    if reason := bar_to_help(state, attempt) or bar_to_buddy(state, attempt, buddy):
        return reason
    if first := volunteer_for(state, attempt):
        return _("{name} has just stepped in, and a Fail gets one Buddy.", name=first.name)
    return None


def volunteer_for(state: State, attempt: Attempt) -> Character | None:
    """Whoever stepped in, unless they have since been Downed, say, or spent their turn."""
    offer = attempt.volunteer
    if offer is None or (buddy := state.in_sight(offer.character)) is None:
        return None
    found = hindrance(state, attempt, buddy)
    if found is None or offer.overruled in (found.id, found.reason.english):  # format 1's
        return buddy
    return None


def named_talent(state: State, attempt: Attempt) -> str | None:
    """The Talent that the Storyteller has asked of whoever stepped in."""
    return attempt.volunteer.talent if attempt.volunteer and volunteer_for(state, attempt) else None


def eligible(state: State, attempt: Attempt) -> list[Character]:
    if wins(attempt.outcome) or bar_to_help(state, attempt):
        return []
    others = (each for each in state.party if each.id != attempt.character)
    return [each for each in others if not hindrance(state, attempt, each)]


def bar_to_own_buddy(state: State, attempt: Attempt) -> Message | None:
    if not state.solo or state.characters[attempt.character].npc:
        return _("Being Your Own Buddy is for solo play.")
    if attempt.reaction:
        return _("Only an Action can be rolled again.")
    if attempt.helps or attempt.stands or help_for(state, attempt):
        return SECOND_CHANCE_HAD
    if attempt.epic_effect:
        return _("An Epic Roll must be accepted.")
    if attempt.outcome == "Epic Fail" and not state.rules.solo_epic_fails:
        return _("At this table an Epic Fail is not rolled again.")
    return None


def bar_to_letting_stand(state: State, attempt: Attempt) -> Message | None:
    if attempt.stands or wins(result(state, attempt)):
        return _("That is settled already.")
    return None
