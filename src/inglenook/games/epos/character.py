"""The character sheet."""

from pydantic import Field

from inglenook.engine import state
from inglenook.engine.model import Count, Model, Name, respelled
from inglenook.games.epos.house_rules import HouseRules


class Attributes(Model):
    strength: Count
    dexterity: Count
    willpower: Count
    intuition: Count
    presence: Count

    def of(self, attribute: str) -> int:
        value: int = getattr(self, attribute.lower())
        return value


class Sheet(state.Sheet):
    passing = ("wounds",)

    attributes: Attributes
    skills: dict[Name, Count] = Field({})
    wounds: Count = 0

    @property
    def endurance(self) -> int:
        return self.attributes.willpower + self.attributes.strength

    @property
    def reflexes(self) -> int:
        return self.attributes.dexterity + self.attributes.intuition

    def skill(self, name: str, rules: HouseRules) -> int:
        return self.skills.get(name, 0 if name in rules.common_skills else rules.unlearned)

    def conform(self, rules: HouseRules) -> list[str]:
        self.skills = respelled(self.skills, rules.skills, "skill")
        return [
            f"{skill} cannot grow past {rules.skills[skill]}."
            for skill, value in self.skills.items()
            if value > self.attributes.of(rules.skills[skill])
        ]


class Character(Sheet, state.Figure):
    pass
