"""What a table of Epic Buddies remembers."""

from inglenook.engine import state
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.house_rules import HouseRules


class Request(state.Request):
    talent: str
    reaction: bool = False


class State(state.State[Sheet, Character, Request]):
    rules: HouseRules
