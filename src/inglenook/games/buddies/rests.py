"""Rests, which the Storyteller grants to one or all."""

from collections.abc import Iterable
from typing import Literal

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.damage import heal
from inglenook.games.buddies.rolls.attempts import move_on
from inglenook.games.buddies.skills import regain_sp
from inglenook.games.buddies.state import State
from inglenook.messages import Message, _

QUICK_SP, LENGTHY_SP = 1, 2


def bar_to_resting(state: State, characters: Iterable[Character]) -> Message | None:
    if any(map(state.takes_part, characters)):
        return _("There is no resting in the middle of an Encounter.")
    return None


def _refresh(play: Play[State], character: Character, sp: int, healing: int) -> None:
    regain_sp(play, character, sp)
    if healing and (character.damage or character.npc):
        heal(play, character, healing)


class Rest(ForSome):
    """Grant a Quick Rest, or begin a Lengthy one, which lasts until `wake`."""

    type: Literal["rest"] = "rest"
    lengthy: bool = False

    def run(self, play: Play[State]) -> None:
        state, chosen = play.state, self.chosen(play)
        if reason := bar_to_resting(state, chosen):
            play.object(reason)
        if not state.encounter and not self.who:
            move_on(state)
        play.tell(self._told(play), about=chosen)
        if self.lengthy:
            state.resting = list(dict.fromkeys([*state.resting, *(each.id for each in chosen)]))
        else:
            for each in chosen:
                _refresh(play, each, QUICK_SP, state.rules.quick_rest_heals)

    def _told(self, play: Play[State]) -> Message:
        if self.lengthy:
            everyone = _("There is time for everyone to take a Lengthy Rest")
            some = _("There is time for {names} to take a Lengthy Rest")
        else:
            everyone = _("There is time for everyone to take a Quick Rest")
            some = _("There is time for {names} to take a Quick Rest")
        return self.naming(play, everyone=everyone, some=some)


class Wake(Command):
    """End the Lengthy Rest. Its SP arrive now, after any change of Epic Skills is paid for."""

    senders = GM_ONLY
    type: Literal["wake"] = "wake"

    def run(self, play: Play[State]) -> None:
        state = play.state
        if not state.resting:
            raise Refusal(_("Nobody is taking a Lengthy Rest."))
        rested = [state.characters[id] for id in state.resting]
        state.resting = []
        in_sight = [each for each in rested if not each.hidden]
        play.tell(_("The Lengthy Rest is over"), about=in_sight or rested)
        for each in rested:
            _refresh(play, each, LENGTHY_SP, state.rules.lengthy_rest_heals)
