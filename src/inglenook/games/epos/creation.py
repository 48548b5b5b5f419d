"""Guided creation: attributes and first skills, then the years, or a way without dice."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.commands.cast import join_party
from inglenook.engine.model import Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import match
from inglenook.games.epos.attributes import ATTRIBUTES, Attributes, Race
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.house_rules import UNKNOWN_RACE, UNKNOWN_SKILL, HouseRules, Rows
from inglenook.games.epos.state import Award, State
from inglenook.messages import Message, _, plural

_ONLY_WAY = {
    "years": _("At this table, characters are created by living their years."),
    "no dice": _("At this table, characters are created without dice."),
}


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
        rules, placed = play.state.rules, self.sheet.attributes
        if placed is None or self.sheet.skills:
            raise Refusal(
                _("A new character begins with five attributes, and no skill has a value.")
            )
        skills = list(dict.fromkeys(match(it, rules.skills, UNKNOWN_SKILL) for it in self.skills))
        for reason in self._objections(placed, skills, rules):
            play.object(reason)
        sheet = _of_their_race(self.sheet, placed, rules)
        sheet.skills = _first_skills(sheet, skills, rules.starting_values(self.way), rules)
        character = join_party(play, sheet)
        if self.way == "years" and rules.years:
            _begin_the_years(play, character)

    def _objections(
        self, placed: Attributes, skills: list[str], rules: HouseRules
    ) -> Iterator[Message]:
        if not rules.allows(self.way):
            yield _ONLY_WAY[rules.creation]
        yield from _misplaced(placed, rules)
        wanted, chosen = len(rules.starting_values(self.way)), len(skills)
        if chosen != wanted:
            yield plural(
                "Choose {n} skill, not {chosen}.",
                "Choose {n} skills, not {chosen}.",
                wanted,
                chosen=chosen,
            )


def _misplaced(attributes: Attributes, rules: HouseRules) -> Iterator[Message]:
    values = [attributes.of(name) for name in ATTRIBUTES]
    if sum(values) != rules.attribute_points:
        yield plural(
            "Place {n} point among the attributes, not {placed}.",
            "Place {n} points among the attributes, not {placed}.",
            rules.attribute_points,
            placed=sum(values),
        )
    least, most = rules.attribute_least, rules.attribute_most
    if min(values) < least or max(values) > most:
        yield _("A new character’s attributes run from {least} to {most}.", least=least, most=most)


def _of_their_race(sheet: Sheet, placed: Attributes, rules: HouseRules) -> Sheet:
    race = sheet.race and match(sheet.race, rules.races, UNKNOWN_RACE)
    attributes = rules.races.get(race, Race()).shape(placed)
    return sheet.model_copy(update={"race": race, "attributes": attributes})


def _first_skills(
    sheet: Sheet, skills: list[str], values: list[int], rules: HouseRules
) -> dict[str, int]:
    """Each is cut down to its cap. Any more that the GM allows begin at 0."""
    given = dict(zip(skills, values, strict=False))
    return {skill: min(given.get(skill, 0), sheet.cap(skill, rules)) for skill in skills}


def _begin_the_years(play: Play[State], character: Character) -> None:
    rules = play.state.rules
    award = Award(
        id=play.new_id(),
        character=character.id,
        dice=rules.years * rules.dice_a_year,
        source=True,
        years=rules.years,
        dice_a_year=rules.dice_a_year,
    )
    play.state.awards[award.id] = award
