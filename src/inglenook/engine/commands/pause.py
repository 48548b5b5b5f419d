"""The pause card. It stops the people and no command, so the GM can change the scene under it."""

from typing import Any, Literal

from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.play import Play
from inglenook.messages import _


class Pause(Command):
    """Stop the scene. Who sent this is stored nowhere."""

    senders = ANYONE
    anonymous = True
    type: Literal["pause"] = "pause"

    def run(self, play: Play[Any]) -> None:
        if not play.state.paused:
            play.state.paused = True
            play.tell(_("Someone asks for a pause"))


class Resume(Command):
    """Lift the pause card. That falls to the GM, so that whoever laid it need never step up."""

    senders = GM_ONLY
    type: Literal["resume"] = "resume"

    def run(self, play: Play[Any]) -> None:
        if play.state.paused:
            play.state.paused = False
            play.tell(_("Play goes on"))
