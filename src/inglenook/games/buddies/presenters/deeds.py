"""Everything that the Storyteller can make of one roll."""

from collections.abc import Iterator

from inglenook import limits
from inglenook.engine.game import Choices
from inglenook.engine.prompts import Offer, offer
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.encounters.turns import Skip
from inglenook.games.buddies.presenters.cards import Rolled, rolled
from inglenook.games.buddies.presenters.common import aptitude_of, attempt_with, own, prompts_about
from inglenook.games.buddies.presenters.damage import DamageForm, damage_form
from inglenook.games.buddies.rolls.actions import AskRoll, Oppose
from inglenook.games.buddies.rolls.offers import StepBack, StepIn
from inglenook.games.buddies.rolls.outcomes import wins
from inglenook.games.buddies.views.moment import AttemptView, HelpView
from inglenook.messages import Message, _, verbatim


class BuddyButton(View):
    character: str
    note: Message
    barred: bool
    offer: Offer | None
    """None for whoever has stepped in."""
    roll_here: bool
    """Whether the Storyteller goes on to roll for them."""


class Rival(View):
    name: str
    wins: float
    opposes: Offer
    reacts: Offer


class Deeds(View):
    roll: Rolled | None = None
    offers: list[Offer] = []
    buddies: list[BuddyButton] = []
    step_back: Offer | None = None
    rivals: list[Rival] = []
    dodges: list[Offer] = []
    forms: list[DamageForm] = []


def deeds(view: AnyView, choices: Choices) -> Deeds:
    if (attempt := attempt_with(view, choices.get("of"))) is None:
        return Deeds()
    help = attempt.help if attempt in own(view).moment and not wins(attempt.result) else None
    forms = (damage_form(view, attempt, kind) for kind in ("attack", "heal"))
    return Deeds(
        roll=rolled(view, attempt),
        offers=[*_offers(view, attempt), *_waivers(view, attempt)],
        buddies=[*_buddies(view, attempt, help)] if help else [],
        step_back=_step_back(view, attempt, help) if help else None,
        rivals=[*_rivals(view, attempt)],
        dodges=[*_dodges(view, attempt)],
        forms=[form for form in forms if form and form.targets],
    )


def _offers(view: AnyView, attempt: AttemptView) -> Iterator[Offer]:
    for prompt in prompts_about(view, attempt):
        if prompt.kind == "roll":
            yield from prompt.offers
        elif prompt.kind == "award":
            yield from (each for each in prompt.offers if each.main)


def _waivers(view: AnyView, attempt: AttemptView) -> Iterator[Offer]:
    for roll in (attempt, *attempt.helps):
        who = view.characters[roll.character]
        if roll.outcome == "Epic Fail" and who.glance.skip:
            label = _("Let {name} keep their turn", name=who.name)
            yield offer(label, Skip(character=who.id, waive=True))


def _buddies(view: AnyView, attempt: AttemptView, help: HelpView) -> Iterator[BuddyButton]:
    for id, each in view.characters.items():
        if id in help.eligible or id in help.barred:
            stepped_in = id == help.volunteer
            steps_in = offer(verbatim(each.name), StepIn(attempt=attempt.id, character=id))
            standing = help.barred.get(id) or _("Free to help.")
            yield BuddyButton(
                character=id,
                note=_("Has stepped in.") if stepped_in else standing,
                barred=id in help.barred,
                offer=None if stepped_in else steps_in,
                roll_here=stepped_in or each.yours or each.holder is None,
            )


def _step_back(view: AnyView, attempt: AttemptView, help: HelpView) -> Offer | None:
    if help.volunteer is None:
        return None
    label = _("Let {name} step back", name=view.characters[help.volunteer].name)
    return offer(label, StepBack(attempt=attempt.id))


def _rivals(view: AnyView, attempt: AttemptView) -> Iterator[Rival]:
    if not any(each.kind == "opposing" for each in prompts_about(view, attempt)):
        return
    for each in sorted(view.characters.values(), key=lambda each: not each.npc):
        aptitude = aptitude_of(each, attempt.talent)
        if aptitude and each.id != attempt.character and not (each.hidden or each.glance.out):
            yield _rival(attempt, each, own(view).reference.rows[aptitude].wins)


def _rival(attempt: AttemptView, rival: AnyCharacterView, chance: float) -> Rival:
    opposes = Oppose(attempt=attempt.id, character=rival.id)
    reacts = Oppose(attempt=attempt.id, character=rival.id, reaction=True)
    return Rival(
        name=rival.name,
        wins=chance,
        opposes=offer(_("{name} opposes", name=rival.name), opposes),
        reacts=offer(_("{name} reacts", name=rival.name), reacts),
    )


def _dodges(view: AnyView, attempt: AttemptView) -> Iterator[Offer]:
    actor = view.characters[attempt.character]
    note = "" if attempt.secret else str(_("To dodge {name}", name=actor.name))[: limits.NAME]
    for target in attempt.proposal.hurt if attempt.proposal else []:
        if not (each := view.characters[target.character]).npc:
            ask = AskRoll(who=[each.id], talent="Finesse", reaction=True, note=note)
            yield offer(_("{name} may dodge", name=each.name), ask)
