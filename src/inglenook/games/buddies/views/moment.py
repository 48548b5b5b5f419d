"""A roll, with all that has been made of it."""

from inglenook.engine.once import once, unless_changed
from inglenook.engine.seat import TableSeat
from inglenook.engine.view import View, withheld
from inglenook.games.buddies.rolls import attempts, eligibility
from inglenook.games.buddies.rolls.outcomes import Outcome, Verdict, wins
from inglenook.games.buddies.state import Attempt, State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.proposal import Proposal, circumstances, proposal
from inglenook.messages import Message, _, verbatim

eligible = once(eligibility.eligible)
_bar_to_help = once(eligibility.bar_to_help)


class RollView(View):
    id: str
    character: str
    talent: str | None
    skill: str
    reaction: bool
    secret: bool
    face: int | None
    """An NPC's is the Storyteller's secret."""
    outcome: Outcome
    epic_effect: str


class OppositionView(View):
    character: str
    outcome: Outcome
    text: Message


class HelpView(View):
    bar: Message | None
    """Why nobody can help."""
    open: bool
    eligible: list[str]
    barred: dict[str, Message]
    """Why each of this seat's characters cannot help."""
    called: bool
    asked: str | None
    volunteer: str | None
    talent: str | None
    """The one that the Storyteller has named."""
    own_buddy: bool


class AttemptView(RollView):
    result: Outcome
    """The outcome once the Buddies have had their say."""
    verdict: Verdict
    out_of_turn: bool
    helps: list[RollView]
    opposition: OppositionView | None
    help: HelpView | None
    """For a Fail."""
    proposal: Proposal | None = withheld()


def deed(roll: Attempt | RollView, name: str | None) -> Message:
    """What somebody rolled or used, in a few words. Without a name, it is the reader's own."""
    talent = TALENT_LABELS[roll.talent] if roll.talent else verbatim("")
    if roll.skill:
        own, theirs = _("Your {skill}"), _("{name}’s {skill}")
    elif roll.talent and roll.reaction:
        own, theirs = _("Your {talent} Reaction"), _("{name}’s {talent} Reaction")
    elif roll.talent:
        own, theirs = _("Your {talent}"), _("{name}’s {talent}")
    elif roll.reaction:
        own, theirs = _("Your Reaction"), _("{name}’s Reaction")
    else:
        own, theirs = _("Your Action"), _("{name}’s Action")
    words = own if name is None else theirs.with_values(name=name)
    return words.with_values(skill=roll.skill, talent=talent)


def attempt_view(state: State, attempt: Attempt, seat: TableSeat) -> AttemptView:
    """Only who may help with a Fail differs from player to player."""
    terms = circumstances(state), attempt, seat.is_gm
    view = unless_changed(lambda: _attempt(state, attempt, seat), *terms)
    if attempt.secret or wins(attempt.outcome):
        return view
    barred = _barred(state, attempt, seat)
    is_own = state.characters[attempt.character].played_by(seat)

    def with_help() -> AttemptView:
        return view.model_copy(update={"help": _help(state, attempt, barred, is_own=is_own)})

    return unless_changed(with_help, state, view, is_own, *barred.items())


def earlier_views(state: State, earlier: list[Attempt], seat: TableSeat) -> list[AttemptView]:
    """They wait because they have won or been helped, so nobody can help with them any more."""
    return unless_changed(
        lambda: [attempt_view(state, each, seat) for each in earlier],
        circumstances(state),
        *earlier,
    )


def _attempt(state: State, attempt: Attempt, seat: TableSeat) -> AttemptView:
    helps = [each for each in attempts.help_for(state, attempt) if state.in_sight(each.character)]
    return AttemptView(
        **vars(_roll(state, attempt, seat)),
        result=attempts.result(state, attempt),
        verdict=attempts.verdict(state, attempt),
        out_of_turn=attempt.is_out_of_turn,
        helps=[_roll(state, each, seat) for each in helps],
        opposition=_opposition(state, attempt),
        help=None,
        proposal=proposal(state, attempt) if seat.is_gm else None,
    )


def _roll(state: State, attempt: Attempt, seat: TableSeat) -> RollView:
    character = state.characters[attempt.character]
    return RollView(
        id=attempt.id,
        character=character.id,
        talent=attempt.talent,
        skill=attempt.skill,
        reaction=attempt.reaction,
        secret=attempt.secret,
        face=attempt.face if seat.hears(character.onlookers) else None,
        outcome=attempt.outcome,
        epic_effect=attempt.epic_effect,
    )


def _opposition(state: State, attempt: Attempt) -> OppositionView | None:
    opposition = attempt.opposition
    if opposition is None or not state.in_sight(opposition.character):
        return None
    text = attempts.verdict_in_words(state, attempt)
    return OppositionView(character=opposition.character, outcome=opposition.outcome, text=text)


def _barred(state: State, attempt: Attempt, seat: TableSeat) -> dict[str, Message]:
    bar = _bar_to_help(state, attempt)
    return {
        id: reason
        for id, each in state.characters.items()
        if each.played_by(seat) and not (id == attempt.character or each.hidden or each.foe)
        if (reason := bar or eligibility.bar_to_buddy(state, attempt, each))
    }


def _help(state: State, attempt: Attempt, barred: dict[str, Message], *, is_own: bool) -> HelpView:
    buddies, volunteer = eligible(state, attempt), eligibility.volunteer_for(state, attempt)
    return HelpView(
        bar=_bar_to_help(state, attempt),
        open=bool(buddies or volunteer),
        eligible=[each.id for each in buddies],
        barred=barred,
        called=attempt.called,
        asked=attempt.asked if state.in_sight(attempt.asked) else None,
        volunteer=volunteer.id if volunteer else None,
        talent=eligibility.named_talent(state, attempt),
        own_buddy=is_own and not eligibility.bar_to_own_buddy(state, attempt),
    )
