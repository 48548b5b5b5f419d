"""The weapon slot, the inventory and what a Companion carries."""

from typing import Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, Command
from inglenook.engine.model import Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold
from inglenook.games.buddies.character import LONGEST_INVENTORY, SLOTS, Character
from inglenook.games.buddies.parts import Item, Quantity, called
from inglenook.games.buddies.state import State


def _pack(play: Play[State], character: Character, item: Item, filled: int = 0) -> None:
    """More of the same joins its bundle. Anything else needs a slot.

    A swap may fill as many as were `filled` before it, which the Storyteller had allowed.
    """
    bundle = next(
        (each for each in character.inventory if fold(each.name) == fold(item.name)), None
    )
    if bundle:
        if bundle.quantity + item.quantity > limits.NUMBER:
            raise Refusal(f"A bundle holds at most {limits.NUMBER:,}.")
        bundle.quantity += item.quantity
        bundle.key |= item.key
        return
    if len(character.inventory) >= LONGEST_INVENTORY:
        raise Refusal(f"A sheet has room for {LONGEST_INVENTORY} items at the very most.")
    if len(character.inventory) >= max(SLOTS, filled):
        play.object(f"All {SLOTS} of {character.name}’s slots are full.", character)
    character.inventory.append(item)


def _unpack(character: Character, name: str, quantity: int | None = None) -> Item:
    """Take some of a bundle, or by default all of it."""
    item = called(name, character.inventory, "item")
    if quantity in (None, item.quantity):
        character.inventory.remove(item)
        return item
    if (quantity or 0) > item.quantity:
        raise Refusal(f"{character.name} has only {item.quantity} of those.")
    item.quantity -= quantity or 0
    return item.model_copy(update={"quantity": quantity})


class Gear(Command):
    senders = ANYONE
    character: Id

    def tell(self, play: Play[State], character: Character, deed: str) -> None:
        play.tell(f"{character.name} {deed}", character, audience=character.onlookers)


class AddItem(Gear):
    """Put something in the inventory."""

    type: Literal["add_item"] = "add_item"
    item: Name
    quantity: Quantity = 1
    key: bool = False

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = Item(name=self.item, quantity=self.quantity, key=self.key)
        _pack(play, character, item)
        self.tell(play, character, f"packs {item}" + (", a Key item" if item.key else ""))


class MarkKey(Gear):
    """Label an item as Key to the story, or as Standard again."""

    type: Literal["mark_key"] = "mark_key"
    item: Name
    key: bool = True

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = called(self.item, character.inventory, "item")
        item.key = self.key
        self.tell(play, character, f"labels {item.name} as {'Key' if self.key else 'Standard'}")


class DropItem(Gear):
    """Discard, sell or use up an item, or some of a bundle."""

    type: Literal["drop_item"] = "drop_item"
    item: Name
    quantity: Quantity | None = Field(None, description="By default, all of it.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        item = _unpack(character, self.item, self.quantity)
        if item.key:
            play.confirm(f"{item.name} is a Key item. Part with it?", "Part with it")
        self.tell(play, character, f"parts with {item}")


class GiveItem(Gear):
    """Hand an item, or some of a bundle, to someone else."""

    type: Literal["give_item"] = "give_item"
    item: Name
    to: Id
    quantity: Quantity | None = Field(None, description="By default, all of it.")

    def run(self, play: Play[State]) -> None:
        giver, taker = play.own(self.character), play.character(self.to)
        if taker is giver:
            raise Refusal(f"{giver.name} has that already.")
        # Whether an NPC has room is the Storyteller's secret.
        if taker.npc and not play.seat.is_gm:
            raise Refusal(f"The Storyteller takes things for {taker.name}.")
        item = _unpack(giver, self.item, self.quantity)
        _pack(play, taker, item)
        play.tell(f"{giver.name} gives {item} to {taker.name}", giver, about=[taker])


class Equip(Gear):
    """Take a weapon from the inventory in hand. The one it replaces goes into the freed slot."""

    type: Literal["equip"] = "equip"
    item: Name | None = Field(None, description="Null only puts the weapon away.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        old, filled = character.weapon, len(character.inventory)
        if not (old or self.item):
            raise Refusal(f"{character.name} has no weapon to put away.")
        new = _unpack(character, self.item, 1) if self.item else None
        if old:
            _pack(play, character, Item(name=old, key=character.key_weapon), filled)
        character.weapon, character.key_weapon = (new.name, new.key) if new else ("", False)
        deeds = [f"puts away {old}"] * bool(old) + [f"takes up {character.weapon}"] * bool(new)
        self.tell(play, character, " and ".join(deeds))


class Load(Gear):
    """Give the Companion its one item to carry, and take back what it had."""

    type: Literal["load"] = "load"
    item: Name | None = Field(None, description="Null only takes its load back.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        companion = character.companion
        old, filled = companion.carries, len(character.inventory)
        if not companion.name:
            raise Refusal(f"{character.name} has no Companion.")
        if not (old or self.item):
            raise Refusal(f"{companion.name} is carrying nothing.")
        companion.carries = new = _unpack(character, self.item) if self.item else None
        if old:
            _pack(play, character, old, filled)
        deed = f"gives {companion.name} {new} to carry" if new else ""
        self.tell(play, character, deed or f"takes {old} back from {companion.name}")
