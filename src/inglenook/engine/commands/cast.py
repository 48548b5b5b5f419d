"""Who is at the table, and who plays them."""

from collections import Counter
from typing import Any, Generic, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.faces import whole_face
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import BaseCharacter, Sheet, SheetT
from inglenook.engine.words import distinct, match
from inglenook.messages import Message, _

COLOURS = 8


def admit(play: Play[Any], sheet: Sheet, **place: Any) -> Any:
    """Put a character on the table. `place` holds its other fields, a free name among them."""
    if len(play.state.characters) >= limits.CHARACTERS:
        raise Refusal(
            _("A table holds at most {most:,} characters and foes.", most=limits.CHARACTERS)
        )
    character = play.game.character.read(play.game.sheet_of(sheet) | place | {"id": play.new_id()})
    for reason in character.check_against(play.state.rules):
        play.object(reason, character)
    play.state.characters[character.id] = character
    return character


def names_beside(play: Play[Any], *, hidden: bool) -> list[str]:
    """The names to differ from. A name in sight must not show that a hidden one exists."""
    everyone = skimmed(play.state.characters).values()
    return [each.name for each in everyone if hidden or not each.hidden]


def join_party(play: Play[Any], sheet: Sheet, **place: Any) -> Any:
    """Put a character in the party, played by the sender."""
    worn = Counter(each.colour for each in play.state.party)
    place.setdefault("colour", min(range(COLOURS, 0, -1), key=worn.__getitem__))
    name = distinct(sheet.name, names_beside(play, hidden=False))
    character = admit(play, sheet, name=name, seat=play.seat.id, **place)
    text = _("{name} joins the party", name=character.name)
    play.tell(text, character, detail=_played_by(play), news="arrival")
    return character


def _played_by(play: Play[Any]) -> Message:
    if play.seat.is_gm:
        return _("played by the {gm}", gm=play.game.gm)
    return _("played by {player}", player=play.seat.name)


def find_seat(play: Play[Any], id: str) -> TableSeat:
    return play.find(play.seats, id, _("That seat is no longer there."))


class Make(Command, Generic[SheetT]):
    """Bring a new character into the party."""

    senders = ANYONE
    type: Literal["make"] = "make"
    sheet: SheetT

    def run(self, play: Play[Any]) -> None:
        join_party(play, self.sheet)


class Take(Command):
    """Take a ready-made character, by name."""

    senders = ANYONE
    type: Literal["take"] = "take"
    name: Name

    def run(self, play: Play[Any]) -> None:
        sheets = play.game.ready_made
        name = match(self.name, sheets, _("There is no ready-made character called “{name}”."))
        if any(each.ready_made == name for each in play.state.party):
            raise Refusal(_("{name} is taken.", name=name))
        sheet = sheets[name].fitted_to(play.state.rules)
        colour, face = list(sheets).index(name) + 1, whole_face(sheet.face, name)
        join_party(play, sheet, ready_made=name, colour=colour, face=face)


class HandOver(Command):
    """Change who plays a character. Players may pick up a free one, or put down their own."""

    senders = ANYONE
    type: Literal["hand_over"] = "hand_over"
    character: Id
    seat: Id | None = Field(description="Who plays the character now, or null for nobody.")

    def run(self, play: Play[Any]) -> None:
        character: BaseCharacter = play.character(self.character)
        name, gm = character.name, play.game.gm
        if character.npc:
            raise Refusal(_("{name} is the {gm}’s to play.", name=name, gm=gm))
        if character.seat in play.seats and not character.played_by(play.seat):
            raise Refusal(_("{name} is taken.", name=name))
        if not play.seat.is_gm and self.seat not in (None, play.seat.id):
            raise Refusal(_("Only the {gm} can hand a character to someone else.", gm=gm))
        holder = find_seat(play, self.seat) if self.seat else None
        if holder and holder.role == "screen":
            raise Refusal(_("A shared screen cannot play a character."))
        character.seat = self.seat
        play.tell(_handed_to(holder, name, gm), character)


def _handed_to(holder: TableSeat | None, name: str, gm: Message) -> Message:
    if holder is None:
        return _("{name} now has no player", name=name)
    if holder.is_gm:
        return _("{name} is now played by the {gm}", name=name, gm=gm)
    return _("{name} is now played by {player}", name=name, player=holder.name)


class SetElsewhere(Command):
    """Leave one of the party out of "everyone" and of fights, or bring them back."""

    senders = GM_ONLY
    type: Literal["set_elsewhere"] = "set_elsewhere"
    character: Id
    elsewhere: bool = True

    def run(self, play: Play[Any]) -> None:
        character: BaseCharacter = play.character(self.character)
        if character.npc:
            raise Refusal(
                _("{name} is not one of the party. Hide them instead.", name=character.name)
            )
        if character.elsewhere == self.elsewhere:
            return
        character.elsewhere = self.elsewhere
        if self.elsewhere:
            play.tell(_("{name} is elsewhere", name=character.name), character)
        else:
            play.tell(_("{name} is back", name=character.name), character)


class Remove(Command):
    """Take a character or a foe off the table."""

    senders = GM_ONLY
    type: Literal["remove"] = "remove"
    character: Id

    def run(self, play: Play[Any]) -> None:
        character: BaseCharacter = play.character(self.character)
        if not character.npc:
            play.confirm(_("Remove {name} and their sheet?", name=character.name), _("Remove"))
        del play.state.characters[character.id]
        play.tell(_("{name} leaves the story", name=character.name), character)
