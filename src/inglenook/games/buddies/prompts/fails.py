"""A Fail that can still be helped: for whoever failed, their friends, and the Storyteller."""

from collections.abc import Iterable, Iterator

from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.house_rules import MOST_SP
from inglenook.games.buddies.prompts.common import RollPrompt, is_hero, plays_several
from inglenook.games.buddies.rolls.actions import bar_to_acting
from inglenook.games.buddies.rolls.eligibility import (
    bar_to_letting_stand,
    bar_to_own_buddy,
    named_talent,
    volunteer_for,
)
from inglenook.games.buddies.rolls.helping import Buddy, OwnBuddy, about_to_act, sp_by_right
from inglenook.games.buddies.rolls.offers import AskForHelp, LetStand, StepBack, StepIn
from inglenook.games.buddies.rolls.outcomes import wins
from inglenook.games.buddies.skills import allowed, bar_to_skill
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.characters import short
from inglenook.games.buddies.views.moment import eligible
from inglenook.messages import Message, _, joined


class OfferPrompt(RollPrompt):
    face: int | None
    called: bool
    announcement: Message


class HelpingPrompt(RollPrompt):
    friend: str
    talent: str | None
    """The one that the Storyteller has named."""
    as_asked: Offer | None
    step_back: Offer


def can_be_saved(state: State, attempt: Attempt) -> bool:
    if attempt.secret or wins(attempt.outcome):
        return False
    buddies = eligible(state, attempt) or volunteer_for(state, attempt)
    return bool(buddies) or not bar_to_own_buddy(state, attempt)


def fails(state: State, attempt: Attempt) -> Message:
    name = short(state.characters[attempt.character].name)
    if attempt.talent is None:
        return _("{name}’s Action fails", name=name)
    return _("{name}’s {talent} fails", name=name, talent=TALENT_LABELS[attempt.talent])


def hopes(state: State, seat: TableSeat, attempt: Attempt) -> Iterator[Offer]:
    """What whoever failed can do about it, and the Storyteller for them."""
    if buddy := volunteer_for(state, attempt):
        yield from _naming_the_talent(attempt, buddy) if seat.is_gm else ()
        return
    if not bar_to_own_buddy(state, attempt):
        unable = bar_to_acting(state.characters[attempt.character])
        again = OwnBuddy(attempt=attempt.id)
        yield offer(_("Be Your Own Buddy"), again, barred=unable, main=True)
    yield from _calling(state, seat, attempt)
    if not bar_to_letting_stand(state, attempt):
        yield offer(_("Accept the Fail"), LetStand(attempt=attempt.id))


def _naming_the_talent(attempt: Attempt, buddy: Character) -> Iterator[Offer]:
    for talent in buddy.talents:
        yield offer(
            TALENT_LABELS[talent], StepIn(attempt=attempt.id, character=buddy.id, talent=talent)
        )


def _calling(state: State, seat: TableSeat, attempt: Attempt) -> Iterator[Offer]:
    """First for anyone, and then for a friend by name."""
    buddies = eligible(state, attempt)
    if attempt.called:
        for each in buddies:
            ask = AskForHelp(attempt=attempt.id, buddy=each.id)
            yield offer(_("Ask {name}", name=short(each.name)), ask)
    elif buddies:
        label = _("Who’ll help?") if seat.is_gm else _("Call for a Buddy")
        yield offer(label, AskForHelp(attempt=attempt.id), main=not seat.is_gm)


def buddy_offer(state: State, seat: TableSeat, attempt: Attempt) -> Prompt | None:
    """For a player who has someone free to help."""
    own = [each for each in eligible(state, attempt) if each.seat == seat.id]
    if not own or volunteer_for(state, attempt):
        return None
    own.sort(key=lambda each: each.id != attempt.asked)
    friend = short(state.characters[attempt.character].name)
    plea = _plea(attempt, own[0], friend)
    several = plays_several(state, seat)
    label = _("{buddy} will be {friend}’s Buddy") if several else _("I’ll be {friend}’s Buddy")
    return OfferPrompt(
        id=f"offer-{attempt.id}",
        kind="offer",
        attempt=attempt.id,
        character=attempt.character,
        text=plea or fails(state, attempt),
        note=joined([plea and fails(state, attempt), _terms(state, own[0])]),
        face=attempt.face,
        called=attempt.called,
        announcement=_("You can be {friend}’s Buddy", friend=friend),
        offers=[*_stepping_in(attempt, own, label.with_values(friend=friend))],
    )


def is_a_call(prompt: Prompt) -> bool:
    """Whether a friend has called for a Buddy, so that the whole table waits for an answer."""
    return isinstance(prompt, OfferPrompt) and prompt.called


def _stepping_in(attempt: Attempt, buddies: Iterable[Character], label: Message) -> Iterator[Offer]:
    for each in buddies:
        steps_in = StepIn(attempt=attempt.id, character=each.id)
        yield offer(label.with_values(buddy=short(each.name)), steps_in, main=True)


def _plea(attempt: Attempt, buddy: Character, friend: str) -> Message | None:
    if not attempt.called:
        return None
    if attempt.asked == buddy.id:
        return _("{friend} asks for you", friend=friend)
    return _("{friend} needs a Buddy", friend=friend)


def _terms(state: State, buddy: Character) -> Message:
    gains = buddy.sp < MOST_SP
    if not state.encounter:
        return _("If your roll wins, so does your friend’s.")
    if about_to_act(state, buddy):
        if gains:
            return _("It is your turn. Helping uses it up and gives you 1 SP.")
        return _("It is your turn. Helping uses it up.")
    if gains:
        return _("Helping takes your next turn and gives you 1 SP.")
    return _("Helping takes your next turn.")


def picking_a_buddy(state: State, attempt: Attempt) -> Iterator[Prompt]:
    """The Storyteller may step in for anyone."""
    if (buddies := eligible(state, attempt)) and not volunteer_for(state, attempt):
        yield RollPrompt(
            id=f"buddies-{attempt.id}",
            kind="buddies",
            attempt=attempt.id,
            text=_("Who is the Buddy?"),
            offers=[*_stepping_in(attempt, buddies, _("{buddy} steps in"))],
            waits=False,
        )


def helping(state: State, seat: TableSeat, present: Iterable[Attempt]) -> Iterator[Prompt]:
    """It waits for whoever has stepped in. The Storyteller may roll for them."""
    for attempt in present:
        buddy = volunteer_for(state, attempt)
        if buddy and buddy.played_by(seat):
            yield _helping(state, seat, attempt, buddy)


def _helping(state: State, seat: TableSeat, attempt: Attempt, buddy: Character) -> Prompt:
    named, friend = named_talent(state, attempt), state.characters[attempt.character]
    rolls = [*_rolls_to_help(attempt, buddy, named)]
    step_back = offer(_("Step back"), StepBack(attempt=attempt.id))
    return HelpingPrompt(
        id=f"helping-{attempt.id}",
        kind="helping",
        attempt=attempt.id,
        character=buddy.id,
        friend=friend.id,
        talent=named,
        text=_("How do you help?"),
        note=_("Say how you save {friend}.", friend=short(friend.name)),
        offers=[*rolls, *_skills_to_help(state, attempt, buddy), step_back],
        as_asked=rolls[0] if named else None,
        step_back=step_back,
        waits=is_hero(state, seat, buddy),
    )


def _rolls_to_help(attempt: Attempt, buddy: Character, named: str | None) -> Iterator[Offer]:
    roll = Buddy(attempt=attempt.id, character=buddy.id)
    if named:
        yield offer(_("Roll {talent}, as asked", talent=TALENT_LABELS[named]), roll, main=True)
    elif not buddy.talents:
        yield offer(_("Roll for {name}", name=short(buddy.name)), roll, main=True)
    else:
        for talent in buddy.talents:
            label = _("Help with {talent}", talent=TALENT_LABELS[talent])
            yield offer(label, Buddy(attempt=attempt.id, character=buddy.id, talent=talent))


def _skills_to_help(state: State, attempt: Attempt, buddy: Character) -> Iterator[Offer]:
    sp = min(buddy.sp + sp_by_right(state), MOST_SP)
    for skill in allowed(state.rules, buddy):
        use = Buddy(attempt=attempt.id, character=buddy.id, skill=skill.name)
        barred = bar_to_skill(state.rules, buddy, skill, sp)
        yield offer(_("Help with {skill}", skill=skill.name), use, barred=barred)
