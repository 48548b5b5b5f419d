"""Starting a fight, applying each round's result, and ending it."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import counted, listed
from inglenook.games.epos.combat.declaring import LEAVING, Points, fighter_of, present_round
from inglenook.games.epos.combat.fight import Fight, Hit, Past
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
            practise(play, round.characters[id], round.arms[id].used_to(fighter.intent).used_with)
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
        if round.fight.closed and round.hits:
            play.confirm("This round’s hits have not been applied.", "End without them")
        _end(play, round)


class ApplyRound(Command):
    """Let all hits of the round land together, and start the next round or end the fight."""

    senders = GM_ONLY
    type: Literal["apply_round"] = "apply_round"
    damage: Annotated[dict[Id, Points], Field(max_length=limits.CHARACTERS)] = Field(
        {}, description="The GM’s changes, by attacker and then target. 0 is a miss."
    )
    end: bool = False
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round = present_round(play, self.round)
        fight, hits = round.fight, self._hits(play, round)
        if not fight.closed:
            raise Refusal("Not everyone has thrown yet.")
        taken = self._land(play, fight, hits)
        for character in map(play.character, round.getting_away(taken)):
            character.away = "fled"
            play.tell(f"{character.name} {LEAVING['fled']}", character)
        if self.end:
            _end(play, round)
            return
        throws = {id: each.throw for id, each in round.fighters.items() if each.throw}
        fight.last = Past(throws=throws, hits=hits)
        fight.round, fight.closed = fight.round + 1, False
        for fighter in round.fighters.values():
            fighter.throw, fighter.unaware = None, False
        present_round(play).muster(fresh=True)

    def _hits(self, play: Play[State], round: Round) -> list[Hit]:
        damage = {(strike.attacker, strike.target): n for strike, n in round.hits.items()}
        for attacker, targets in self.damage.items():
            for target, amount in targets.items():
                fighter_of(round, play.character(attacker))
                fighter_of(round, play.character(target))
                damage[attacker, target] = amount
        # Told in the order of actions, so that the telling shows nothing of the GM's changes.
        place = {id: place for place, id in enumerate(round.fight.in_order)}
        pairs = sorted(damage, key=lambda pair: (place[pair[0]], place[pair[1]]))
        return [Hit(attacker=a, target=t, damage=damage[a, t]) for a, t in pairs if damage[a, t]]

    def _land(self, play: Play[State], fight: Fight, hits: list[Hit]) -> Counter[str]:
        taken: Counter[str] = Counter()
        for hit in hits:
            attacker, target = play.character(hit.attacker), play.character(hit.target)
            text = f"{attacker.name} hits {target.name} for {hit.damage}"
            play.tell(text, attacker, detail=f"round {fight.round}")
            taken[target.id] += hit.damage
        if not hits:
            play.tell(f"Nobody is hit in round {fight.round}")
        for id, amount in taken.items():
            wound(play, play.character(id), amount)
        return taken


class ClearFoes(Command):
    """Take every foe in sight that has fallen, fled or surrendered off the table."""

    senders = GM_ONLY
    type: Literal["clear_foes"] = "clear_foes"

    def run(self, play: Play[State]) -> None:
        beaten = beaten_foes(play.state)
        if not beaten:
            raise Refusal("No foe is beaten.")
        names = [play.state.characters.pop(id).name for id in beaten]
        who = listed(names) if len(names) <= 6 else counted(len(names), "foe")
        play.tell(f"{who} {'leaves' if len(names) == 1 else 'leave'} the story")


def beaten_foes(state: State) -> list[str]:
    return [
        each.id
        for each in state.npcs
        if not each.hidden and (each.fallen(state.rules) or each.away in ("fled", "surrendered"))
    ]
