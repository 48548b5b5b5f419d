"""What a roll's card says under its result."""

from textwrap import shorten

from inglenook.engine.table_view import AnyView
from inglenook.games.buddies.presenters.common import is_gm, own, short
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.moment import AttemptView, HelpView, OppositionView, RollView
from inglenook.games.buddies.views.reference import LABELS
from inglenook.messages import Message, _, joined, sentences

DESCRIPTION = 110  # characters

_OPPOSED = {
    "Epic Win": _("Opposed with an Epic Win: {verdict}."),
    "Win": _("Opposed with a Win: {verdict}."),
    "Fail": _("Opposed with a Fail: {verdict}."),
    "Epic Fail": _("Opposed with an Epic Fail: {verdict}."),
}


def description(view: AnyView, attempt: AttemptView) -> str:
    """Of the Epic Skill, for those who may read it."""
    numbers = view.characters[attempt.character].numbers
    skills = numbers.epic_skills if numbers else []
    text = next((each.description for each in skills if each.name == attempt.skill), "")
    return shorten(text, DESCRIPTION, placeholder="…")


def story(view: AnyView, attempt: AttemptView) -> Message | None:
    """What has come of it."""
    last = (attempt, *attempt.helps)[-1]
    helped = _helped(view, attempt, last) if attempt.helps else None
    early = _("Out of turn.") if attempt.out_of_turn else None
    return joined([early, helped, _opposed(attempt.opposition), _epic(last)], " ")


def _helped(view: AnyView, attempt: AttemptView, help: RollView) -> Message:
    buddy, outcome = short(view, help.character), OUTCOME_LABELS[help.outcome]
    talent = TALENT_LABELS[help.talent] if help.talent else None
    if help.character == attempt.character:
        return _("Rolled again.")
    if attempt.result == attempt.outcome and talent:
        return _("{buddy} tried {talent}: {outcome}.", buddy=buddy, talent=talent, outcome=outcome)
    if attempt.result == attempt.outcome:
        return _("{buddy} tried: {outcome}.", buddy=buddy, outcome=outcome)
    if help.skill:
        return _("{buddy} to the rescue, with {skill}!", buddy=buddy, skill=help.skill)
    if talent:
        return _("{buddy} to the rescue, with {talent}!", buddy=buddy, talent=talent)
    return _("{buddy} to the rescue!", buddy=buddy)


def _opposed(opposition: OppositionView | None) -> Message | None:
    if opposition is None:
        return None
    return _OPPOSED[opposition.outcome].with_values(verdict=opposition.text)


def _epic(roll: RollView) -> Message | None:
    effect = LABELS.get(roll.epic_effect, roll.epic_effect)
    return _("Epic Roll: {effect}.", effect=effect) if effect else None


def outlook(view: AnyView, attempt: AttemptView) -> Message | None:
    """What may yet come of a Fail."""
    help, who = attempt.help, view.characters[attempt.character]
    if help is None:
        return None
    if help.volunteer:
        return _stepping_in(short(view, help.volunteer), help.talent)
    if help.own_buddy:
        return (
            _("Roll again, and give up your next turn?")
            if own(view).encounter
            else _("Roll again?")
        )
    if help.open:
        own_bar = None if is_gm(view) or who.yours else next(iter(help.barred.values()), None)
        return sentences(_hope(view, help), own_bar)
    if attempt.helps:
        return None
    if attempt.outcome == "Epic Fail" and who.glance.skip:
        return _("It costs the next turn.")
    return None if who.npc or own(view).solo else help.bar or _("Nobody is free to help.")


def _stepping_in(buddy: str, talent: str | None) -> Message:
    if talent:
        return _(
            "{buddy} steps in to help with {talent}…", buddy=buddy, talent=TALENT_LABELS[talent]
        )
    return _("{buddy} steps in to help…", buddy=buddy)


def _hope(view: AnyView, help: HelpView) -> Message:
    if help.asked:
        return _("{name} has been asked to help.", name=short(view, help.asked))
    if help.called:
        return _("Everyone has been asked to help.")
    if len(help.eligible) == 1:
        return _("{name} can still help.", name=short(view, help.eligible[0]))
    return _("A Buddy can still help.")
