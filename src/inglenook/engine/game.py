"""What a game gives to the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from inglenook.engine import files
from inglenook.engine.adventure import Adventure
from inglenook.engine.command import Command
from inglenook.engine.model import View
from inglenook.engine.seat import Seat
from inglenook.engine.state import AnyState, Figure, HouseRules, Sheet
from inglenook.engine.tactics import Tactics


@dataclass(frozen=True)
class Views:
    """Each function lists what may be seen. The table decides who is shown which."""

    glance: Callable[[Any, Any], View]
    """(state, character): what anyone sees of anyone in sight, foes included."""
    numbers: Callable[[Any, Any], View]
    """(state, character): what anyone sees of the party, and the GM of everyone."""
    request: Callable[[Any, Any, Seat], View]
    """(state, request, seat)"""
    table: Callable[[Any, Seat], View]
    """(state, seat): whatever else the game has going on."""


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    pitch: str
    gm: str
    """What the game calls its game master."""
    folder: Path
    """Holds `ready_made/` and `presets/`, a character file each, and `adventure.toml`."""
    rules: type[HouseRules]
    sheet: type[Sheet]
    character: type[Figure]
    state: type[AnyState]
    commands: Sequence[type[Command]]
    views: Views
    tactics: Tactics
    panels: Mapping[str, Callable[[View, Mapping[str, str]], View]] = field(default_factory=dict)
    """By a panel's name, (a seat's view, its choices): what that panel alone needs worked out."""

    def new_state(self, name: str) -> AnyState:
        """Rules and presets are copied in, so that new defaults never alter a campaign."""
        presets = {f"0-{n}": sheet for n, sheet in enumerate(self._sheets("presets"), 1)}
        return self.state.read({"name": name, "rules": self.rules(), "presets": presets})

    def sheet_of(self, character: Sheet) -> View:
        return character.model_dump(mode="json", include=set(self.sheet.model_fields))

    @cached_property
    def ready_made(self) -> dict[str, Sheet]:
        return {sheet.name: sheet for sheet in self._sheets("ready_made")}

    @cached_property
    def adventure(self) -> Adventure:
        return Adventure.read(files.for_game(files.load(self.folder / "adventure.toml"), self.key))

    @cached_property
    def ask(self) -> type[Command]:
        """The command by which the GM asks for a roll."""
        return next(each for each in self.commands if each.model_fields["type"].default == "ask")

    def _sheets(self, folder: str) -> list[Sheet]:
        paths = sorted((self.folder / folder).glob("*.toml"))
        return [self.sheet.read(files.for_game(files.load(path), self.key)) for path in paths]
