"""What a test adds to the throw, and how the sum is shown."""

from typing import NamedTuple

from inglenook.dice.open_d10 import OpenThrow, chain
from inglenook.engine.story import Telling
from inglenook.games.epos.attributes import TRAITS, label
from inglenook.games.epos.character import Character
from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import Message, _, joined, sentences, verbatim


class Bonus(NamedTuple):
    skill: str
    value: int
    learned: bool
    modifier: int
    """The GM's."""
    penalty: int
    """For wounds."""

    @property
    def total(self) -> int:
        return self.value + self.modifier - self.penalty

    @property
    def named(self) -> list[Message]:
        """Each term with its name, such as "unlearned −2"."""
        terms = [_("unlearned {n:+}", n=self.value)]
        if self.learned:
            terms = [_("{skill} {n:+}", skill=label(self.skill), n=self.value)]
        if self.modifier:
            terms.append(_("from the GM {n:+}", n=self.modifier))
        if self.penalty:
            terms.append(_("wounds {n:+}", n=-self.penalty))
        return terms


def bonus_for(character: Character, skill: str, rules: HouseRules, modifier: int = 0) -> Bonus:
    return Bonus(
        skill=skill,
        value=character.values(rules)[skill],
        learned=skill in TRAITS or skill in character.known_skills(rules),
        modifier=modifier,
        penalty=character.penalty(rules),
    )


def sum_of(throw: OpenThrow, bonus: Bonus) -> Telling:
    """How a line of the story shows the dice, the terms and the total."""
    return Telling(
        dice=chain(throw.faces),
        detail=_in_figures(throw.total, bonus),
        working=joined([_("threw {n}", n=throw.total), *bonus.named], ", "),
        result=verbatim(throw.total + bonus.total),
    )


def _in_figures(thrown: int, bonus: Bonus) -> Message:
    """Such as "5 + 4 + 2 from the GM − 1 for wounds"."""
    terms = [verbatim(thrown), _term(bonus.value)]
    if bonus.modifier:
        terms.append(_("{term} from the GM", term=_term(bonus.modifier)))
    if bonus.penalty:
        terms.append(_("{term} for wounds", term=_term(-bonus.penalty)))
    return sentences(*terms)


def _term(value: int) -> Message:
    return verbatim(f"− {-value}" if value < 0 else f"+ {value}")
