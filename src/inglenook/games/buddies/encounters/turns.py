"""Starting an Encounter, steering its turns, and ending it."""

from typing import Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.encounter import Encounter
from inglenook.games.buddies.encounters.order import Turn, in_order, slot_in, tied
from inglenook.games.buddies.state import State


def running(play: Play[State]) -> Encounter:
    if play.state.encounter is None:
        raise Refusal("There is no Encounter just now.")
    return play.state.encounter


def _member(play: Play[State], id: str) -> Character:
    character = play.character(id)
    if not running(play).includes(character):
        raise Refusal(f"{character.name} is not in the Encounter.")
    return character


class StartEncounter(Command):
    """Begin taking turns. Everyone in sight takes part, and there need be no Foes."""

    senders = GM_ONLY
    type: Literal["start_encounter"] = "start_encounter"
    name: Phrase = ""
    without: list[Id] = Field([], max_length=limits.CHARACTERS)

    def run(self, play: Play[State]) -> None:
        state = play.state
        if state.encounter:
            raise Refusal("An Encounter is already under way.")
        fallen = [each for each in state.npcs if each.out and not each.hidden]
        for each in (*fallen, *map(play.character, self.without)):
            each.outside = True
        encounter = Encounter(name=self.name)
        if not encounter.members(state.characters):
            raise Refusal("There is nobody to take turns yet.")
        if state.resting:
            play.confirm("This breaks off the Lengthy Rest before it gives any SP.", "Break it off")
        state.encounter, state.attempts, state.resting = encounter, {}, []
        play.tell(self.name or "An Encounter begins", kind="heading")


class EndEncounter(Command):
    """Stop taking turns. Skipped turns lapse with the order."""

    senders = GM_ONLY
    type: Literal["end_encounter"] = "end_encounter"
    clear: bool = Field(False, description="Also take the Foes who are Out off the table.")

    def run(self, play: Play[State]) -> None:
        state = play.state
        for each in running(play).members(state.characters):
            if self.clear and each.foe and each.out:
                del state.characters[each.id]
        state.encounter, state.attempts = None, {}
        play.tell("The Encounter is over", kind="heading")


class EndTurn(Command):
    """Pass the turn on: your own, or as the Storyteller anyone's."""

    senders = ANYONE
    type: Literal["end_turn"] = "end_turn"
    turn: Phrase = Field("", description="The turn's tag, so that two taps never end two turns.")

    def run(self, play: Play[State]) -> None:
        encounter = running(play)
        if encounter.turn is None or self.turn not in ("", encounter.tag):
            raise Refusal("That turn is already over.")
        play.own(encounter.turn.character)
        encounter.hurried = not play.seat.is_gm
        encounter.pass_turn(play)
        if encounter.turn is None:
            play.tell("Nobody is left to take a turn")


class GiveTurn(Command):
    """Go straight to someone's turn, and carry on from there."""

    senders = GM_ONLY
    type: Literal["give_turn"] = "give_turn"
    character: Id

    def run(self, play: Play[State]) -> None:
        encounter, turn = running(play), Turn(_member(play, self.character).id, 0)
        turns = encounter.turns(play.state.characters)
        if turn in turns:
            encounter.over = turns[: turns.index(turn)]
        play.character(turn.character).skip = ""
        encounter.begin(turn, play)


class Skip(Command):
    """Make someone miss their next turn, or let them off."""

    senders = GM_ONLY
    type: Literal["skip"] = "skip"
    character: Id
    waive: bool = False
    reason: Phrase = ""

    def run(self, play: Play[State]) -> None:
        character = _member(play, self.character)
        if bool(character.skip) != self.waive:
            state = "has no turn to miss" if self.waive else "already misses their next turn"
            raise Refusal(f"{character.name} {state}.")
        if self.waive:
            character.skip = ""
            play.tell(f"{character.name} keeps their next turn after all", character)
        else:
            character.spend_turn(self.reason or "the Storyteller’s call")
            play.tell(f"{character.name} will miss their next turn", character, detail=self.reason)


class TakePart(Command):
    """Bring someone into the Encounter, or take them out of it."""

    senders = GM_ONLY
    type: Literal["take_part"] = "take_part"
    character: Id
    leave: bool = False

    def run(self, play: Play[State]) -> None:
        running(play)
        character = play.character(self.character)
        if character.outside == self.leave:
            raise Refusal(f"{character.name} is already {'out of' if self.leave else 'in'} it.")
        character.outside = self.leave
        deed = "leaves" if self.leave else "joins"
        play.tell(f"{character.name} {deed} the Encounter", character)


class Move(Command):
    """Move someone one place in the order: to settle a tie, or to slot an NPC in. It is kept."""

    senders = GM_ONLY
    type: Literal["move"] = "move"
    character: Id
    later: bool = False

    def run(self, play: Play[State]) -> None:
        state, mover = play.state, play.character(self.character)
        passed = self._neighbour(state, mover)
        if not (mover.npc or passed.npc or tied(mover, passed)):
            play.object(f"The Order of Play of {mover.name} and {passed.name} is no tie.")
        slot_in(mover, passed, state.characters.values())
        text = f"{mover.name} now plays {'after' if self.later else 'before'} {passed.name}"
        if state.encounter or not (mover.npc or passed.npc):
            play.tell(text, mover, about=[passed])
        else:
            play.tell(text, mover, audience=GM)
        # Whoever has overtaken the present turn would otherwise lose their own.
        first, second = (passed, mover) if self.later else (mover, passed)
        encounter, turn = state.encounter, Turn(first.id, 0)
        if encounter and encounter.turn == Turn(second.id, 0):
            waiting = turn in encounter.turns(state.characters) and turn not in encounter.over
            if waiting and not first.out and not first.skip:
                encounter.begin(turn, play)

    def _neighbour(self, state: State, mover: Character) -> Character:
        """The next one in the Encounter, or outside one the next in sight."""
        counts = state.takes_part if state.encounter else lambda each: not each.hidden
        order = in_order(
            each for each in state.characters.values() if each is mover or counts(each)
        )
        place = [each.id for each in order].index(mover.id) + (1 if self.later else -1)
        if not 0 <= place < len(order):
            raise Refusal(f"{mover.name} is already {'last' if self.later else 'first'}.")
        return order[place]
