"""EPOS, a game published at gacel.de: an open d10, skills, and combat that lands all at once."""

from pathlib import Path

from inglenook.engine.commands.cast import Make
from inglenook.engine.game import Game
from inglenook.games.epos import awards, creation, experience, testing, verdicts, wounds
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.combat import declaring, results, sides, throwing
from inglenook.games.epos.forecast import TACTICS
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.paper import blocks
from inglenook.games.epos.presenters import PRESENTERS
from inglenook.games.epos.prompts import prompts
from inglenook.games.epos.state import State
from inglenook.games.epos.views import VIEWS
from inglenook.messages import _, plural

GAME = Game(
    title="EPOS",
    pitch=_("Classic fantasy, with one ten-sided die. On a 10 or a 1, you throw again."),
    you_take=plural("You take {n} wound", "You take {n} wounds", 1),
    you_heal=plural("You heal {n} wound", "You heal {n} wounds", 1),
    folder=Path(__file__).parent,
    rules=HouseRules,
    sheet=Sheet,
    character=Character,
    state=State,
    commands=[
        Make[Sheet],
        creation.Create,
        testing.Test,
        testing.AskTest,
        verdicts.Judge,
        verdicts.SetDifficulty,
        verdicts.KeepQuiet,
        wounds.Damage,
        wounds.Heal,
        wounds.FirstAid,
        wounds.Rest,
        wounds.DeclareDeath,
        awards.GiveAward,
        awards.HandOut,
        awards.VoidAward,
        awards.AllowSource,
        awards.GrantPotential,
        experience.Spend,
        results.StartFight,
        declaring.Declare,
        declaring.Circumstance,
        declaring.StepOut,
        sides.TakeSides,
        throwing.FightThrow,
        throwing.SetOrder,
        throwing.CloseRound,
        results.Amend,
        results.ApplyRound,
        results.EndFight,
        results.ClearFoes,
    ],
    views=VIEWS,
    at_evenings_end=awards.hand_out_noted,
    prompts=prompts,
    paper=blocks,
    presenters=PRESENTERS,
    tactics=TACTICS,
)
