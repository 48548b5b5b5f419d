"""The TOML files that people write."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from inglenook import limits
from inglenook.engine import file_limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold
from inglenook.messages import Message, _, sentences

_LINE = re.compile(r"(?<=\(at line )\d+(?=, column \d+\)$)")


def load(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return parse(file.read(limits.FILE + 1))


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > limits.FILE:
        raise Refusal(_("A file may be at most {most} MB.", most=limits.FILE // limits.MB))
    return parse_part(content)


def parse_part(content: bytes, lines_before: int = 0) -> dict[str, Any]:
    """A refusal counts its lines from the start of the whole file."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(_("This file is not UTF-8 text. Save it as UTF-8 and try again.")) from None
    file_limits.check_text(text)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise Refusal(file_limits.TOO_DEEP) from None
    except ValueError as error:
        fault = _LINE.sub(lambda line: str(int(line[0]) + lines_before), str(error))
        invalid = _("This is not valid TOML: {fault}.", fault=fault)
        raise Refusal(sentences(invalid, _advice(text, error))) from None
    file_limits.check_values(document)
    return document


def _advice(text: str, error: ValueError) -> Message | None:
    """What is most often wrong with a line that was typed by hand."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    if place is None:
        return None
    line = text.split("\n")[int(place[1]) - 1]
    found = line[int(place[2]) - 1 :][:1]
    if found and found in "“”„‘’«":
        return _('Use straight quotes (") round text; an editor has curled these.')
    if found == "\r":
        return _("Save the file with Unix or Windows line ends.")
    if found.isspace() and not found.isascii():
        return _("That is a no-break or other special space; type an ordinary one.")
    if found.isalpha() and str(error).startswith("Invalid value"):
        return _('Text goes in quotes, as in weapon = "sword"; true and false are in lower case.')
    if found.isalpha() and str(error).startswith("Expected '='"):
        return _('A key with a space goes in quotes, as in "read people" = 3.')
    return None


@contextmanager
def at(place: Message | str | PathLike[str]) -> Iterator[None]:
    """Name the file, or the place in it, that a refusal is about."""
    try:
        yield
    except Refusal as refusal:
        named = place if isinstance(place, Message) else str(place)
        raise Refusal(_("{place}: {reason}", place=named, reason=refusal.message)) from None


def written(document: dict[str, Any]) -> str:
    import tomli_w

    return tomli_w.dumps(document, multiline_strings=True)


def game_of(document: dict[str, Any]) -> str:
    """The game that a file says it is for."""
    named = [str(value) for key, value in document.items() if fold(key) == "game"]
    if len(named) != 1:
        raise Refusal(_('The file must name its game once, at the top: game = "…".'))
    return named[0]


def for_game(document: dict[str, Any], game: str, title: str = "") -> dict[str, Any]:
    """The rest of a file, which must name this game by its key or its title."""
    if fold(named := game_of(document)) not in (game, fold(title or game)):
        raise Refusal(
            _(
                "This file is for the game “{named}”, not “{game}”.",
                named=named[: limits.NAME],
                game=game,
            )
        )
    return {key: value for key, value in document.items() if fold(key) != "game"}
