"""What a table of EPOS remembers."""

from typing import Any, Literal

from inglenook.engine import state
from inglenook.engine.faces import ALLY
from inglenook.engine.model import Id, Keyed, Model, Phrase
from inglenook.engine.play import Play
from inglenook.games.epos.attributes import TRAITS
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.combat.fight import Fight
from inglenook.games.epos.combat.muster import muster
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.house_rules import HouseRules

ORDINARY = 50  # tests that nobody asked for, kept in case the GM has a verdict on one
PRACTICE = 100  # uses of a skill, kept to suggest linked dice

Verdict = Literal["success", "failure", "tie"]


class Terms(Model):
    """What a test is measured against. Only the GM sees them."""

    difficulty: int | None = None
    group: Id | None = None
    """Shared by tests that were asked for together."""
    rival: Id | None = None
    rival_total: int | None = None


class Request(state.Request):
    skill: str
    modifier: int = 0
    blind: bool = False
    terms: Terms = Terms()


class Thrown(Model):
    """A test whose verdict the GM has not told."""

    id: Id
    character: Id
    skill: str
    total: int
    terms: Terms
    audience: str
    """Who would be told."""

    @property
    def ordinary(self) -> bool:
        """Whether the GM neither asked for it nor gave it a difficulty."""
        return self.terms.group is None and self.terms.difficulty is None

    @property
    def verdict(self) -> Verdict | None:
        if self.terms.difficulty is not None:
            return "success" if self.total >= self.terms.difficulty else "failure"
        if (theirs := self.terms.rival_total) is None:
            return None
        return "tie" if self.total == theirs else "success" if self.total > theirs else "failure"


class Practice(Model):
    character: Id
    skill: str


class Award(Model):
    """Experience dice for one character, noted by the GM or handed out and waiting."""

    id: Id
    character: Id
    dice: int
    bonus: int = 0
    linked: list[str] = []
    """The skills and attributes that the dice serve; none for free dice."""
    source: bool = False
    """A book or a teacher is at hand, so that any new skill can be learned."""
    reason: Phrase = ""
    handed: bool = True
    years: int = 0
    dice_a_year: int = 0
    """With `years`, for the dice that a new character lives through."""


class State(state.State[Sheet, Character, Request]):
    rules: HouseRules
    untold: Keyed[Thrown] = {}
    practice: Keyed[Practice] = {}
    awards: Keyed[Award] = {}
    fight: Fight | None = None

    def round(self) -> Round | None:
        return Round(self.fight, self.characters, self.rules) if self.fight else None

    @property
    def allies(self) -> list[Character]:
        return self.characters_who(lambda each: each.ally and not each.hidden)

    def colour_of(self, character: Character) -> int:
        return ALLY if character.ally else character.colour

    @property
    def all_but_the_rounds(self) -> tuple[object, ...]:
        """For `unless_changed`: all of the state, but of a fight only whether one is on."""
        rest = [it for name, it in vars(self).items() if name not in ("characters", "fight")]
        return self.characters, self.fight is None, *rest

    def terms_of(self, group: str | None) -> list[Terms]:
        """The terms of every test in a group, thrown or not."""
        tests: list[Request | Thrown] = [*self.requests.values(), *self.untold.values()]
        return [each.terms for each in tests if group and each.terms.group == group]

    def settle(self, play: Play[Any]) -> None:
        super().settle(play)
        here, testable = self.characters, {*self.rules.skills, *TRAITS}
        self.requests = {id: each for id, each in self.requests.items() if each.skill in testable}
        self.awards = {id: each for id, each in self.awards.items() if each.character in here}
        self.untold = {id: each for id, each in self.untold.items() if each.character in here}
        self.practice = {id: each for id, each in self.practice.items() if each.character in here}
        self._forget_the_oldest()
        if round := self.round():
            muster(round)

    def _forget_the_oldest(self) -> None:
        """Nobody has to dismiss an ordinary test. Any other waits until the GM deals with it."""
        for id in [id for id, each in self.untold.items() if each.ordinary][:-ORDINARY]:
            del self.untold[id]
        for id in list(self.practice)[:-PRACTICE]:
            del self.practice[id]
