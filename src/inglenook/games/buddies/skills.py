"""Epic Skills: using, inventing and changing them."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import (
    CHANGE_COST,
    CHANGE_TAKES_A_REST,
    LONGEST_LIST,
    Character,
    Sheet,
)
from inglenook.games.buddies.house_rules import MOST_SKILLS, HouseRules
from inglenook.games.buddies.parts import EpicSkill, called
from inglenook.games.buddies.rolls.actions import check_able
from inglenook.games.buddies.rolls.attempts import record
from inglenook.games.buddies.state import ChangingAttempt, State
from inglenook.games.buddies.talents import TALENT_LABELS
from inglenook.messages import Message, _, joined, plural


def allowed(rules: HouseRules, sheet: Sheet) -> list[EpicSkill]:
    """Under the Storyteller's limit, the first few. A fourth was the Storyteller's own gift."""
    limited = rules.skills_allowed < MOST_SKILLS
    return sheet.epic_skills[: rules.skills_allowed] if limited else sheet.epic_skills


def _limit(rules: HouseRules) -> Message:
    if not rules.skills_allowed:
        return _("The Storyteller allows no Epic Skills for now.")
    return plural(
        "The Storyteller allows {n} Epic Skill for now.",
        "The Storyteller allows {n} Epic Skills for now.",
        rules.skills_allowed,
    )


def bar_to_skill(rules: HouseRules, sheet: Sheet, skill: EpicSkill, sp: int) -> Message | None:
    if skill not in allowed(rules, sheet):
        return _limit(rules)
    if skill.cost > sp:
        return _(
            "{skill} costs {cost} SP, and {name} has {sp}.",
            skill=skill.name,
            cost=skill.cost,
            name=sheet.name,
            sp=sp,
        )
    return None


def regain_sp(play: Play[State], character: Character, points: int) -> None:
    if gained := character.gain_sp(points):
        text = _("{name} regains {sp} SP", name=character.name, sp=gained)
        play.tell(text, character, audience=character.onlookers)


def _skill_called(name: str, sheet: Sheet) -> EpicSkill:
    return called(name, sheet.epic_skills, _("There is no Epic Skill called “{name}”."))


def _spend(character: Character, cost: int) -> Message | None:
    """Pay, and say how much. An NPC's SP are the Storyteller's secret."""
    spent = -character.gain_sp(-cost)
    return _("spends {sp} SP", sp=spent) if spent and not character.npc else None


def perform(
    play: Play[State],
    character: Character,
    name: str,
    text: Message,
    notes: Sequence[Message | None] = (),
    *,
    about: Iterable[Character] = (),
    **fields: Any,
) -> ChangingAttempt:
    """Pay for an Epic Skill, and tell `text` with its `{skill}`. It is never rolled: it works."""
    skill = _skill_called(name, character)
    if reason := bar_to_skill(play.state.rules, character, skill, character.sp):
        play.object(reason, character)
    price = _spend(character, skill.cost)
    attempt = record(play, character, "Win", skill=skill.name, talent=skill.talent, **fields)
    play.tell(
        text.with_values(skill=skill.name),
        character,
        about=about,
        kind="roll",
        detail=joined([*notes, price]),
        result=_("Epic Skill"),
        tone="great",
        news="help" if attempt.helps else "",
        topic=attempt.id,
    )
    return attempt


class UseSkill(Command):
    """Use an Epic Skill, by name."""

    senders = ANYONE
    type: Literal["use_skill"] = "use_skill"
    character: Id
    skill: Name

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        check_able(play, character)
        perform(play, character, self.skill, _("{name} uses {skill}", name=character.name))


class SetSkill(Command):
    """Add an Epic Skill, which is free; or change or drop one, for 1 SP in a Lengthy Rest."""

    senders = ANYONE
    type: Literal["set_skill"] = "set_skill"
    character: Id
    skill: EpicSkill | None = Field(None, description="Null drops the skill that is replaced.")
    replaces: Name | None = None

    def run(self, play: Play[State]) -> None:
        character, rules = play.own(self.character), play.state.rules
        standing = character.check_against(rules)
        if self.replaces:
            _change(play, character, _skill_called(self.replaces, character), self.skill)
        elif self.skill:
            _learn(play, character, self.skill)
        else:
            raise Refusal(_("Describe the new Epic Skill, or name the one to drop."))
        for reason in character.check_against(rules):
            if reason not in standing:
                play.object(reason, character)


def _learn(play: Play[State], character: Character, skill: EpicSkill) -> None:
    rules = play.state.rules
    if len(character.epic_skills) >= LONGEST_LIST:
        raise Refusal(
            _("A sheet has room for {most} Epic Skills at the very most.", most=LONGEST_LIST)
        )
    character.epic_skills.append(skill)
    character.new_skills += 1
    if len(allowed(rules, character)) < len(character.epic_skills):
        play.object(_limit(rules), character)
    text = _("{name} learns {skill}", name=character.name, skill=skill.name)
    terms = joined([TALENT_LABELS[skill.talent], _("{sp} SP", sp=skill.cost)])
    play.tell(
        text, character, detail=terms, audience=character.onlookers, tone="good", news="experience"
    )


def _change(play: Play[State], character: Character, old: EpicSkill, new: EpicSkill | None) -> None:
    price = _pay_for_change(play, character) if character.pays_to_change(old, new) else None
    if new:
        character.epic_skills[character.epic_skills.index(old)] = new
    else:
        character.give_up(old)
    text = _change_in_words(character.name, old, new)
    play.tell(text, character, detail=price, audience=character.onlookers)


def _pay_for_change(play: Play[State], character: Character) -> Message | None:
    if reason := _bar_to_change(play.state, character):
        play.object(reason)
        return None
    return _spend(character, CHANGE_COST)


def _bar_to_change(state: State, character: Character) -> Message | None:
    if character.id not in state.resting:
        return CHANGE_TAKES_A_REST
    if character.sp < CHANGE_COST:
        return _(
            "The change costs {sp} SP, and {name} has none yet.",
            sp=CHANGE_COST,
            name=character.name,
        )
    return None


def _change_in_words(name: str, old: EpicSkill, new: EpicSkill | None) -> Message:
    if new is None:
        return _("{name} gives up {skill}", name=name, skill=old.name)
    if new.name == old.name:
        return _("{name} changes {skill}", name=name, skill=new.name)
    if new.workings == old.workings:
        return _("{name} renames {old} to {new}", name=name, old=old.name, new=new.name)
    return _("{name} swaps {old} for {new}", name=name, old=old.name, new=new.name)
