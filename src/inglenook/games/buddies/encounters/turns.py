"""Starting an Encounter, steering its turns, and ending it."""

from typing import Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.encounters.encounter import Encounter
from inglenook.games.buddies.encounters.order import Turn, in_order, ranks_with, slot_in, tied
from inglenook.games.buddies.encounters.participant import SpentTurn
from inglenook.games.buddies.rolls.attempts import has_acted, move_on
from inglenook.games.buddies.state import State
from inglenook.messages import Message, _, verbatim


def running(play: Play[State]) -> Encounter:
    if play.state.encounter is None:
        raise Refusal(_("There is no Encounter just now."))
    return play.state.encounter


def _member(play: Play[State], id: str) -> Character:
    character = play.character(id)
    if not running(play).includes(character):
        raise Refusal(_("{name} is not in the Encounter.", name=character.name))
    return character


def bar_to_starting(state: State) -> Message | None:
    if state.encounter:
        return _("An Encounter is already under way.")
    if all(not each.at_hand or _has_fallen(each) for each in state.seen):
        return _("There is nobody to take turns yet.")
    return None


def cost_of_starting(state: State) -> Message | None:
    if state.resting:
        return _("This ends the Lengthy Rest before it gives any SP.")
    return None


def _has_fallen(character: Character) -> bool:
    return character.npc and character.out and not character.hidden


class StartEncounter(Command):
    """Begin taking turns. Everyone in sight takes part, and there need be no Foes."""

    senders = GM_ONLY
    type: Literal["start_encounter"] = "start_encounter"
    name: Phrase = ""
    without: list[Id] = Field([], max_length=limits.CHARACTERS)

    def run(self, play: Play[State]) -> None:
        state = play.state
        for each in (*state.characters_who(_has_fallen), *map(play.character, self.without)):
            each.outside = True
        if reason := bar_to_starting(state):
            raise Refusal(reason)
        if cost := cost_of_starting(state):
            play.confirm(cost, _("End it early"))
        move_on(state)
        state.encounter, state.resting = Encounter(name=self.name, began=play.seq), []
        play.tell(verbatim(self.name) if self.name else _("An Encounter begins"), kind="heading")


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
        move_on(state)
        state.encounter = None
        play.tell(_("The Encounter is over"), kind="heading")


class EndTurn(Command):
    """Pass the turn on: your own, or as the Storyteller anyone's."""

    senders = ANYONE
    type: Literal["end_turn"] = "end_turn"
    turn: Phrase = Field("", description="The turn's tag, so that two taps never end two turns.")

    def run(self, play: Play[State]) -> None:
        encounter = running(play)
        if encounter.turn is None or self.turn not in ("", encounter.tag):
            raise Refusal(_("That turn is already over."))
        play.own(encounter.turn.character)
        encounter.hurried = not play.seat.is_gm
        encounter.pass_turn(play)
        if encounter.turn is None:
            play.tell(_("Nobody is left to take a turn"))


class GiveTurn(Command):
    """Go straight to someone's turn, and carry on from there."""

    senders = GM_ONLY
    type: Literal["give_turn"] = "give_turn"
    character: Id

    def run(self, play: Play[State]) -> None:
        encounter, character = running(play), _member(play, self.character)
        turn = Turn(character.id, 0)
        turns = encounter.turns(play.state.characters)
        if turn in turns:
            encounter.over = turns[: turns.index(turn)]
        character.skip = ""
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
        if self.waive:
            self._let_off(play, character)
        else:
            self._impose(play, character)

    def _let_off(self, play: Play[State], character: Character) -> None:
        if not character.skip:
            raise Refusal(_("{name} has no turn to miss.", name=character.name))
        character.skip = ""
        kept = _("{name} keeps their next turn after all", name=character.name)
        play.tell(kept, character, news="turn")

    def _impose(self, play: Play[State], character: Character) -> None:
        if character.skip:
            raise Refusal(_("{name} already misses their next turn.", name=character.name))
        character.spend_turn(self.reason or SpentTurn(on="ruling"))
        missed = _("{name} will miss their next turn", name=character.name)
        play.tell(missed, character, detail=verbatim(self.reason), news="turn")


class TakePart(Command):
    """Bring someone into the Encounter, or take them out of it."""

    senders = GM_ONLY
    type: Literal["take_part"] = "take_part"
    character: Id
    leave: bool = False

    def run(self, play: Play[State]) -> None:
        running(play)
        character = play.character(self.character)
        name = character.name
        is_away = character.outside or character.elsewhere
        if self.leave and is_away:
            raise Refusal(_("{name} has already left the Encounter.", name=name))
        if not (self.leave or is_away):
            raise Refusal(_("{name} is already in the Encounter.", name=name))
        character.outside, character.elsewhere = self.leave, False
        if self.leave:
            play.tell(_("{name} leaves the Encounter", name=name), character, news="turn")
        else:
            play.tell(_("{name} joins the Encounter", name=name), character, news="turn")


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
            no_tie = _("The Order of Play of {name} and {other} is not the same.")
            play.object(no_tie.with_values(name=mover.name, other=passed.name))
        peers = state.characters_who(lambda each: ranks_with(each, passed))
        slot_in(mover, passed, peers, later=self.later)
        self._tell(play, mover, passed)
        if self.later:
            _overtake(play, passed, mover)
        else:
            _overtake(play, mover, passed)

    def _neighbour(self, state: State, mover: Character) -> Character:
        """The next one in the Encounter, or outside one the next in sight."""
        counts = state.takes_part if state.encounter else lambda each: not each.hidden
        order = in_order(state.characters_who(lambda each: each is mover or counts(each)))
        place = [each.id for each in order].index(mover.id) + (1 if self.later else -1)
        if place < 0:
            raise Refusal(_("{name} is already first.", name=mover.name))
        if place == len(order):
            raise Refusal(_("{name} is already last.", name=mover.name))
        return order[place]

    def _tell(self, play: Play[State], mover: Character, passed: Character) -> None:
        """Where an NPC stands in the order shows only in an Encounter."""
        if self.later:
            text = _("{name} now plays after {other}", name=mover.name, other=passed.name)
        else:
            text = _("{name} now plays before {other}", name=mover.name, other=passed.name)
        shows = play.state.encounter or not (mover.npc or passed.npc)
        play.tell(text, mover, about=[passed], audience=ALL if shows else GM)


def _overtake(play: Play[State], ahead: Character, behind: Character) -> None:
    """Whoever overtakes the present turn has their own at once, or they would lose it."""
    state, encounter = play.state, play.state.encounter
    present, overtaking = Turn(behind.id, 0), Turn(ahead.id, 0)
    if encounter is None or encounter.turn != present:
        return
    if overtaking in encounter.over or overtaking not in encounter.turns(state.characters):
        return
    acted = has_acted(state)
    if encounter.come_to(overtaking, play) and acted:
        encounter.over.append(present)
