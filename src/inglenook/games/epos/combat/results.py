"""Starting a fight, applying each round's result, and ending it."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.words import briefly
from inglenook.games.epos.combat.declaring import LEAVING, Points, fighter_of, present_round
from inglenook.games.epos.combat.fight import Fight, Hit, Past
from inglenook.games.epos.combat.muster import muster
from inglenook.games.epos.combat.power import AIMED
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State
from inglenook.games.epos.testing import practise
from inglenook.games.epos.wounds import wound


class StartFight(Command):
    """Start a fight among everyone in sight. Foes join it as they are revealed."""

    senders = GM_ONLY
    type: Literal["start_fight"] = "start_fight"
    name: Phrase = ""

    def run(self, play: Play[State]) -> None:
        state = play.state
        if state.fight:
            raise Refusal("A fight is going on already.")
        if sum(each.can_fight(state.rules) for each in state.characters.values()) < 2:
            raise Refusal("A fight takes two. Add foes, or reveal some.")
        state.fight = Fight()
        play.tell(self.name or "A fight begins", kind="heading")


def _end(play: Play[State], round: Round) -> None:
    for id, fighter in round.fighters.items():
        if fighter.intent in AIMED:
            practise(play, round.characters[id], round.arms(id).used_to(fighter.intent).used_with)
    for character in play.state.characters.values():
        character.tended = False
        character.away = character.away if character.npc else ""
    play.state.fight = None
    play.tell("The fight is over", kind="heading")


class EndFight(Command):
    """End the fight. A round that was not applied comes to nothing."""

    senders = GM_ONLY
    type: Literal["end_fight"] = "end_fight"

    def run(self, play: Play[State]) -> None:
        round = present_round(play)
        if round.fight.closed and round.damage:
            play.confirm("This round’s hits have not been applied.", "End without them")
        _end(play, round)


def _closed_round(play: Play[State], number: int | None) -> Round:
    round = present_round(play, number)
    if not round.fight.closed:
        raise Refusal("Not everyone has thrown yet.")
    return round


class Amend(Command):
    """Change the result before it is applied: any fighter may hit any other, for any damage."""

    senders = GM_ONLY
    type: Literal["amend"] = "amend"
    damage: Annotated[dict[Id, Points], Field(max_length=limits.CHARACTERS)] = Field(
        description="By attacker and then target. 0 is a miss."
    )
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round, changes = _closed_round(play, self.round), []
        for id, targets in self.damage.items():
            attacker = play.character(id)
            fighter_of(round, attacker)
            for target in map(play.character, targets):
                fighter_of(round, target)
                amount = round.fight.amended.setdefault(id, {})[target.id] = targets[target.id]
                changes.append(f"{attacker.name} deals {amount} to {target.name}")
        play.tell("The GM changes the result", audience=GM, detail=", ".join(changes))


class ApplyRound(Command):
    """Let all hits of the round land together, and start the next round or end the fight."""

    senders = GM_ONLY
    type: Literal["apply_round"] = "apply_round"
    end: bool = False
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round = _closed_round(play, self.round)
        self._land(play, round)
        if self.end:
            _end(play, round)
            return
        fight = round.fight
        fight.last = Past(
            throws={id: each.throw for id, each in round.fighters.items() if each.throw},
            hits=[Hit(attacker=a, target=b, damage=n) for (a, b), n in round.damage.items()],
        )
        fight.round, fight.closed, fight.amended, fight.left = fight.round + 1, False, {}, {}
        for fighter in round.fighters.values():
            fighter.throw, fighter.unaware = None, False
        muster(present_round(play), fresh=True)

    def _land(self, play: Play[State], round: Round) -> None:
        cast, number = round.characters, round.fight.round
        play.tell(f"Round {number}", kind="heading")
        for (attacker, target), amount in round.damage.items():
            text = f"{cast[attacker].name} hits {cast[target].name} for {amount}"
            play.tell(text, cast[attacker])
        if not round.damage:
            play.tell("Nobody is hit")
        for id, amount in round.taken.items():
            wound(play, cast[id], amount)
        for id in round.getting_away:
            cast[id].away = "fled"
            play.tell(f"{cast[id].name} {LEAVING['fled']}", cast[id])


class ClearFoes(Command):
    """Take every foe in sight that has fallen, fled or surrendered off the table."""

    senders = GM_ONLY
    type: Literal["clear_foes"] = "clear_foes"

    def run(self, play: Play[State]) -> None:
        beaten = beaten_foes(play.state)
        if not beaten:
            raise Refusal("No foe is beaten.")
        names = [play.state.characters.pop(id).name for id in beaten]
        play.tell(f"{briefly(names)} {'leaves' if len(names) == 1 else 'leave'} the story")


def beaten_foes(state: State) -> list[str]:
    return [
        each.id
        for each in state.npcs
        if not each.hidden and (each.fallen(state.rules) or each.away in ("fled", "surrendered"))
    ]
