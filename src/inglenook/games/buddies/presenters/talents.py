"""A character's Talents and Epic Skills, each a button. Once they have stepped in, each is help."""

from collections.abc import Container
from functools import lru_cache
from textwrap import shorten
from typing import NamedTuple, cast

from inglenook.engine.game import Choices
from inglenook.engine.model import Values
from inglenook.engine.once import once
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.engine.views import played
from inglenook.games.buddies.presenters.common import short
from inglenook.games.buddies.prompts.fails import HelpingPrompt
from inglenook.games.buddies.talents import APTITUDE_LABELS, CUES, TALENT_LABELS
from inglenook.games.buddies.views.characters import EpicSkillView, Numbers
from inglenook.messages import Message, _, sentences, verbatim

DESCRIPTION = 300  # characters


class TalentButton(View):
    talent: str | None
    aptitude: str
    name: Message
    icon: str
    hint: Message
    magic: bool
    label: Message
    named: bool
    """Whether the Storyteller has asked for it."""


class SkillButton(View):
    name: str
    cost: int
    barred: bool
    confirm: Message | None


class Buttons(View):
    place: str
    """Tells these buttons from any others, and from what they were before."""
    character: str
    helps: Message | None
    rolls: str
    uses: str
    """The types of the two commands."""
    fields: Values
    """What both commands take, besides the Talent or the skill."""
    talents: list[TalentButton]
    skills: list[SkillButton]
    may_invent: bool


class _Occasion(NamedTuple):
    """All that the buttons depend on, besides the character's numbers."""

    id: str
    name: str
    npc: bool
    named: frozenset[str | None]
    attempt: str | None
    """The Fail for which they have stepped in, and whose it is."""
    friend: str


def buttons(view: AnyView, choices: Choices) -> Buttons:
    character = played(view, choices["of"])
    stepped_in = (each for each in view.prompts if isinstance(each, HelpingPrompt))
    help = next((each for each in stepped_in if each.character == character.id), None)
    occasion = _Occasion(
        id=character.id,
        name=character.name,
        npc=character.npc,
        named=frozenset([help.talent] if help else _asked_of(character.id, view)),
        attempt=help.attempt if help else None,
        friend=short(view, help.friend) if help else "",
    )
    return _buttons(cast(Numbers, character.numbers), occasion)


def _asked_of(id: str, view: AnyView) -> list[str]:
    """A Talent that was asked for before the Encounter would be taken for this turn's."""
    put_off = (each for each in view.prompts if each.kind == "put_off")
    old = {roll.command["request"] for each in put_off for roll in each.offers}
    return [it.asked.talent for it in view.requests if it.character == id and it.id not in old]


@once
def _buttons(numbers: Numbers, who: _Occasion) -> Buttons:
    helps = who.attempt is not None
    talents: list[str | None] = [*numbers.talents] if numbers.talents else [None]
    return Buttons(
        place=f"{who.id}-for-{who.attempt}" if helps else who.id,
        character=who.id,
        helps=_("Tap to help {name}", name=who.friend) if helps else None,
        rolls="buddy" if helps else "roll_talent",
        uses="buddy" if helps else "use_skill",
        fields={"character": who.id} | ({"attempt": who.attempt} if who.attempt else {}),
        talents=[_talent(who.name, numbers, it, who.named, helps=helps) for it in talents],
        skills=[_skill(each, helps=helps) for each in numbers.epic_skills if each.allowed],
        may_invent=numbers.may_learn and not who.npc,
    )


def _talent(
    who: str, numbers: Numbers, talent: str | None, named: Container[str | None], *, helps: bool
) -> TalentButton:
    aptitude = numbers.talents[talent] if talent else str(numbers.aptitude)
    if talent is None:
        label = _("Roll for {name}, {aptitude}", name=who)
    elif helps:
        label = _("Help with {talent}, {aptitude}", talent=TALENT_LABELS[talent])
    else:
        label = _("Roll {talent}, {aptitude}", talent=TALENT_LABELS[talent])
    return TalentButton(
        talent=talent,
        aptitude=aptitude,
        name=TALENT_LABELS[talent] if talent else _("Anything"),
        icon=CUES[talent].icon if talent else "dices",
        hint=CUES[talent].hint if talent else APTITUDE_LABELS[aptitude],
        magic=talent is not None and talent == numbers.magic,
        label=label.with_values(aptitude=APTITUDE_LABELS[aptitude]),
        named=talent is not None and talent in named,
    )


@lru_cache(256)
def _shortened(description: str) -> str:
    return shorten(description, DESCRIPTION, placeholder="…")


def _skill(skill: EpicSkillView, *, helps: bool) -> SkillButton:
    """Stepping in was a Buddy's first tap, so they are not asked again."""
    barred = bool(skill.bar_as_buddy if helps else skill.bar)
    description = verbatim(_shortened(skill.description))
    price = _("Spend {cost} SP?", cost=skill.cost) if skill.cost else _("It is free.")
    confirm = None if barred or helps else sentences(description, price)
    return SkillButton(name=skill.name, cost=skill.cost, barred=barred, confirm=confirm)
