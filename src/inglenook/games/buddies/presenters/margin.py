"""What a player is told along with a wound."""

from inglenook.engine.game import Choices
from inglenook.engine.table_view import AnyView
from inglenook.games.buddies.house_rules import DOWNED, OUT
from inglenook.messages import Message, _


def margin(view: AnyView, choices: Choices) -> Message:
    numbers = view.characters[choices["of"]].numbers
    assert numbers, "a seat knows its own numbers"
    damage = numbers.harm.value
    if damage < DOWNED:
        return _("{n} more and you are Downed", n=DOWNED - damage)
    return _("You are Downed") if damage < OUT else _("You are Out")
