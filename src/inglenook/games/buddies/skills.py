"""Epic Skills: using, inventing and changing them."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import LONGEST_LIST, Character, Sheet
from inglenook.games.buddies.house_rules import MOST_SKILLS, HouseRules
from inglenook.games.buddies.parts import EpicSkill, called
from inglenook.games.buddies.rolls.actions import check_able
from inglenook.games.buddies.rolls.attempts import record
from inglenook.games.buddies.state import Attempt, State
from inglenook.messages import Message, _, plural

CHANGE_COST = 1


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


def perform(
    play: Play[State], character: Character, name: str, deed: str, notes: Sequence[str] = ()
) -> Attempt:
    """Pay for an Epic Skill. It is never rolled: it works."""
    skill = called(name, character.epic_skills, "Epic Skill")
    if reason := bar_to_skill(play.state.rules, character, skill, character.sp):
        play.object(reason, character)
    spent = -character.gain_sp(-skill.cost)
    price = [f"spends {spent} SP"] if spent and not character.npc else []
    text, detail = f"{character.name} {deed} {skill.name}", " · ".join([*notes, *price])
    play.tell(text, character, kind="roll", detail=detail, result="Epic Skill", tone="great")
    return record(play, character, "Win", skill=skill.name, talent=skill.talent)


class UseSkill(Command):
    """Use an Epic Skill, by name."""

    senders = ANYONE
    type: Literal["use_skill"] = "use_skill"
    character: Id
    skill: Name

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        check_able(play, character)
        perform(play, character, self.skill, "uses")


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
            self._replace(play, character, called(self.replaces, character.epic_skills, "skill"))
        elif self.skill:
            self._add(play, character, self.skill)
        else:
            raise Refusal("Describe the new Epic Skill, or name the one to drop.")
        for reason in character.check_against(rules):
            if reason not in standing:
                play.object(reason, character)

    def _add(self, play: Play[State], character: Character, skill: EpicSkill) -> None:
        if len(character.epic_skills) >= LONGEST_LIST:
            raise Refusal(f"A sheet has room for {LONGEST_LIST} Epic Skills at the very most.")
        character.epic_skills.append(skill)
        if len(allowed(play.state.rules, character)) < len(character.epic_skills):
            play.object(_limit(play.state.rules), character)
        text, terms = f"{character.name} learns {skill.name}", f"{skill.talent} · {skill.cost} SP"
        play.tell(text, character, detail=terms, audience=character.onlookers)

    def _replace(self, play: Play[State], character: Character, old: EpicSkill) -> None:
        new, place = self.skill, character.epic_skills.index(old)
        # Under the same name and terms, only the wording is mended.
        free = character.npc or (new and (new.name, new.workings) == (old.name, old.workings))
        price = "" if free else self._pay(play, character)
        character.epic_skills[place : place + 1] = [new] if new else []
        if new is None:
            deed = f"gives up {old.name}"
        else:
            deed = (
                f"reworks {new.name}"
                if new.name == old.name
                else f"swaps {old.name} for {new.name}"
            )
        play.tell(f"{character.name} {deed}", character, detail=price, audience=character.onlookers)

    def _pay(self, play: Play[State], character: Character) -> str:
        if character.id not in play.state.resting:
            play.object(f"An Epic Skill is changed during a Lengthy Rest, for {CHANGE_COST} SP.")
        elif character.sp < CHANGE_COST:
            play.object(f"The change costs {CHANGE_COST} SP, and {character.name} has none yet.")
        else:
            return f"spends {-character.gain_sp(-CHANGE_COST)} SP"
        return ""
