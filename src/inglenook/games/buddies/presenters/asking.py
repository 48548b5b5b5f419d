"""The form that asks for a roll."""

from collections.abc import Sequence

from inglenook.engine.game import Choices
from inglenook.engine.once import unless_changed
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.presenters.common import aptitude_of, own
from inglenook.games.buddies.talents import CUES, TALENT_LABELS, TALENTS
from inglenook.messages import Message, _, verbatim

IN_A_ROW = 3  # Foes; more are folded away


class Pick(View):
    id: str
    label: Message
    on: bool


class TalentPick(Pick):
    icon: str
    hint: Message
    least: float
    most: float
    """The chances of the worst and the best of those who are asked."""


class AskForm(View):
    someone: bool
    """Whether one character is asked, and not everyone."""
    party: list[Pick]
    talents: list[TalentPick]
    hint: Message
    """What the Talent that is picked is for."""
    action: bool
    reaction: bool
    foes: list[Pick]
    folded: Message | None
    """What the Foes are folded away under, if there are many."""
    submit: Message


def ask(view: AnyView, choices: Choices) -> AskForm:
    return unless_changed(
        lambda: _form(view, choices), view.characters, view.rules, *choices.items()
    )


def _form(view: AnyView, choices: Choices) -> AskForm:
    party = [each for each in view.characters.values() if not each.npc]
    foes = [each for each in view.characters.values() if _can_oppose(each)]
    who = next((each for each in party if each.id == choices.get("who")), None)
    foe = next((each for each in foes if each.id == choices.get("kind")), None)
    here = [each for each in party if not each.elsewhere]
    reaction = choices.get("kind") == "reaction"
    picked = choices["talent"] if choices.get("talent") in TALENTS else next(iter(TALENTS))
    against = _against(foe) if foe else _("Against a Foe")
    return AskForm(
        someone=who is not None,
        party=[Pick(id=it.id, label=verbatim(it.glance.short), on=it is who) for it in party],
        talents=[_talent(view, it, [who] if who else here or party, foe, picked) for it in TALENTS],
        hint=CUES[picked].hint,
        action=not (reaction or foe),
        reaction=reaction,
        foes=[Pick(id=each.id, label=_against(each), on=each is foe) for each in foes],
        folded=against if len(foes) > IN_A_ROW else None,
        submit=_("Ask {name}", name=who.glance.short) if who else _("Ask everyone"),
    )


def _can_oppose(character: AnyCharacterView) -> bool:
    is_foe = character.npc and character.sheet is not None and not character.sheet.friend
    return is_foe and not (character.hidden or character.glance.out)


def _against(foe: AnyCharacterView) -> Message:
    return _("Against {name}", name=foe.glance.short)


def _talent(
    view: AnyView,
    talent: str,
    asked: Sequence[AnyCharacterView],
    foe: AnyCharacterView | None,
    picked: str,
) -> TalentPick:
    rows = [own(view).reference.rows[str(aptitude_of(each, talent))] for each in asked]
    opposing = aptitude_of(foe, talent) if foe else None
    chances = [row.against[opposing] if opposing else row.wins for row in rows] or [0]
    return TalentPick(
        id=talent,
        label=TALENT_LABELS[talent],
        on=talent == picked,
        icon=CUES[talent].icon,
        hint=CUES[talent].hint,
        least=min(chances),
        most=max(chances),
    )
