"""What a table of EPOS remembers."""

from typing import Any

from inglenook.engine import state
from inglenook.engine.model import Id, Keyed, Model
from inglenook.engine.play import Play
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.house_rules import HouseRules

UNTOLD = 12  # a verdict may never be told, so only the newest tests wait for one


class Request(state.Request):
    skill: str
    difficulty: int | None = None


class Thrown(Model):
    """A test whose verdict the GM has not told."""

    id: Id
    character: Id
    skill: str
    total: int
    difficulty: int | None
    audience: str


class State(state.State[Sheet, Character, Request]):
    rules: HouseRules
    untold: Keyed[Thrown] = {}

    def settle(self, play: Play[Any]) -> None:
        super().settle(play)
        untold = [each for each in self.untold.values() if each.character in self.characters]
        self.untold = {each.id: each for each in untold[-UNTOLD:]}
