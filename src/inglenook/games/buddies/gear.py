"""The weapon slot, the inventory and what a Companion carries."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.parts import Companion, Item, Quantity
from inglenook.games.buddies.state import State
from inglenook.messages import Message, _


@contextmanager
def _within_slots(play: Play[State], character: Character) -> Iterator[None]:
    """What is packed meanwhile must find room, if only in a slot that is freed meanwhile."""
    filled = len(character.inventory)
    yield
    if reason := character.bar_to_packing(filled):
        play.object(reason, character)


class Gear(Command):
    senders = ANYONE
    character: Id

    def tell(self, play: Play[State], character: Character, text: Message) -> None:
        """The character's `{name}` is filled in here."""
        play.tell(text.with_values(name=character.name), character, audience=character.onlookers)


class AddItem(Gear):
    """Put something in the inventory."""

    type: Literal["add_item"] = "add_item"
    item: Name
    quantity: Quantity = 1
    key: bool = False

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = Item(name=self.item, quantity=self.quantity, key=self.key)
        with _within_slots(play, character):
            character.pack(item)
        text = _("{name} packs {item}, a Key item") if item.key else _("{name} packs {item}")
        self.tell(play, character, text.with_values(item=item.in_words))


class MarkKey(Gear):
    """Label an item as Key to the story, or as Standard again."""

    type: Literal["mark_key"] = "mark_key"
    item: Name
    key: bool = True

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = character.item(self.item)
        item.key = self.key
        if self.key:
            self.tell(play, character, _("{name} labels {item} as Key", item=item.name))
        else:
            self.tell(play, character, _("{name} labels {item} as Standard", item=item.name))


class DropItem(Gear):
    """Discard, sell or use up an item, or some of a bundle."""

    type: Literal["drop_item"] = "drop_item"
    item: Name
    quantity: Quantity | None = Field(None, description="By default, all of it.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = character.unpack(self.item, self.quantity)
        if item.key:
            question = _("{item} is a Key item. Discard it?", item=item.name)
            play.confirm(question, _("Discard it"))
        self.tell(play, character, _("{name} discards {item}", item=item.in_words))


class GiveItem(Gear):
    """Hand an item, or some of a bundle, to someone else."""

    type: Literal["give_item"] = "give_item"
    item: Name
    to: Id
    quantity: Quantity | None = Field(None, description="By default, all of it.")

    def run(self, play: Play[State]) -> None:
        giver, taker = play.own(self.character), play.character(self.to)
        if taker is giver:
            raise Refusal(_("{name} has that already.", name=giver.name))
        # Whether an NPC has room is the Storyteller's secret.
        if taker.npc and not play.seat.is_gm:
            raise Refusal(_("The Storyteller takes things for {name}.", name=taker.name))
        item = giver.unpack(self.item, self.quantity)
        with _within_slots(play, taker):
            taker.pack(item)
        text = _(
            "{giver} gives {item} to {taker}",
            giver=giver.name,
            item=item.in_words,
            taker=taker.name,
        )
        play.tell(text, giver, about=[taker], news="gift")


class Equip(Gear):
    """Take a weapon from the inventory in hand. The one it replaces goes into the freed slot."""

    type: Literal["equip"] = "equip"
    item: Name | None = Field(None, description="Null only puts the weapon away.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        old = character.weapon
        if not (old or self.item):
            raise Refusal(_("{name} has no weapon to put away.", name=character.name))
        with _within_slots(play, character):
            character.wield(character.unpack(self.item, 1) if self.item else None)
        self.tell(play, character, _swap_in_words(old, character.weapon))


def _swap_in_words(old: str, new: str) -> Message:
    if not old:
        return _("{name} takes up {new}", new=new)
    if not new:
        return _("{name} puts away {old}", old=old)
    return _("{name} puts away {old} and takes up {new}", old=old, new=new)


class Load(Gear):
    """Give the Companion its one item to carry, and take back what it had."""

    type: Literal["load"] = "load"
    item: Name | None = Field(None, description="Null only takes its load back.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        companion = character.companion
        if not companion.name:
            raise Refusal(_("{name} has no Companion.", name=character.name))
        old = companion.carries
        with _within_slots(play, character):
            companion.carries = character.unpack(self.item) if self.item else None
            if old:
                character.pack(old)
        self.tell(play, character, _load_in_words(companion, old))


def _load_in_words(companion: Companion, old: Item | None) -> Message:
    carrier, new = companion.name, companion.carries
    if new:
        return _("{name} gives {companion} {item} to carry", companion=carrier, item=new.in_words)
    if old:
        return _("{name} takes {item} back from {companion}", companion=carrier, item=old.in_words)
    raise Refusal(_("{companion} is carrying nothing.", companion=carrier))
