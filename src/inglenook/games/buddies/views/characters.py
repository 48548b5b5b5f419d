"""A character, at a glance and in numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from inglenook.engine.once import once
from inglenook.engine.table_view import CharacterView
from inglenook.engine.view import View
from inglenook.games.buddies.character import STATUS_LABELS, Character, Sheet
from inglenook.games.buddies.house_rules import MOST_SP, HouseRules
from inglenook.games.buddies.parts import EpicSkill, Item
from inglenook.games.buddies.rolls.helping import sp_by_right
from inglenook.games.buddies.skills import allowed, bar_to_skill
from inglenook.games.buddies.state import State
from inglenook.messages import Message, _

SHORT = 12  # characters

Remark = Message | Literal[""]
"""Empty when there is nothing to say."""


class Glance(View):
    short: str
    """A name for a tight spot."""
    status: Remark
    out: bool
    foe: bool
    """Sides show only in an Encounter: before it, they would name the villain."""
    friend: bool
    """An NPC who fights beside the party."""
    conditions: list[str]
    takes_part: bool
    skip: Remark
    """What their next turn is spent on."""


class DamageView(View):
    value: int
    most: int
    text: Message


class EpicSkillView(View):
    name: str
    talent: str
    cost: int
    kind: str
    description: str
    allowed: bool
    new: bool
    """Whether it can still be corrected for free."""
    bar: Remark
    """Why it cannot be used just now."""
    bar_as_buddy: Remark
    """The same, once the SP for being a Buddy is counted."""


class Packed(View):
    """One slot of the inventory."""

    name: str
    quantity: int
    key: bool
    namesakes: int
    """How many slots above it have its name, since a file may list one name twice."""


class Numbers(View):
    foe: bool
    """Whoever knows the numbers knows the side too, at all times."""
    harm: DamageView
    talents: dict[str, str]
    """Each Talent with its Aptitude, best first."""
    aptitude: str | None
    """For every roll of an NPC who has no Talents."""
    trained: list[str]
    skill_talents: list[str]
    """The Trained ones, and any other that the Storyteller has let an Epic Skill have."""
    order_of_play: int
    magic: str
    weapon: str
    sp: int
    epic_skills: list[EpicSkillView]
    may_learn: bool
    free_slots: int
    packed: list[Packed]
    carried: Remark
    """By their Companion."""


SeenCharacter = CharacterView[Sheet, Glance, Numbers]


def short(name: str) -> str:
    """A name for a tight spot. The number that tells "Crab 2" from "Crab 3" is never cut off."""
    stem, _space, number = name.rpartition(" ")
    if not (stem and number.isdigit() and len(number) < 5):
        stem, number = name, ""
    if len(stem) > SHORT + 2:
        stem = stem[:SHORT].rsplit(" ", 1)[0] if " " in stem[5:SHORT] else stem[:SHORT] + "…"
    return f"{stem} {number}".strip()


def glance(state: State, character: Character) -> Glance:
    return _glance(character, state.takes_part(character))


@once
def _glance(character: Character, takes_part: bool) -> Glance:
    return Glance(
        short=short(character.name),
        status=STATUS_LABELS.get(character.status, ""),
        out=character.out,
        foe=takes_part and character.foe,
        friend=takes_part and character.npc and character.friend,
        conditions=[each.name for each in character.conditions],
        takes_part=takes_part,
        skip=character.why_skipped or "",
    )


def numbers(state: State, character: Character) -> Numbers:
    return _numbers(character, state.rules, sp_by_right(state))


@once
def _numbers(character: Character, rules: HouseRules, help_earns_sp: bool) -> Numbers:
    as_buddy = min(character.sp + help_earns_sp, MOST_SP)
    in_use = [each.talent for each in character.epic_skills]
    return Numbers(
        foe=character.foe,
        harm=_damage(character),
        talents=character.aptitudes,
        aptitude=None if character.talents else character.aptitude,
        trained=character.trained,
        skill_talents=list(dict.fromkeys(character.trained + in_use)),
        order_of_play=character.order,
        magic=character.magic,
        weapon=character.weapon,
        sp=character.sp,
        epic_skills=[_skill(rules, character, each, as_buddy) for each in character.epic_skills],
        may_learn=len(character.epic_skills) < rules.skills_allowed,
        free_slots=character.free_slots,
        packed=list(_packed(character.inventory)),
        carried=load.in_words if (load := character.companion.carries) else "",
    )


def _packed(inventory: Iterable[Item]) -> Iterator[Packed]:
    above = Counter[str]()
    for it in inventory:
        yield Packed(name=it.name, quantity=it.quantity, key=it.key, namesakes=above[it.name])
        above[it.name] += 1


def _damage(character: Character) -> DamageView:
    damage, most = character.damage, character.most_damage
    if not damage:
        text = _("Unhurt")
    elif character.out_at:
        text = _("Damage {damage} of {most}", damage=damage, most=most)
    else:
        text = _("Damage {damage}", damage=damage)
    return DamageView(value=min(damage, most), most=most, text=text)


def _skill(
    rules: HouseRules, character: Character, skill: EpicSkill, as_buddy: int
) -> EpicSkillView:
    return EpicSkillView(
        name=skill.name,
        talent=skill.talent,
        cost=skill.cost,
        kind=skill.kind,
        description=skill.description,
        allowed=skill in allowed(rules, character),
        new=skill not in character.settled_skills,
        bar=bar_to_skill(rules, character, skill, character.sp) or "",
        bar_as_buddy=bar_to_skill(rules, character, skill, as_buddy) or "",
    )
