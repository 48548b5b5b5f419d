"""What the prompts of Epic Buddies have in common."""

from collections.abc import Iterator
from typing import NamedTuple

from inglenook.engine.prompts import Offer, Prompt, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.actions import RollTalent, bar_to_acting
from inglenook.games.buddies.skills import UseSkill, allowed, bar_to_skill
from inglenook.games.buddies.state import State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.games.buddies.views.characters import short
from inglenook.messages import _


class RollPrompt(Prompt):
    attempt: str
    """The roll that it is about."""


class Dated(NamedTuple):
    entry: int
    """The number of the entry that last stirred it."""
    prompt: Prompt
    pressing: bool = True
    """If not, it gives way to the present turn."""


def is_hero(state: State, seat: TableSeat, character: Character) -> bool:
    """Whether the seat is this character's player. The Storyteller is one only in solo play."""
    return character.seat == seat.id and (state.solo or not seat.is_gm)


def plays_several(state: State, seat: TableSeat) -> bool:
    """If so, a prompt has to say which of the seat's characters it is for."""
    return sum(each.seat == seat.id for each in state.party) > 1


def actions(id: str, state: State) -> Iterator[Offer]:
    """Each Talent, or the one Aptitude of an NPC without any; and each Epic Skill."""
    character, rules = state.characters[id], state.rules
    unable = bar_to_acting(character)
    for talent in character.talents:
        label = _("Roll {talent}", talent=TALENT_LABELS[talent])
        yield offer(label, RollTalent(character=id, talent=talent), barred=unable)
    if not character.talents:
        label = _("Roll for {name}", name=short(character.name))
        yield offer(label, RollTalent(character=id), barred=unable, main=True)
    for skill in allowed(rules, character):
        barred = unable or bar_to_skill(rules, character, skill, character.sp)
        label = _("Use {skill}", skill=skill.name)
        yield offer(label, UseSkill(character=id, skill=skill.name), barred=barred)
