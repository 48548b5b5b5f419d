"""Reading the TOML files that people write."""

import tomllib
from pathlib import Path
from typing import Any

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold


def load(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return parse(file.read(limits.FILE + 1))


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > limits.FILE:
        raise Refusal(f"A file may be at most {limits.FILE // limits.MB} MB.")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal("This file is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except RecursionError:
        raise Refusal("This file nests its lists too deeply.") from None
    except ValueError as error:
        raise Refusal(f"This is not valid TOML: {error}.") from None


def game_of(document: dict[str, Any]) -> str:
    """The game that a file says it is for."""
    named = [str(value) for key, value in document.items() if fold(key) == "game"]
    if len(named) != 1:
        raise Refusal('The file must name its game once, at the top: game = "…".')
    return named[0]


def for_game(document: dict[str, Any], game: str) -> dict[str, Any]:
    """The rest of a file, which must be for this game."""
    if fold(named := game_of(document)) != game:
        raise Refusal(f"This file is for the game “{named[: limits.NAME]}”, not “{game}”.")
    return {key: value for key, value in document.items() if fold(key) != "game"}
