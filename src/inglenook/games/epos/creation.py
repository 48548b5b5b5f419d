"""Guided creation: attributes and first skills, then the years, or a way without dice."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.commands.cast import join_party
from inglenook.engine.model import Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import counted, match
from inglenook.games.epos.attributes import ATTRIBUTES, Attributes, Race
from inglenook.games.epos.character import Sheet
from inglenook.games.epos.house_rules import HouseRules, Rows
from inglenook.games.epos.state import Award, State


def proposed_attributes(rules: HouseRules) -> list[int]:
    """The points spread with one strength and one weakness: 7, 6, 5, 5, 4 by default."""
    each, odd = divmod(rules.attribute_points, len(ATTRIBUTES))
    values = [each + (place < odd) for place in range(len(ATTRIBUTES))]
    if values[0] < rules.attribute_most and values[-1] > rules.attribute_least:
        values[0], values[-1] = values[0] + 1, values[-1] - 1
    return values


class Create(Command):
    """Create a character by the rules. (`make` takes an existing one as it is.)"""

    senders = ANYONE
    type: Literal["create"] = "create"
    sheet: Sheet = Field(description="Without skills, and before the race’s modifiers.")
    skills: Annotated[list[Name], Rows] = Field(description="The first skills, the best first.")
    way: Literal["years", "no dice"] = "years"

    def run(self, play: Play[State]) -> None:
        rules, sheet = play.state.rules, self.sheet.model_copy(deep=True)
        if sheet.attributes is None or sheet.skills:
            raise Refusal("A new character begins with five attributes, and no skill has a value.")
        skills = list(dict.fromkeys(match(each, rules.skills, "skill") for each in self.skills))
        values = rules.first_skills if self.way == "years" else rules.diceless_skills
        for reason in self._objections(sheet.attributes, len(skills), len(values), rules):
            play.object(reason)
        sheet.race = match(sheet.race, rules.races, "race") if sheet.race else ""
        sheet.attributes = rules.races.get(sheet.race, Race()).shape(sheet.attributes)
        padded = values + [0] * len(skills)
        sheet.skills = {
            skill: min(value, sheet.trait(rules.skills[skill]))
            for skill, value in zip(skills, padded, strict=False)
        }
        character = join_party(play, sheet)
        if self.way == "years" and rules.years:
            id = play.new_id()
            play.state.awards[id] = Award(
                id=id,
                character=character.id,
                dice=rules.years * rules.dice_a_year,
                source=True,
                years=rules.years,
                dice_a_year=rules.dice_a_year,
            )

    def _objections(
        self, attributes: Attributes, chosen: int, allowed: int, rules: HouseRules
    ) -> list[str]:
        placed = [value for _, value in attributes]
        least, most, points = rules.attribute_least, rules.attribute_most, rules.attribute_points
        way = "by living their years" if rules.creation == "years" else "without dice"
        broken = {
            f"At this table, characters are created {way}.": (
                rules.creation not in ("either", self.way)
            ),
            f"Place {points} points among the attributes, not {sum(placed)}.": sum(placed)
            != points,
            f"A new character’s attributes run from {least} to {most}.": (
                min(placed) < least or max(placed) > most
            ),
            f"Choose {counted(allowed, 'skill')}, not {chosen}.": chosen != allowed,
        }
        return [reason for reason, is_broken in broken.items() if is_broken]
