"""Rests, which the Storyteller grants to one or all."""

from typing import Literal

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.damage import heal
from inglenook.games.buddies.skills import regain_sp
from inglenook.games.buddies.state import State

QUICK_SP, LENGTHY_SP = 1, 2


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
        if any(map(state.takes_part, chosen)):
            play.object("There is no resting in the middle of an Encounter.")
        if not state.encounter and not self.who:
            state.attempts = {}
        kind = "Lengthy" if self.lengthy else "Quick"
        play.tell(f"There is time for {self.named(play)} to take a {kind} Rest", about=chosen)
        if self.lengthy:
            state.resting = list(dict.fromkeys([*state.resting, *(each.id for each in chosen)]))
        else:
            for each in chosen:
                _refresh(play, each, QUICK_SP, state.rules.quick_rest_heals)


class Wake(Command):
    """End the Lengthy Rest. Its SP arrive now, after any change of Epic Skills is paid for."""

    senders = GM_ONLY
    type: Literal["wake"] = "wake"

    def run(self, play: Play[State]) -> None:
        state = play.state
        if not state.resting:
            raise Refusal("Nobody is taking a Lengthy Rest.")
        rested, state.resting = [state.characters[id] for id in state.resting], []
        unseen = rested if all(each.hidden for each in rested) else []
        play.tell("The Lengthy Rest is over", about=unseen)
        for each in rested:
            _refresh(play, each, LENGTHY_SP, state.rules.lengthy_rest_heals)
