"""Epic Buddies, a game of Epic Buddies Ltd: one d6, seven Talents, and friends who help."""

from pathlib import Path

from inglenook.engine.commands.cast import Make
from inglenook.engine.game import Game
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.damage import Damage, Heal
from inglenook.games.buddies.house_rules import HouseRules
from inglenook.games.buddies.rolls import AskRoll, RollTalent
from inglenook.games.buddies.state import State
from inglenook.games.buddies.views import VIEWS

BUDDIES = Game(
    key="buddies",
    title="Epic Buddies",
    pitch="Any story, one six-sided die. When you fail, a friend steps in.",
    gm="Storyteller",
    folder=Path(__file__).parent,
    rules=HouseRules,
    sheet=Sheet,
    character=Character,
    state=State,
    commands=[Make[Sheet], RollTalent, AskRoll, Damage, Heal],
    views=VIEWS,
)
