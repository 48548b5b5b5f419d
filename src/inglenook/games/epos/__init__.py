"""EPOS, a game published at gacel.de: an open d10, skills, and combat that lands all at once."""

from pathlib import Path

from inglenook.engine.commands.cast import Make
from inglenook.engine.game import Game
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import State
from inglenook.games.epos.testing import AskTest, Judge, Test
from inglenook.games.epos.views import VIEWS
from inglenook.games.epos.wounds import Damage, Heal

EPOS = Game(
    key="epos",
    title="EPOS",
    pitch="Classic fantasy, on a ten-sided die that can run away with you.",
    gm="GM",
    folder=Path(__file__).parent,
    rules=HouseRules,
    sheet=Sheet,
    character=Character,
    state=State,
    commands=[Make[Sheet], Test, AskTest, Judge, Damage, Heal],
    views=VIEWS,
)
