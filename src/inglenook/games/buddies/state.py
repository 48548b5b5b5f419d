"""What a table of Epic Buddies remembers."""

from typing import Any, Literal

from pydantic import ConfigDict

from inglenook.engine import state
from inglenook.engine.faces import ALLY
from inglenook.engine.model import Frozen, Id, Keyed
from inglenook.engine.play import Play
from inglenook.engine.rows import skimmed
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.encounters.encounter import Encounter, is_turn_of
from inglenook.games.buddies.house_rules import HouseRules
from inglenook.games.buddies.rolls.outcomes import Outcome


class Request(state.Request):
    talent: str
    reaction: bool = False
    against: Id | None = None


class Opposition(Frozen):
    character: Id
    outcome: Outcome


class Volunteer(Frozen):
    character: Id
    talent: str | None = None
    """The Talent that the Storyteller has named for the help."""
    overruled: str = ""
    """The id of what barred them, if they were let in all the same. Format 1 has its English."""


class Blow(Frozen):
    """What a Win proposes, as the tables stood when it was rolled."""

    kind: Literal["attack", "heal", "other"]
    amounts: dict[str, int]
    """For each step of the Damage Table, and for the Epic Skill if there was one."""
    aimed: bool
    """Whether there was anyone for it to fall on. If so, it waits for the Storyteller."""


class Attempt(Frozen):
    """A recent Action or Reaction, with whatever has been made of it since."""

    id: Id
    character: Id
    outcome: Outcome
    scene: Id | None = None
    turn: str = ""
    talent: str | None = None
    skill: str = ""
    face: int | None = None
    reaction: bool = False
    follows: int = 0
    """For a Reaction: the number of the entry with the last open Action before it."""
    secret: bool = False
    helps: Id | None = None
    """The failed Action that this one comes to the aid of."""
    past: bool = False
    """Whether it is kept only because something about it still waits for the Storyteller."""

    called: bool = False
    """Whether help has been called for: from `asked`, or else from anyone."""
    asked: Id | None = None
    volunteer: Volunteer | None = None
    stirred: Id | None = None
    """Made when help was last called for or offered, to order that among the rolls."""
    stands: bool = False
    """Whether the Fail has been accepted."""
    sp_due: bool = False
    blow: Blow | None = None
    dismissed: bool = False
    """Whether the Storyteller has passed over the Damage or the SP that it proposes."""
    opposition: Opposition | None = None
    epic_effect: str = ""
    dealt: tuple[tuple[Id, int], ...] = ()
    """The Damage dealt or healed on the strength of it, and to whom."""

    @property
    def is_an_open_action(self) -> bool:
        return not (self.reaction or self.helps or self.secret)

    @property
    def is_out_of_turn(self) -> bool:
        """Whether it is an Action on another's turn. The table allows that, and only says so."""
        is_anothers = bool(self.turn) and not is_turn_of(self.turn, self.character)
        return self.is_an_open_action and is_anothers


class ChangingAttempt(Attempt):
    """One that the running command has made, or has taken up to change."""

    model_config = ConfigDict(frozen=False)


class State(state.State[Sheet, Character, Request]):
    worded = state.State.worded | {"attempts": "skill"}
    handed_on = ("attempts",)

    rules: HouseRules
    attempts: Keyed[Attempt] = {}
    encounter: Encounter | None = None
    resting: list[Id] = []
    """Who is in the middle of a Lengthy Rest."""

    @property
    def solo(self) -> bool:
        return self.rules.solo or super().solo

    @property
    def party_name(self) -> str:
        party = (each for each in skimmed(self.characters).values() if not each.npc)
        return next((each.party_name for each in party if each.party_name), "")

    def take_up(self, attempt: Attempt) -> ChangingAttempt:
        if not isinstance(attempt, ChangingAttempt):
            attempt = self.attempts[attempt.id] = ChangingAttempt(**vars(attempt))
        return attempt

    def in_sight(self, id: str | None) -> Character | None:
        character = self.characters.get(id or "")
        return None if character is None or character.hidden else character

    def opponent(self, request: Request) -> Character | None:
        """The Foe who is to oppose a requested roll, while they still can."""
        foe = self.in_sight(request.against)
        return None if foe is None or foe.out else foe

    def takes_part(self, character: Character) -> bool:
        return self.encounter is not None and self.encounter.includes(character)

    def colour_of(self, character: Character) -> int:
        """Sides show only in an Encounter. Outside one, anyone can see who travels along."""
        presence = self.stage.people.get(character.page or "")
        travels = presence is not None and presence.travels
        is_ally = character.friend if self.takes_part(character) else travels
        return ALLY if character.npc and is_ally else character.colour

    @property
    def turn_tag(self) -> str:
        return self.encounter.tag if self.encounter else ""

    def settle(self, play: Play[Any]) -> None:
        super().settle(play)
        here = self.characters
        self.attempts = {id: each for id, each in self.attempts.items() if each.character in here}
        self.resting = [id for id in self.resting if id in here]
        if party_name := self.party_name:
            for each in self.characters_who(lambda it: not (it.npc or it.party_name)):
                each.party_name = party_name
        for cured in self.characters_who(lambda it: it.due and not it.damage_a_turn):
            cured.due = None
        if self.encounter:
            self.encounter.settle(play)
        else:
            for each in self.characters_who(lambda it: it.outside or it.skip):
                each.outside, each.skip = False, ""
