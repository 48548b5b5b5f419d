"""Night Post: couriers carry the town's strangest letters, and all must arrive before dawn.

Go by Wits, Charm or Legs, and throw that many dice. If the highest is a 4 or more, the letter
arrives. Unless it is a 6, an hour has passed.
"""

from itertools import product
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from inglenook.dice.sources import Die
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.cast import Make
from inglenook.engine.game import Game
from inglenook.engine.model import Id, Keyed, Name, Text
from inglenook.engine.prompts import Prompt, asking, offer
from inglenook.engine.state import BaseCharacter, Request, Sheet, State
from inglenook.messages import N_, _, joined, labels, plural

HOURS = 6
WAYS = labels(_("Wits"), _("Charm"), _("Legs"))
REGULARS = labels(_("the heron on the weir"), _("the baker’s ghost"), _("the man in the clock"))

Knack = Annotated[int, Field(ge=1, le=3)]


class CourierSheet(Sheet):
    wits: Knack = Field(2, title=N_("Wits"))
    charm: Knack = Field(2, title=N_("Charm"))
    legs: Knack = Field(2, title=N_("Legs"))
    pockets: list[Name] = Field([], title=N_("Pockets"), max_length=6)
    secret: Text = Field("", title=N_("The letter that you never sent"))

    def check_against(self, rules):
        too_able = self.wits + self.charm + self.legs > 6
        return [_("A courier has six dice to share out.")] if too_able else []


class Courier(CourierSheet, BaseCharacter):
    def dice(self, way):
        return {"Wits": self.wits, "Charm": self.charm, "Legs": self.legs}[way]


class Night(State[CourierSheet, Courier, Request]):
    hours: int = HOURS
    letters: Keyed[Name] = {}
    """Whom each is for."""


class Post(Command):
    """Drop a letter in the bag."""

    senders = GM_ONLY
    type: Literal["post"] = "post"
    to: Name | None = Field(None, description="By default, one of the regulars.")

    def run(self, play):
        to = self.to or list(REGULARS)[play.table_dice.throw(len(REGULARS)) - 1]
        play.state.letters[play.new_id()] = to
        play.tell(_("A letter comes for {name}", name=called(to)))


class Deliver(Command):
    """Set out with a letter."""

    senders = ANYONE
    correctable = ("way",)
    type: Literal["deliver"] = "deliver"
    character: Id
    letter: Id
    way: Literal["Wits", "Charm", "Legs"] = Field(title=N_("Way"))

    def run(self, play):
        night, courier = play.state, play.own(self.character)
        to = play.find(night.letters, self.letter, _("That letter has left the bag."))
        dice = [Die(6, play.dice.throw(6)) for _die in range(courier.dice(self.way))]
        highest = max(die.face for die in dice)
        result, tone = (_("Delivered"), "good") if highest >= 4 else (_("Lost in the fog"), "bad")
        text = _("{courier} looks for {name}", courier=courier.name, name=called(to))
        play.tell(
            text, courier, kind="roll", detail=WAYS[self.way], dice=dice, result=result, tone=tone
        )
        if highest >= 4:
            del night.letters[self.letter]
        if highest < 6:
            pass_an_hour(play)


def called(name):
    return REGULARS.get(name, name)


def pass_an_hour(play):
    night = play.state
    night.hours -= 1
    if night.hours == 0:
        ending = _("Dawn comes too soon") if night.letters else _("Dawn finds the bag empty")
        play.tell(ending, kind="heading")
        night.hours, night.letters = HOURS, {}


def prompts(night, seat):
    left = plural("{n} hour until dawn", "{n} hours until dawn", night.hours)
    couriers = [each for each in night.party if each.seat == seat.id]
    for (letter, to), courier in product(night.letters.items(), couriers):
        yield Prompt(
            id=f"letter-{letter}-{courier.id}",
            kind="letter",
            character=courier.id,
            text=_("A letter for {name}", name=called(to)),
            note=left,
            offers=[setting_out(courier, letter, way) for way in WAYS],
        )
    if seat.is_gm:
        posts = [offer(_("Post a letter"), Post()), asking(_("Write to someone"), Post, ["to"])]
        note = joined([left, *map(called, night.letters.values())])
        yield Prompt(id="bag", kind="bag", text=_("The bag"), note=note, offers=posts, waits=False)


def setting_out(courier, letter, way):
    dice = plural("{n} die", "{n} dice", courier.dice(way))
    return offer(WAYS[way], Deliver(character=courier.id, letter=letter, way=way), note=dice)


GAME = Game(
    folder=Path(__file__).parent,
    title="Night Post",
    pitch=_("Strange letters, thick fog, and six hours until dawn."),
    gm=_("Postmaster"),
    sheet=CourierSheet,
    character=Courier,
    state=Night,
    commands=[Make[CourierSheet], Post, Deliver],
    prompts=prompts,
)
