"""A roll on the "now" card: its dice, what it came to, and the buttons under it."""

from typing import Literal

from inglenook.engine.faces import ALLY
from inglenook.engine.game import Choices
from inglenook.engine.model import entry_of
from inglenook.engine.prompts import Offer, Prompt
from inglenook.engine.story import Tone
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.presenters import common, remarks
from inglenook.games.buddies.presenters.common import attempt_with, is_gm, is_hero, own, short
from inglenook.games.buddies.presenters.damage import DamageForm, damage_form
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, TONES, wins
from inglenook.games.buddies.views.moment import AttemptView, RollView, deed
from inglenook.messages import Message, _

EPIC_ROLL_BINDS = _(
    "The table picks the Epic effect instead of the Storyteller, and you must accept it."
)


class Rolled(View):
    id: str
    last: str
    """The id of its last roll: a Buddy's, if there was one."""
    entry: int
    character: str
    roller: str
    """Whoever made the last roll."""
    title: Message
    result: Message
    tone: Tone
    by_a_foe: bool
    mood: Literal["", "epic", "dire"]
    """From the party's side."""
    secret: bool
    face: int | None
    dropped: int | None
    """The face that a Buddy's has taken the place of."""
    spark: bool
    """Whether an Epic Skill stands where the die would."""
    description: str
    story: Message | None
    note: Message | None


class Button(View):
    offer: Offer
    on: bool = False
    confirm: Message | None = None
    plays: str | None = None
    """The character to turn to, once it is tapped."""


class Link(View):
    """A button that opens a panel."""

    label: Message
    panel: str
    of: str


class Card(View):
    id: str
    """It changes whenever the buttons come to mean something new."""
    roll: Rolled
    waits: bool
    damage: DamageForm | None
    chips: list[Button]
    buttons: list[Button]
    links: list[Link]


class Shown(View):
    card: Card | None


class Recent(View):
    rolls: list[Rolled]


def roll(view: AnyView, choices: Choices) -> Shown:
    """The card of the prompt named by `shown`."""
    prompt = next(each for each in view.prompts if each.id == choices["shown"])
    attempt = attempt_with(view, getattr(prompt, "attempt", None))
    return Shown(card=_card(view, attempt, prompt) if attempt else None)


def latest(view: AnyView, choices: Choices) -> Shown:
    """The card when nothing waits: that of the roll named by `topic`, or else of the newest."""
    if (topic := choices.get("topic")) is not None:
        attempt = attempt_with(view, topic)
    else:
        attempt = next(iter(own(view).moment), None)
    if attempt is None:
        return Shown(card=None)
    at_hand = (each for each in common.prompts_about(view, attempt) if each.kind == "roll")
    return Shown(card=_card(view, attempt, next(at_hand, None)))


def recent(view: AnyView, choices: Choices) -> Recent:
    """When several have rolled, each roll stays within the Storyteller's reach."""
    moment = own(view).moment
    return Recent(rolls=[rolled(view, each) for each in moment] if moment[1:] else [])


def _follow_up(view: AnyView) -> Button | None:
    """Under a mere result stands the way to save the Fail that it has pushed aside."""
    fails = (each for each in view.prompts if each.kind in ("offer", "fail"))
    ways = (way for each in fails for way in each.offers if way.main)
    return next((_button(view, way) for way in ways), None)


def rolled(view: AnyView, attempt: AttemptView) -> Rolled:
    last, who = (attempt, *attempt.helps)[-1], view.characters[attempt.character]
    is_foe = who.npc and who.colour != ALLY
    is_rescued = attempt.helps and wins(attempt.result) and not is_foe
    return Rolled(
        id=attempt.id,
        last=last.id,
        entry=entry_of(last.id),
        character=who.id,
        roller=last.character,
        title=deed(attempt, None if is_hero(view, who) else short(view, who.id)),
        result=_("Epic Skill") if attempt.skill else OUTCOME_LABELS[attempt.result],
        tone="great" if attempt.skill else TONES[attempt.result],
        by_a_foe=is_foe,
        mood="epic" if is_rescued else _mood(last, by_a_foe=is_foe),
        secret=attempt.secret,
        face=last.face,
        dropped=attempt.face if attempt.helps else None,
        spark=bool(last.skill),
        description=remarks.description(view, attempt),
        story=remarks.story(view, attempt),
        note=remarks.outlook(view, attempt),
    )


def _mood(last: RollView, *, by_a_foe: bool) -> Literal["", "epic", "dire"]:
    if last.outcome == "Epic Fail":
        return "epic" if by_a_foe else "dire"
    if last.skill or last.outcome == "Epic Win":
        return "dire" if by_a_foe else "epic"
    return ""


def _card(view: AnyView, attempt: AttemptView, prompt: Prompt | None) -> Card:
    kind, shown = prompt.kind if prompt else "", rolled(view, attempt)
    offers = prompt.offers if prompt else []
    buttons = [_button(view, each) for each in offers if not _is_a_pick(each)]
    if kind in ("result", "epic") and (following := _follow_up(view)):
        buttons.insert(0, following)
    proposal, help = attempt.proposal, attempt.help
    deals = proposal is not None and proposal.kind != "other" and kind not in ("award", "epic")
    return Card(
        id=f"{shown.last}-{kind}-{help and help.volunteer}-{help and help.called}",
        roll=shown,
        waits=kind in ("fail", "damage", "award"),
        damage=damage_form(view, attempt) if deals else None,
        chips=[Button(offer=it, on=_is_picked(it, attempt)) for it in offers if _is_a_pick(it)],
        buttons=buttons,
        links=_links(view, attempt, kind) if is_gm(view) else [],
    )


def _is_a_pick(offer: Offer) -> bool:
    """Whether it is one of a row: a Talent for the Buddy, or a friend to ask."""
    return "talent" in offer.command or "buddy" in offer.command


def _is_picked(offer: Offer, attempt: AttemptView) -> bool:
    picked = offer.command.get("talent") or offer.command["buddy"]
    return attempt.help is not None and picked in (attempt.help.talent, attempt.help.asked)


def _button(view: AnyView, offer: Offer) -> Button:
    type = offer.command["type"]
    return Button(
        offer=offer,
        confirm=EPIC_ROLL_BINDS if type == "epic_roll" and not is_gm(view) else None,
        plays=offer.command["character"] if type == "step_in" else None,
    )


def _links(view: AnyView, attempt: AttemptView, kind: str) -> list[Link]:
    help = attempt.help
    if help and help.volunteer:
        return [Link(label=_("Roll…"), panel="act", of=help.volunteer)]
    if help and help.eligible:
        return [Link(label=_("Pick a Buddy"), panel="roll", of=attempt.id)]
    if attempt.proposal is None or kind == "award":
        return []
    opposing = (each for each in common.prompts_about(view, attempt) if each.kind == "opposing")
    opposable = any(each.offers for each in opposing)
    label = _("Oppose, hurt or heal") if opposable else _("Hurt or heal")
    return [Link(label=label, panel="roll", of=attempt.id)]
