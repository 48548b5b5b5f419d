"""An Encounter in progress: its rounds, and whose turn it is."""

from collections.abc import Iterator, Mapping
from typing import Any

from inglenook.engine.model import Model
from inglenook.engine.play import Play
from inglenook.engine.words import listed
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.order import Turn, in_order, round_of
from inglenook.games.buddies.encounters.participant import Due

Cast = Mapping[str, Character]


class Encounter(Model):
    name: str = ""
    round: int = 0
    turn: Turn | None = None
    over: list[Turn] = []
    """The turns of this round that have been taken or skipped."""
    hurried: bool = False
    """Whether a player passed the turn on, so that the Storyteller may not be done with it."""

    def includes(self, character: Character) -> bool:
        """Everyone takes part, but for a hidden NPC: the pause for it would give it away."""
        return not (character.hidden or character.outside)

    def members(self, cast: Cast) -> list[Character]:
        return in_order(filter(self.includes, cast.values()))

    def turns(self, cast: Cast) -> list[Turn]:
        members = self.members(cast)
        return [Turn(members[place].id, nth) for place, nth in round_of(members, self.round)]

    @property
    def tag(self) -> str:
        """Tells this turn from every other in the Encounter."""
        return "/".join(map(str, (self.round, *(self.turn or ()))))

    def still_to_come(self, cast: Cast) -> list[Turn]:
        """The rest of this round. Whoever joins above the present turn waits for the next."""
        turns, over = self.turns(cast), set(self.over)
        marks = {self.turn} if self.turn in turns else over
        reached = max((place for place, turn in enumerate(turns, 1) if turn in marks), default=0)
        return [turn for turn in turns[reached:] if turn not in over]

    def pass_turn(self, play: Play[Any]) -> None:
        cast: Cast = play.state.characters
        for turn in self._onward(play):
            character = cast[turn.character]
            if not character.out:
                self._suffer_conditions(character, turn)
                if not character.skip:
                    self.begin(turn, play)
                    return
                self.skip(character, play)
            self.over.append(turn)
        self.turn = None

    def skip(self, character: Character, play: Play[Any]) -> None:
        play.tell(f"{character.name}’s turn is skipped", character, detail=character.skip)
        character.skip = ""

    def begin(self, turn: Turn, play: Play[Any]) -> None:
        self.turn = turn
        character = play.state.characters[turn.character]
        play.tell(f"It is {character.name}’s turn", character)

    def _onward(self, play: Play[Any]) -> Iterator[Turn]:
        """The coming turns, round after round, so long as anyone could take one."""
        cast: Cast = play.state.characters
        if all(each.out for each in self.members(cast)):
            return
        rest = self.still_to_come(cast) if self.round else []
        self.over += [self.turn] if self.turn else []
        yield from rest
        while True:
            self.round, self.over = self.round + 1, []
            play.tell(f"Round {self.round}", kind="heading")
            yield from self.turns(cast)

    def _suffer_conditions(self, character: Character, turn: Turn) -> None:
        if character.damage_a_turn and turn.nth == 0:
            cause = listed(each.name for each in character.conditions if each.damage)
            character.due = Due(amount=character.damage_a_turn, cause=cause)

    def settle(self, play: Play[Any]) -> None:
        """Whoever is acting keeps acting; only if they are gone does the turn move."""
        cast: Cast = play.state.characters
        acting = cast.get(self.turn.character) if self.turn else None
        if acting is None or not self.includes(acting):
            self.pass_turn(play)
