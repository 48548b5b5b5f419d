"""What the Storyteller and the party make of the cast, beyond what every table can."""

from typing import Literal

from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.foes import add_foes
from inglenook.engine.model import Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Sheet
from inglenook.games.buddies.state import State
from inglenook.messages import _


class NameParty(Command):
    """Write the Party Name on everyone's sheet."""

    senders = ANYONE
    type: Literal["name_party"] = "name_party"
    name: Phrase

    def run(self, play: Play[State]) -> None:
        if not play.state.party:
            raise Refusal(_("There is nobody in the party yet."))
        for each in play.state.party:
            each.party_name = self.name
        called = _("The party is now called {name}", name=self.name)
        play.tell(called if self.name else _("The party has no name"), about=play.state.party)


class MakeNpc(Command):
    """Add an NPC from a sheet, short or full."""

    senders = GM_ONLY
    type: Literal["make_npc"] = "make_npc"
    sheet: Sheet
    hidden: bool = False

    def run(self, play: Play[State]) -> None:
        add_foes(play, play.game.box.as_typed(self.sheet), 1, hidden=self.hidden)
