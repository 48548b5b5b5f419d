"""What a game gives to the table. It is one folder, and all but its rules is optional."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from inglenook.engine import files
from inglenook.engine.adventure import Adventure
from inglenook.engine.boxed.box import Box
from inglenook.engine.command import Command
from inglenook.engine.model import Model, Values
from inglenook.engine.paper import Block
from inglenook.engine.play import Play
from inglenook.engine.prompts import Prompt
from inglenook.engine.seat import GM, TableSeat
from inglenook.engine.state import AnyState, CharacterT, HouseRules, Sheet, SheetT
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.tactics import Tactics
from inglenook.engine.view import View
from inglenook.messages import Message, _, language

StateT = TypeVar("StateT", bound=AnyState)
ModelT = TypeVar("ModelT", bound=Model)

Choices = Mapping[str, str]
"""What a seat has chosen to look at. It may hold anything."""


def _nothing(*given: object) -> View:
    return View()


@dataclass(frozen=True)
class Views(Generic[StateT, CharacterT]):
    """Each function lists what may be seen. The table decides who is shown which."""

    glance: Callable[[StateT, CharacterT], Any] = _nothing
    """What anyone sees of anyone in sight, foes included."""
    numbers: Callable[[StateT, CharacterT], Any] = _nothing
    """What anyone sees of the party, and the GM of everyone."""
    request: Callable[[StateT, Any, TableSeat], Any] = _nothing
    table: Callable[[StateT, TableSeat], Any] = _nothing
    """Whatever else the game has going on."""


@dataclass(frozen=True)
class Game(Generic[SheetT, CharacterT, StateT]):
    folder: Path
    """Its name is the game's key."""
    title: str
    pitch: Message
    sheet: type[SheetT]
    character: type[CharacterT]
    state: type[StateT]
    commands: Sequence[type[Command]]
    prompts: Callable[[StateT, TableSeat], Iterable[Prompt]]
    """What waits for a player or the GM, the most urgent first."""
    gm: Message = field(default_factory=lambda: _("GM"))
    """What the game calls its game master."""
    you_take: Message = field(default_factory=lambda: _("You take {n} Damage"))
    you_heal: Message = field(default_factory=lambda: _("You heal {n} Damage"))
    """How a seat is told of a line of damage or healing, whose `amount` or `n` fills them."""
    rules: type[HouseRules] = HouseRules
    views: Views[StateT, CharacterT] = field(default_factory=Views)
    presenters: Mapping[str, Callable[[AnyView, Choices], Any]] = field(default_factory=dict)
    """What one panel or form needs worked out from a seat's view, by the name that asks for it."""
    at_evenings_end: Callable[[Play[StateT]], object] = _nothing
    """The rule for whatever the game keeps for that moment."""
    tactics: Tactics | None = None
    """How a fight is played for a forecast. Without them, the game has none."""
    paper: Callable[[Any, AnyCharacterView | None], list[Block]] | None = None
    """A paper sheet from the house rules and a character, or blank. By default, from the model."""

    @property
    def key(self) -> str:
        return self.folder.name

    @property
    def content(self) -> Path:
        """May hold `rules.md`, `adventure.toml`, `ready_made/` and `presets/`."""
        return self.folder / "content"

    @property
    def manual(self) -> Path | None:
        """In the reader's language, if it has been written in that."""
        own = self.folder / "locales" / language().code / "rules.md"
        return own if own.exists() else self._if_there("rules.md")

    @cached_property
    def box(self) -> Box:
        """A ready-made is taken by its name, so that is the same in every language."""
        party = [each.model_copy(update={"name": ""}) for each in self.ready_made.values()]
        return Box(self.key, self.sheet.worded, [*party, *self.presets()], self.adventure)

    @property
    def gms_seat(self) -> TableSeat:
        return TableSeat(GM, self.gm.english, "gm")

    def new_state(self, name: str) -> StateT:
        """Rules and presets are copied in, so that new defaults never alter a campaign."""
        presets = {f"0-{n}": sheet for n, sheet in enumerate(self.presets(), 1)}
        return self.state.read({"name": name, "rules": self.rules(), "presets": presets})

    def bare_sheet(self, character: Sheet) -> SheetT:
        """A character's sheet, without their place at the table."""
        fields = {name: getattr(character, name) for name in self.sheet.model_fields}
        return cast(SheetT, self.sheet.model_construct(**fields))

    def sheet_of(self, character: Sheet) -> Values:
        return self.bare_sheet(character).model_dump(mode="json")

    @cached_property
    def ready_made(self) -> dict[str, SheetT]:
        return {sheet.name: sheet for sheet in self._sheets("ready_made")}

    def presets(self) -> list[SheetT]:
        return self._sheets("presets")

    @property
    def sample_sheet(self) -> SheetT:
        """A sheet to rehearse a roll with: the first ready-made, or else a blank one."""
        return next(iter(self.ready_made.values()), None) or self.sheet.read({"name": "Sample"})

    @cached_property
    def adventure(self) -> Adventure | None:
        path = self._if_there("adventure.toml")
        return self._read(Adventure, path) if path else None

    @cached_property
    def ask(self) -> type[Command] | None:
        """The command by which the GM asks for a roll, if there is one."""
        return next((each for each in self.commands if each.type_name() == "ask"), None)

    def _sheets(self, folder: str) -> list[SheetT]:
        paths = sorted((self.content / folder).glob("[!.]*.toml"))
        return [self._read(self.sheet, path) for path in paths]

    def _if_there(self, name: str) -> Path | None:
        path = self.content / name
        return path if path.exists() else None

    def _read(self, model: type[ModelT], path: Path) -> ModelT:
        with files.at(path.relative_to(self.folder).as_posix()):
            return model.read(files.for_game(files.load(path), self.key))


AnyGame = Game[Any, Any, Any]
