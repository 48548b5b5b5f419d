"""An Encounter in progress: its rounds, and whose turn it is."""

from collections.abc import Iterator, Mapping
from typing import Any

from inglenook.engine.model import Id, Model
from inglenook.engine.play import Play
from inglenook.engine.rows import derived
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.order import Turn, in_order, round_of
from inglenook.games.buddies.encounters.participant import Due
from inglenook.games.buddies.house_rules import OUT
from inglenook.messages import _

Cast = Mapping[str, Character]


class Encounter(Model):
    name: str = ""
    began: int = 0
    """The number of the entry that started it."""
    round: int = 0
    turn: Turn | None = None
    over: list[Turn] = []
    """The turns of this round that have been taken or skipped."""
    suffered: list[Id] = []
    """Whose Conditions have had their say in this round."""
    hurried: bool = False
    """Whether a player passed the turn on, so that the Storyteller may not be done with it."""

    def includes(self, character: Character) -> bool:
        """A hidden NPC takes no part: the pause for it would give it away."""
        return character.at_hand

    def members(self, cast: Cast) -> list[Character]:
        """Only to be looked at. To change one, take them from the cast."""
        return [*filter(self.includes, derived(cast, _in_order))]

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
        coming = [turn for turn in turns[reached:] if turn not in over]
        in_the_round = {self.turn, *over, *coming}
        return [turn for turn in coming if Turn(turn.character, 0) in in_the_round]

    def pass_turn(self, play: Play[Any]) -> None:
        for turn in self._onward(play):
            if self.come_to(turn, play):
                return
        self.turn = None

    def come_to(self, turn: Turn, play: Play[Any]) -> bool:
        """Begin a turn, unless its owner is Out or has spent it. Says whether it has begun."""
        character: Character = play.state.characters[turn.character]
        if not character.out:
            self._suffer_conditions(character)
            if not character.skip:
                self.begin(turn, play)
                return True
            self.skip(character, play)
        self.over.append(turn)
        return False

    def skip(self, character: Character, play: Play[Any]) -> None:
        skipped = _("{name}’s turn is skipped", name=character.name)
        play.tell(skipped, character, detail=character.why_skipped, news="turn")
        character.skip = ""

    def begin(self, turn: Turn, play: Play[Any]) -> None:
        self.turn = turn
        character = play.state.characters[turn.character]
        play.tell(
            _("It is {name}’s turn", name=character.name), character, news="turn", tone="good"
        )

    def _onward(self, play: Play[Any]) -> Iterator[Turn]:
        """The coming turns, round after round, so long as anyone could take one."""
        cast: Cast = play.state.characters
        if all(each.out for each in self.members(cast)):
            return
        rest = self.still_to_come(cast) if self.round else []
        self.over += [self.turn] if self.turn else []
        yield from rest
        while True:
            self.round += 1
            self.over, self.suffered = [], []
            play.tell(_("Round {round}", round=self.round), kind="heading")
            yield from self.turns(cast)

    def _suffer_conditions(self, character: Character) -> None:
        """Conditions propose their Damage once a round, on top of any that still waits."""
        if not character.damage_a_turn or character.id in self.suffered:
            return
        self.suffered.append(character.id)
        waiting = character.due or Due(amount=0, turns=0)
        character.due = Due(
            amount=min(waiting.amount + character.damage_a_turn, OUT),
            turns=waiting.turns + 1,
            conditions=[each.name for each in character.conditions if each.damage],
        )

    def settle(self, play: Play[Any]) -> None:
        """Whoever is acting keeps acting; only if they are gone does the turn move."""
        cast: Cast = play.state.characters
        acting = cast.get(self.turn.character) if self.turn else None
        if acting is None or not self.includes(acting):
            self.pass_turn(play)


def _in_order(cast: Cast) -> list[Character]:
    return in_order(each for each in cast.values() if not each.hidden)


def is_turn_of(tag: str, character: str) -> bool:
    return f"/{character}/" in tag
