"""A fight as the stage shows it. A game that has fights gives a presenter called "sides"."""

from inglenook.engine.view import View
from inglenook.messages import Message


class Fighter(View):
    id: str
    acting: bool = False
    """Whether the table is waiting for them."""
    note: Message | None = None


class Sides(View):
    title: Message
    party: list[Fighter]
    foes: list[Fighter]
