"""The Storyteller's form for a proposal: an amount, already chosen, and whom it falls on."""

from inglenook.engine.prompts import Offer
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.house_rules import STEP_LABELS
from inglenook.games.buddies.presenters.common import prompts_about
from inglenook.games.buddies.prompts.proposals import ProposalPrompt
from inglenook.games.buddies.rolls.blows import SKILL
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS
from inglenook.games.buddies.views.moment import AttemptView
from inglenook.games.buddies.views.proposal import Target
from inglenook.messages import Message, _, in_sense, joined

_STEPS = {**STEP_LABELS, SKILL: in_sense("Epic Skill", "Skill")}


class Step(View):
    amount: int
    label: Message
    on: bool


class TargetButton(View):
    character: str
    short: str
    label: Message
    note: Message | None
    main: bool
    done: bool


class DamageForm(View):
    name: str
    type: str
    """Of the command."""
    attempt: str
    title: Message
    hint: Message
    steps: list[Step]
    targets: list[TargetButton]
    dismiss: Offer | None


def damage_form(view: AnyView, attempt: AttemptView, kind: str = "") -> DamageForm | None:
    """By default, of the kind that is proposed."""
    if (proposal := attempt.proposal) is None:
        return None
    heals = (kind or proposal.kind) == "heal"
    type = "heal" if heals else "damage"
    targets = proposal.heal if heals else proposal.hurt
    dismiss = None if kind else _dismissing(view, attempt)
    return DamageForm(
        name=f"proposal-{attempt.id}-{type}-{proposal.amount}",
        type=type,
        attempt=attempt.id,
        title=_("Heal") if heals else _("Deal Damage"),
        hint=_hint(heals=heals, anyone=bool(targets)),
        steps=[
            Step(amount=amount, label=_STEPS[step], on=step == proposal.offered)
            for step, amount in proposal.steps.items()
        ],
        targets=[_target(view, each, heals=heals, waits=proposal.waits) for each in targets],
        dismiss=dismiss,
    )


def _hint(*, heals: bool, anyone: bool) -> Message:
    if heals:
        return _("Tap who is healed") if anyone else _("Nobody to heal")
    return _("Tap who is hurt") if anyone else _("Nobody to hurt")


def _target(view: AnyView, target: Target, *, heals: bool, waits: bool) -> TargetButton:
    character = view.characters[target.character]
    label = _("Heal {name}") if heals else _("Hurt {name}")
    return TargetButton(
        character=character.id,
        short=character.glance.short,
        label=label.with_values(name=character.name),
        note=_how_they_stand(character, target, heals=heals),
        main=waits and target.reacted != "Win",
        done=target.dealt is not None,
    )


def _how_they_stand(character: AnyCharacterView, target: Target, *, heals: bool) -> Message | None:
    if target.dealt is not None:
        had = _("healed {amount}") if heals else _("took {amount}")
        return joined([had.with_values(amount=target.dealt), character.glance.status], ", ")
    if target.reacted:
        return _("reacted: {outcome}", outcome=OUTCOME_LABELS[target.reacted])
    if character.numbers is None:
        return None
    harm = character.numbers.harm
    return _("{amount} to go", amount=harm.most - harm.value) if character.npc else harm.text


def _dismissing(view: AnyView, attempt: AttemptView) -> Offer | None:
    proposals = (each for each in prompts_about(view, attempt) if isinstance(each, ProposalPrompt))
    return next((each.dismiss for each in proposals if each.kind == "damage"), None)
