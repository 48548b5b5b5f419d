"""Epic Buddies, a game of Epic Buddies Ltd: one d6, seven Talents, and friends who help."""

from pathlib import Path

from inglenook.engine.commands.cast import Make
from inglenook.engine.game import Game
from inglenook.games.buddies import damage, gear, party, rests, skills
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.encounters import turns
from inglenook.games.buddies.forecast import TACTICS
from inglenook.games.buddies.house_rules import HouseRules
from inglenook.games.buddies.paper import blocks
from inglenook.games.buddies.presenters import PRESENTERS
from inglenook.games.buddies.prompts import prompts
from inglenook.games.buddies.rolls import actions, fate, helping, offers
from inglenook.games.buddies.state import State
from inglenook.games.buddies.views import VIEWS
from inglenook.messages import _

GAME = Game(
    title="Epic Buddies",
    pitch=_("Any story, one six-sided die. When you fail, a friend steps in."),
    gm=_("Storyteller"),
    folder=Path(__file__).parent,
    rules=HouseRules,
    sheet=Sheet,
    character=Character,
    state=State,
    commands=[
        *(Make[Sheet], party.MakeNpc, party.NameParty),
        *(actions.RollTalent, actions.AskRoll, actions.Oppose, actions.GrantWin),
        *(offers.AskForHelp, offers.StepIn, offers.StepBack, offers.LetStand),
        *(helping.Buddy, helping.OwnBuddy, helping.AwardSp),
        fate.EpicRoll,
        *(skills.UseSkill, skills.SetSkill, rests.Rest, rests.Wake),
        *(damage.Damage, damage.Heal, damage.Dismiss),
        *(damage.AddCondition, damage.DropCondition, damage.Suffer),
        *(turns.StartEncounter, turns.EndEncounter, turns.EndTurn, turns.GiveTurn),
        *(turns.Skip, turns.TakePart, turns.Move),
        *(gear.AddItem, gear.MarkKey, gear.DropItem, gear.GiveItem, gear.Equip, gear.Load),
    ],
    views=VIEWS,
    prompts=prompts,
    paper=blocks,
    tactics=TACTICS,
    presenters=PRESENTERS,
)
