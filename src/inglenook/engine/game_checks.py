"""A game is checked as it is loaded, so that what it lacks is named before anyone sits down."""

import inspect
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

from inglenook.engine import forms
from inglenook.engine.commands import COMMANDS
from inglenook.engine.game import AnyGame, Game
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import BaseCharacter
from inglenook.engine.table_view import CharacterView, RequestView, TableView
from inglenook.engine.view import Flat, View

_OF_THE_JOURNAL = ("undo", "correct")
_CONTENT = ("rules.md", "adventure.toml", "ready_made/*.toml", "presets/*.toml")


class BrokenGame(Exception):
    """A fault in a game's folder, for whoever writes the game."""

    def __init__(self, name: str, faults: list[str]) -> None:
        super().__init__("\n  ".join([f"The game in {name} cannot be played:", *faults]))


def checked(package: ModuleType) -> AnyGame:
    """The game in a folder, unless anything is wrong with it."""
    game = getattr(package, "GAME", None)
    if not isinstance(game, Game) or game.folder != Path(package.__file__ or "").parent:
        wanted = "Its __init__.py needs GAME = Game(folder=Path(__file__).parent, …)."
        raise BrokenGame(package.__name__, [wanted])
    if found := faults(game):
        raise BrokenGame(package.__name__, found)
    return game


def faults(game: AnyGame) -> list[str]:
    checks = (_commands, _models, _views, _drawings, _stray_content, _content)
    return [fault for check in checks for fault in check(game)]


def _commands(game: AnyGame) -> Iterator[str]:
    common = {*_OF_THE_JOURNAL, *(each.type_name() for each in COMMANDS)}
    names = Counter(each.type_name() for each in game.commands)
    for name, count in names.items():
        if name in common:
            yield f"Every table has a command called “{name}” already."
        if count > 1:
            yield f"{count} commands are called “{name}”."
    if "make" not in names:
        yield "Nobody can make a character: its commands need Make[Sheet]."
    for command in game.commands:
        if command.model_fields["type"].is_required():
            yield f"{command.__name__} needs a name, as the default of its “type”."
        if not hasattr(command, "senders"):
            yield f"{command.__name__} does not name its “senders”."
        if inspect.isabstract(command):
            yield f"{command.__name__} has no “run”."
        for name in sorted({*command.correctable} - {*command.model_fields}):
            yield f"{command.__name__} has no field “{name}” to correct."


def _models(game: AnyGame) -> Iterator[str]:
    if not (issubclass(game.character, game.sheet) and issubclass(game.character, BaseCharacter)):
        yield "Its character must extend both its sheet and BaseCharacter."
    if game.state.model_fields["rules"].annotation is not game.rules:
        yield "Its state's “rules” must be of the class that the game gives as its rules."
    for name in game.sheet.model_fields:
        if name == "game" or name in BaseCharacter.__annotations__:
            yield f"A sheet cannot have a field called “{name}”: the table uses that name."
    for name, rule in game.rules.model_fields.items():
        if rule.is_required() or not game.rules.origin_of(name):
            yield f"The house rule “{name}” must be declared with house_rule."


def _views(game: AnyGame) -> Iterator[str]:
    """A game's keys stand beside the table's own, and would take their place."""
    hosts: dict[str, type[Flat]] = {
        "glance": CharacterView,
        "numbers": CharacterView,
        "request": RequestView,
        "table": TableView,
    }
    for name, host in hosts.items():
        returned = inspect.signature(getattr(game.views, name)).return_annotation
        if returned is inspect.Signature.empty:
            yield f"Its “{name}” view does not say which View it returns."
        taken = {*host.model_fields} - {*host.inline}
        for key in sorted(taken.intersection(_keys(returned))):
            yield f"Its “{name}” view has the key “{key}”, which every table has already."


def _keys(kind: Any) -> Iterator[str]:
    """A view's subclasses count too, since that is how the GM is shown more."""
    if not (isinstance(kind, type) and issubclass(kind, View)) or kind is View:
        for each in get_args(kind):
            yield from _keys(each)
        return
    for name, field in kind.model_fields.items():
        yield from _keys(field.annotation) if name in getattr(kind, "inline", ()) else [name]
    for subclass in kind.__subclasses__():
        yield from _keys(subclass)


def _drawings(game: AnyGame) -> Iterator[str]:
    slots = ("templates/sheet.html", "templates/panels/make.html")
    lacking = [each for each in slots if not (game.folder / each).exists()]
    lacking += [] if game.paper else ["a paper layout"]
    for name in forms.undrawn(game.sheet) if lacking else ():
        yield f"The sheet's “{name}” is of no plain kind, so the game needs {', '.join(lacking)}."


def _stray_content(game: AnyGame) -> Iterator[str]:
    """All content is optional, so a misspelt name would otherwise go unnoticed."""
    read = {path for pattern in _CONTENT for path in game.content.glob(pattern)}
    for path in sorted(game.content.rglob("*")):
        if path.suffix.lower() in (".toml", ".md") and path not in read and path.name[0] != ".":
            name = path.relative_to(game.folder).as_posix()
            yield f"Nothing reads {name}. Content is {', '.join(_CONTENT)}."


def _content(game: AnyGame) -> Iterator[str]:
    for read in (lambda: game.ready_made, game.presets, lambda: game.adventure):
        try:
            read()
        except Refusal as refusal:
            yield str(refusal)
